import type { Domain } from '@artifusion/schemas/domain/domain';
import type { Pipeline } from '@artifusion/schemas/pipeline';

/** Everything needed to decide a document. Plain JSON, and never changed once published. */
export interface Routing {
  domain: Domain;
  /** The pipelines that the routes refer to. */
  pipelines: Pipeline[];
  /** Null where nothing may be approved. */
  certificate: { id: string } | null;
}

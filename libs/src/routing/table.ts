import type { Domain } from '@artifusion/schemas/domain/domain';
import type { Pipeline } from '@artifusion/schemas/pipeline';

export type Features = Record<string, boolean>;

/** A pipeline, by its position in `Routing.pipelines`, and its quality on documents of one kind. */
export interface RouteStop {
  pipeline: number;
  quality: number;
}

/** The pipelines that read a field: the best one, then second opinions from other extractors. */
export type Route = RouteStop[];

/** By field. */
export type Routes = Record<string, Route>;

/** How a feature is found. Null where no pipeline qualifies for such documents. */
export interface Detection {
  feature: string;
  onText: number | null;
  onScans: number | null;
  /** Only admitted features form groups. */
  admitted: boolean;
}

/** What decides the route of a document. */
export interface Kind {
  features: Features;
  needsOcr: boolean;
}

/** Gold documents that are alike in all admitted features. */
export interface Group extends Kind {
  documents: number;
  /** Without generated sheets, which cannot make a group known to a certificate. */
  ownDocuments: number;
  /** Null for a small group, which takes those of its branch. */
  routes: Routes | null;
}

/** The groups that are alike in the few features that decide the choice of pipeline. */
export interface Branch extends Kind {
  routes: Routes;
  groups: Group[];
}

/** What a document must reach to be approved. */
export interface Thresholds {
  /** One for each of `promisesOf(domain)`. */
  confidences: number[];
  familiarity: number;
}

export interface Versions {
  components: Record<string, string>;
  models: Record<string, string>;
}

export interface Certificate extends Versions {
  id: string;
  issuedAt: string;
  domainVersion: string;
  thresholds: Thresholds;
  /** Only gold that was added after this revocation is evidence. */
  evidenceSince: string | null;
  /** How many gold documents the policy would have approved, and how many of those wrongly. */
  approved: number;
  wrong: number;
}

/** Everything needed to decide a document. Plain JSON, and never changed once published. */
export interface Routing {
  domain: Domain;
  /** The pipelines that the routes refer to. */
  pipelines: Pipeline[];
  detections: Detection[];
  /** The features that the branches are split by. There is one for each combination, and one for scans. */
  decisive: string[];
  branches: Branch[];
  /** The weights that turn signals into a confidence, by `calibrationKey`. */
  calibration: Record<string, number[]>;
  /** For each promise, the errors that gold showed per error that the fields' confidences predicted. */
  riskScales: number[];
  /** For each field, the layouts on whose newest gold document the best pipeline was wrong. */
  corrections: Record<string, number[][]>;
  /** Sketches of the layouts that the models were trained on. */
  layouts: number[][];
  /** Null where nothing may be approved. */
  certificate: Certificate | null;
}

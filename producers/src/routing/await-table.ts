import { ArtifusionError, type ErrorCode } from '@artifusion/schemas/errors';
import type { Failure } from '@artifusion/schemas/types.generated';
import { poll } from '@artifusion/topology/store/poll';
import { defineCollection, type Store } from '@artifusion/topology/store/store';
import { inputsOf, setupOf } from './inputs';
import { TABLE_HEADS } from './tables';

export interface Progress {
  phase: string;
  done: number;
  total: number;
}

/** What the coordinator is doing, by domain, or why it could not compute a table from these inputs. */
export const COORDINATION = defineCollection<{ progress?: Progress; failure?: Failure & { inputs: string } }>(
  'coordination',
);

export interface Waiting {
  /** `setup` is content with a table for the current definition and components, even while gold is being measured. */
  until: 'setup' | 'inputs';
  onProgress?(progress: Progress): void;
  signal?: AbortSignal;
}

/** Resolves once the domain's routing table reflects what the store holds now. */
export async function awaitTable(store: Store, domain: string, { until, onProgress, signal }: Waiting): Promise<void> {
  // The inputs may move on meanwhile, and a table for any of their states from now on will do.
  const acceptable = new Set<string>();
  let seen: number | undefined;
  await poll(async () => {
    const head = await store.get(TABLE_HEADS, domain);
    if (seen !== (head?.version ?? 0)) {
      seen = head?.version ?? 0;
      acceptable.add(until === 'setup' ? (await setupOf(store, domain)).setup : (await inputsOf(store, domain)).inputs);
    }
    if (head && acceptable.has(head.value[until])) return true;
    const { progress, failure } = (await store.get(COORDINATION, domain))?.value ?? {};
    if (failure && failure.inputs === (await inputsOf(store, domain)).inputs) {
      throw new ArtifusionError(
        failure.code as ErrorCode,
        `there is no routing table for ${domain}: ${failure.message}`,
      );
    }
    if (progress) onProgress?.(progress);
    return false;
  }, signal);
}

import { LRUCache } from 'lru-cache';
import { digestOf } from '@artifusion/schemas/hash';
import { artifactKey, type StepOutcome, type StoredArtifact, type Task } from '@artifusion/schemas/jobs';
import { defineCollection, type Store } from '../store/store';

export type Outcomes = Record<string, StepOutcome>;

/**
 * What steps made of an artifact, by `${documentId}/${input}/${job}`. Outcomes are found by the content of their
 * input, so two lineages that arrive at the same content share everything after it.
 */
const STEPS = defineCollection<Outcomes>('steps');

const INPUT_KEY_LENGTH = 16;

export function outcomeKey(inputHash: string, { step, goal }: Task, domainVersion: string): string {
  const dependencies = goal === null ? '' : `/${goal}/${domainVersion}/${step.model ?? ''}`;
  return `${inputHash.slice(0, INPUT_KEY_LENGTH)}/${step.name}@${step.version}${dependencies}`;
}

const prefixOf = (documentId: string, inputHash?: string): string =>
  inputHash ? `${documentId}/${inputHash.slice(0, INPUT_KEY_LENGTH)}/` : `${documentId}/`;

/** The outcomes on one artifact of a document, or on all. */
export async function cachedOutcomes(store: Store, documentId: string, inputHash?: string): Promise<Outcomes> {
  const records = await store.scan(STEPS, { prefix: prefixOf(documentId, inputHash) });
  return Object.assign({}, ...records.map(({ value }) => value)) as Outcomes;
}

export async function cacheOutcomes(store: Store, input: StoredArtifact, outcomes: Outcomes): Promise<void> {
  const keys = Object.keys(outcomes);
  if (keys.length) await store.put(STEPS, prefixOf(input.documentId, input.hash) + digestOf(keys), outcomes);
}

/** The next step mostly runs in the same process a moment later, and then need not ask the store. */
const RECENT_BYTES = 48_000_000;
const LARGEST_RECENT_BYTES = 4_000_000;
const recentByStore = new WeakMap<Store, LRUCache<string, Uint8Array>>();

function recentIn(store: Store): LRUCache<string, Uint8Array> {
  let recent = recentByStore.get(store);
  if (!recent) {
    recent = new LRUCache({
      maxSize: RECENT_BYTES,
      maxEntrySize: LARGEST_RECENT_BYTES,
      sizeCalculation: (content) => content.length || 1,
    });
    recentByStore.set(store, recent);
  }
  return recent;
}

type Address = Pick<StoredArtifact, 'documentId' | 'hash'>;

export async function saveArtifact(store: Store, address: Address, content: Uint8Array): Promise<void> {
  await store.blobs.put(artifactKey(address), content);
  recentIn(store).set(artifactKey(address), content);
}

export const recentArtifact = (store: Store, address: Address): Uint8Array | undefined =>
  recentIn(store).get(artifactKey(address));

/** Drops all that was derived from a document. It is computed again when it is next wanted. */
export async function forgetArtifacts(store: Store, documentId: string): Promise<void> {
  const records = await store.scan(STEPS, { prefix: prefixOf(documentId) });
  await store.remove(
    STEPS,
    records.map(({ key }) => key),
  );
  await store.blobs.removeByPrefix(artifactKey({ documentId, hash: '' }));
}

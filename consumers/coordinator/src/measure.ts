import { setMaxListeners } from 'node:events';
import type { Domain } from '@artifusion/schemas/domain/domain';
import { isRetryable } from '@artifusion/schemas/errors';
import { digestOf } from '@artifusion/schemas/hash';
import { chainIdOf } from '@artifusion/schemas/pipeline';
import type { Answer, Chain } from '@artifusion/schemas/types.generated';
import { gatherAnswers } from '@artifusion/topology/gatherings';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { defineCollection, type Store } from '@artifusion/topology/store/store';
import { askOnce } from './ask-once';

/** A document's answers to a list of chains. Hundreds of chains give a few dozen different answers. */
interface Measurement {
  /** Names the list in CHAIN_LISTS. */
  chains: string;
  distinct: Answer[];
  /** For each chain its answer's position in `distinct`, or -1 where it has to be asked again. */
  answers: number[];
}

/** `fixed` chains need no model, `learned` ones are measured anew after each training. */
const PARTS = ['fixed', 'learned'] as const;
type Part = (typeof PARTS)[number];

const MEASUREMENTS = defineCollection<Measurement>('measurements');
const CHAIN_LISTS = defineCollection<{ domainVersion: string; ids: string[] }>('chain-lists');

const keyOf = (domain: string, part: Part, documentId: string): string => `${domain}/${part}/${documentId}`;

export const eraseMeasurements = (store: Store, domain: string, documentId: string): Promise<void> =>
  store.remove(
    MEASUREMENTS,
    PARTS.map((part) => keyOf(domain, part, documentId)),
  );

/** Gold documents in flight: enough to keep the workers busy, and few enough for live documents to go first. */
const IN_FLIGHT = 40;

const SILENT: Answer = {
  ...{ chainId: '', outcome: 'failed', information: null, feature: null, profile: null, hash: null, unreadPages: [] },
  failure: { code: 'timeout', message: 'no answer came in time' },
};

export interface Measuring {
  platform: Platform;
  domain: Domain;
  deadlineSeconds: number;
  signal: AbortSignal;
  onProgress(phase: string, done: number, total: number): void;
}

/** Equal answers become one object. The chain id is dropped, because the position tells it. */
function compact(answers: Answer[]): Answer[] {
  const byText = new Map<string, Answer>();
  const distinct = new Map<Answer, Answer>();
  for (const each of new Set(answers)) {
    const answer = { ...each, chainId: '' };
    const text = JSON.stringify(answer);
    distinct.set(each, byText.get(text) ?? byText.set(text, answer).get(text)!);
  }
  return answers.map((each) => distinct.get(each)!);
}

function measurementOf(chains: string, answers: Answer[]): Measurement {
  const distinct = [...new Set(answers)].filter(({ failure }) => !failure || !isRetryable(failure));
  return { chains, distinct, answers: answers.map((answer) => distinct.indexOf(answer)) };
}

/** Each document's answers in the order of its chains. Only those that are not stored are asked for. */
export async function measure(
  { platform, domain, deadlineSeconds, signal, onProgress }: Measuring,
  part: Part,
  documents: { documentId: string; chains: Chain[] }[],
): Promise<Answer[][]> {
  if (!documents.length) return [];
  const { store } = platform;
  const names = new Map<Chain[], string>();
  for (const chains of new Set(documents.map((document) => document.chains))) {
    const list = { domainVersion: domain.version, ids: chains.map(chainIdOf) };
    names.set(chains, digestOf(list));
    await store.put(CHAIN_LISTS, digestOf(list), list);
  }
  const records = await store.scan(MEASUREMENTS, { prefix: keyOf(domain.name, part, '') });
  const stored = new Map(records.map(({ key, value }) => [key, value]));
  const lists = await store.getMany(CHAIN_LISTS, [...new Set(records.map(({ value }) => value.chains))]);
  const positions = new Map(
    lists
      .filter(({ value }) => value.domainVersion === domain.version)
      .map(({ key, value }) => [key, new Map(value.ids.map((id, at) => [id, at]))]),
  );

  const known = documents.map(({ documentId, chains }) => {
    const measurement = stored.get(keyOf(domain.name, part, documentId));
    const position = measurement && positions.get(measurement.chains);
    return chains.map(
      (chain) => measurement?.distinct[measurement.answers[position?.get(chainIdOf(chain)) ?? -1] ?? -1],
    );
  });
  const lacking = [...documents.keys()].filter((at) => known[at]!.includes(undefined));
  const total = lacking.length;
  let done = 0;

  async function complete(at: number): Promise<void> {
    const { documentId, chains } = documents[at]!;
    const run = { purpose: 'evaluation' as const, documentId, domain: domain.name, domainVersion: domain.version };
    const missing = chains.filter((_, index) => !known[at]![index]);
    const fresh = await askOnce((some) => gatherAnswers(platform, run, some, { signal, deadlineSeconds }), missing);
    let next = 0;
    const answers = compact(known[at]!.map((answer) => answer ?? fresh[next++] ?? SILENT));
    await store.put(MEASUREMENTS, keyOf(domain.name, part, documentId), measurementOf(names.get(chains)!, answers));
    known[at] = answers;
    onProgress(part === 'fixed' ? 'Measuring pipelines' : 'Measuring models', ++done, total);
  }

  setMaxListeners(0, signal);
  await Promise.all(
    Array.from({ length: IN_FLIGHT }, async () => {
      for (let at = lacking.pop(); at !== undefined; at = lacking.pop()) await complete(at);
    }),
  );
  return known as Answer[][];
}

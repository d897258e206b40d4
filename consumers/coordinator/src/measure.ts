import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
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
/** Measurements read at once, which takes some milliseconds. */
const PAGE = 50;

const SILENT: Answer = {
  ...{ chainId: '', outcome: 'failed', information: null, feature: null, profile: null, hash: null, unreadPages: [] },
  failure: { code: 'timeout', message: 'no answer came in time' },
};

interface Asked {
  documentId: string;
  chains: Chain[];
}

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
    distinct.set(each, byText.getOrInsert(JSON.stringify(answer), answer));
  }
  return answers.map((each) => distinct.get(each)!);
}

function measurementOf(chains: string, answers: Answer[]): Measurement {
  const distinct = [...new Set(answers)].filter(({ failure }) => !failure || !isRetryable(failure));
  return { chains, distinct, answers: answers.map((answer) => distinct.indexOf(answer)) };
}

/** Makes the function that gives the stored answers of documents, in the order of their chains. */
function answerReader(store: Store, domain: Domain, part: Part): (page: Asked[]) => Promise<(Answer | undefined)[][]> {
  const positions = new Map<string, Map<string, number>>();
  return async (page) => {
    const keys = page.map(({ documentId }) => keyOf(domain.name, part, documentId));
    const stored = new Map((await store.getMany(MEASUREMENTS, keys)).map(({ key, value }) => [key, value]));
    const unread = [...stored.values()].map(({ chains }) => chains).filter((name) => !positions.has(name));
    for (const { key, value } of await store.getMany(CHAIN_LISTS, unread)) {
      positions.set(key, new Map(value.domainVersion === domain.version ? value.ids.map((id, at) => [id, at]) : []));
    }
    return page.map(({ chains }, at) => {
      const measurement = stored.get(keys[at]!);
      const position = measurement && positions.get(measurement.chains);
      return chains.map(
        (chain) => measurement?.distinct[measurement.answers[position?.get(chainIdOf(chain)) ?? -1] ?? -1],
      );
    });
  };
}

/** Each document's answers in the order of its chains. Only those that are not stored are asked for. */
export async function measure(
  { platform, domain, deadlineSeconds, signal, onProgress }: Measuring,
  part: Part,
  documents: Asked[],
): Promise<Answer[][]> {
  if (!documents.length) return [];
  const { store } = platform;
  const names = new Map<Chain[], string>();
  for (const chains of new Set(documents.map((document) => document.chains))) {
    const list = { domainVersion: domain.version, ids: chains.map(chainIdOf) };
    names.set(chains, digestOf(list));
    await store.put(CHAIN_LISTS, digestOf(list), list);
  }
  const known: (Answer | undefined)[][] = documents.map(() => []);
  let [done, total] = [0, 0];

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
  const inFlight = pLimit(IN_FLIGHT);
  const completions: Promise<void>[] = [];
  const storedAnswers = answerReader(store, domain, part);
  try {
    // Newest first, so that the workers measure new gold while the rest is read.
    for (let end = documents.length; end > 0; end -= PAGE) {
      const start = Math.max(0, end - PAGE);
      for (const [offset, answers] of (await storedAnswers(documents.slice(start, end))).entries()) {
        known[start + offset] = answers;
        if (!answers.includes(undefined)) continue;
        total = completions.push(inFlight(complete, start + offset));
        // Its failure is thrown below.
        completions.at(-1)!.catch(() => {});
      }
      await nextTurn();
    }
    await Promise.all(completions);
  } finally {
    inFlight.clearQueue();
  }
  return known as Answer[][];
}

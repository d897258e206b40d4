import { randomUUID } from 'node:crypto';
import { digestOf } from '@artifusion/schemas/hash';
import { chainIdOf } from '@artifusion/schemas/pipeline';
import type { Answer, Chain, ChainsAnswered, Run } from '@artifusion/schemas/types.generated';
import { awaitReply, sendReply } from './replies';
import { timestampOf, type Outgoing, type Platform } from './runtime/platform';
import { defineCollection } from './store/store';
import { update } from './store/update';

/** Runs outside production, by run id: the chains that have not answered yet. Answers are under `${run}/${part}`. */
export const GATHERINGS = defineCollection<{ at: string; open?: string[]; answers?: Answer[] }, 'at'>('gatherings', {
  at: ({ at }) => at,
});

/** Keeps a request, and the artifact events that repeat its chains, far below a broker's usual megabyte. */
const CHAINS_PER_REQUEST = 1_000;

export function requestEvents(run: Run, chains: Chain[]): Outgoing[] {
  return Array.from({ length: Math.ceil(chains.length / CHAINS_PER_REQUEST) }, (_, part): Outgoing => {
    const some = chains.slice(part * CHAINS_PER_REQUEST, (part + 1) * CHAINS_PER_REQUEST);
    const id = `${run.id}/${digestOf(some.map(chainIdOf))}`;
    return { topic: 'artifacts.requested', key: run.documentId, event: { id, run, chains: some } };
  });
}

export async function collectAnswers(platform: Platform, { run, answers }: ChainsAnswered): Promise<void> {
  const { store, clock } = platform;
  const answered = new Set(answers.map(({ chainId }) => chainId));
  await store.put(GATHERINGS, `${run.id}/${digestOf([...answered])}`, { at: timestampOf(clock), answers });
  const gathering = await update(
    store,
    GATHERINGS,
    run.id,
    (current) => current && { ...current, open: current.open?.filter((id) => !answered.has(id)) },
  );
  if (gathering?.open?.length === 0) await sendReply(platform, run.id, '');
}

export interface Patience {
  signal?: AbortSignal;
  /** After this long, the answers that have come are returned. */
  deadlineSeconds?: number;
}

/** Runs chains on a stored document through the topics, as production does, and returns their answers by chain id. */
export async function gatherAnswers(
  platform: Platform,
  request: Omit<Run, 'id'>,
  chains: Chain[],
  { signal, deadlineSeconds }: Patience = {},
): Promise<Map<string, Answer>> {
  const { store, clock } = platform;
  const run = { ...request, id: randomUUID() };
  await store.put(GATHERINGS, run.id, { at: timestampOf(clock), open: chains.map(chainIdOf) });
  await platform.publish(requestEvents(run, chains));

  const giveUp = new AbortController();
  const stop = (): void => giveUp.abort();
  const deadline = deadlineSeconds === undefined ? undefined : setTimeout(stop, deadlineSeconds * 1000);
  signal?.addEventListener('abort', stop);
  try {
    signal?.throwIfAborted();
    await awaitReply(store, run.id, giveUp.signal);
  } catch (error) {
    signal?.throwIfAborted();
    if (!giveUp.signal.aborted) throw error;
  } finally {
    clearTimeout(deadline);
    signal?.removeEventListener('abort', stop);
  }
  const records = await store.scan(GATHERINGS, { prefix: run.id });
  await store.remove(
    GATHERINGS,
    records.map(({ key }) => key),
  );
  return new Map(records.flatMap(({ value }) => value.answers ?? []).map((answer) => [answer.chainId, answer]));
}

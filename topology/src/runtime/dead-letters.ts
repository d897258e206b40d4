import { ArtifusionError } from '@artifusion/schemas/errors';
import { digestOf, sha256 } from '@artifusion/schemas/hash';
import type { DeadLetter, Failure } from '@artifusion/schemas/types.generated';
import type { Headers, ReceivedMessage } from '../bus/bus';
import { defineCollection } from '../store/store';
import { timestampOf, type Platform } from './platform';

/** The letter on the topic only announces. The message itself is stored, so no size limit or retention loses it. */
export const DEAD_LETTERS = defineCollection<{ letter: DeadLetter; headers: Headers }, 'time'>('dead-letters', {
  time: ({ letter }) => `${letter.at}/${letter.id}`,
});

/** Names the one consumer that a replayed message is for. */
export const REPLAY_HEADER = 'replay-for';

/** An error may quote a whole message. */
const LONGEST_FAILURE = 2_000;

const blobOf = (id: string): string => `dead-letters/${id}`;

export async function bury(
  platform: Platform,
  consumer: string,
  message: ReceivedMessage,
  failure: Failure,
): Promise<void> {
  const { topic, key, headers, value, position } = message;
  const letter: DeadLetter = {
    id: digestOf([consumer, position, sha256(value)]),
    at: timestampOf(platform.clock),
    consumer,
    topic,
    key,
    failure: { ...failure, message: failure.message.slice(0, LONGEST_FAILURE) },
  };
  await platform.store.blobs.put(blobOf(letter.id), value);
  await platform.store.put(DEAD_LETTERS, letter.id, { letter, headers });
  platform.metrics.count('dead_letters_total', { consumer, topic });
  // A consumer that fails on dead letters would otherwise feed itself.
  if (topic === 'dead-letters') return;
  const event = { ...letter, key: key?.slice(0, LONGEST_FAILURE) ?? null };
  await platform.publish([{ topic: 'dead-letters', key: letter.id, event }]);
}

/** Oldest first. */
export async function listDeadLetters({ store }: Platform): Promise<DeadLetter[]> {
  return (await store.scan(DEAD_LETTERS, { index: 'time' })).map(({ value }) => value.letter);
}

export async function discardDeadLetter({ store }: Platform, id: string): Promise<void> {
  await store.remove(DEAD_LETTERS, [id]);
  await store.blobs.removeByPrefix(blobOf(id));
}

/** Publishes the message again, for the consumer that gave up on it. */
export async function replayDeadLetter(platform: Platform, id: string): Promise<void> {
  const [stored, value] = await Promise.all([
    platform.store.get(DEAD_LETTERS, id),
    platform.store.blobs.get(blobOf(id)),
  ]);
  if (!stored || !value) throw new ArtifusionError('not-found', `There is no dead letter ${id}.`);
  const { letter, headers } = stored.value;
  await platform.bus.publish([
    { topic: letter.topic, key: letter.key, value, headers: { ...headers, [REPLAY_HEADER]: letter.consumer } },
  ]);
  await discardDeadLetter(platform, id);
}

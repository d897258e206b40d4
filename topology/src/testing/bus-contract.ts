import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import type { Bus, Message, ReceivedMessage, SubscriptionOptions } from '../bus/bus';
import type { Platform } from '../runtime/platform';
import { eventually } from './eventually';
import { gate } from './gate';

const [TOPIC, OTHER_TOPIC] = ['documents.ingest', 'certificates.revoked'];

/** What every bus must do. `open` gives another connection to the same bus each time. */
export function busContract(open: () => Promise<Platform>): void {
  let platforms: Platform[];
  let bus: Bus;
  let other: Bus;
  let run = 0;
  beforeEach(async () => {
    run++;
    platforms = [await open(), await open()];
    [bus, other] = platforms.map((platform) => platform.bus) as [Bus, Bus];
  });
  afterEach(() => Promise.all(platforms.map((platform) => platform.close())));

  const message = (key: string | null, text: string, topic = TOPIC): Message => ({
    topic,
    key,
    value: Buffer.from(text),
    headers: { run: String(run) },
  });
  const numbered = (count: number, keys = count) =>
    Array.from({ length: count }, (_, i) => message(`k${i % keys}`, String(i)));
  const drained = (group = 'a') =>
    eventually(async () => expect(await bus.lag(`${group}${run}`, [TOPIC, OTHER_TOPIC])).toBe(0));

  async function member(on: Bus, { group = 'a', handle, wants, concurrency = 8 }: Partial<SubscriptionOptions> = {}) {
    const handled: ReceivedMessage[] = [];
    const subscription = await on.subscribe({
      group: `${group}${run}`,
      topics: [TOPIC, OTHER_TOPIC],
      concurrency,
      wants: (headers) => headers.run === String(run) && (wants?.(headers) ?? true),
      async handle(received) {
        await handle?.(received);
        handled.push(received);
      },
    });
    return { handled, texts: () => handled.map(({ value }) => value.toString()), stop: () => subscription.stop() };
  }

  test('gives every group the wanted messages, from the earliest, unchanged', async () => {
    const sent = [
      message(null, ''),
      { ...message('ü\u0000', 'b', OTHER_TOPIC), headers: { run: String(run), filename: 'Größe.pdf' } },
    ];
    await bus.publish(sent);
    expect(await bus.lag(`a${run}`, [TOPIC, OTHER_TOPIC])).toBeGreaterThanOrEqual(2);
    const [all, picky] = await Promise.all([
      member(bus),
      member(other, { group: 'b', wants: (headers) => 'filename' in headers }),
    ]);
    await Promise.all([drained('a'), drained('b')]);
    const plain = ({ topic, key, value, headers }: Message) => ({ topic, key, text: value.toString(), headers });
    expect(all.handled.map(plain).sort((a, b) => a.text.localeCompare(b.text))).toEqual(sent.map(plain));
    expect(picky.texts()).toEqual(['b']);
    expect(new Set([...all.handled, ...picky.handled].map(({ position }) => position)).size).toBe(2);
  });

  test('keeps each key in order, within the concurrency, through a backlog', async () => {
    const inHand = new Set<string | null>();
    let [most, overlaps] = [0, 0];
    await bus.publish(numbered(2_500, 20));
    const { handled } = await member(other, {
      async handle({ key, value }) {
        if (inHand.has(key)) overlaps++;
        most = Math.max(most, inHand.add(key).size);
        await sleep(Number(value) % 3);
        inHand.delete(key);
      },
    });
    await drained();
    expect({ most, overlaps, handled: handled.length }).toEqual({ most: 8, overlaps: 0, handled: 2_500 });
    const ofOneKey = handled.filter(({ key }) => key === 'k7').map(({ value }) => Number(value));
    expect(ofOneKey).toEqual(Array.from({ length: 125 }, (_, i) => 7 + 20 * i));
  });

  test('lets other keys pass a slow message, which stays unconsumed', async () => {
    const slow = gate();
    const { texts } = await member(bus, { handle: async ({ key }) => (key === 'slow' ? slow.opened : undefined) });
    await bus.publish([message('slow', 'first'), message('slow', 'second')]);
    await bus.publish(numbered(40));
    await eventually(() => expect(texts()).toHaveLength(40));
    expect(await bus.lag(`a${run}`, [TOPIC])).toBeGreaterThanOrEqual(2);
    slow.open();
    await drained();
    expect(texts().slice(40)).toEqual(['first', 'second']);
  });

  test('delivers a refused message again, and to a successor though later ones were consumed', async () => {
    const positions: string[] = [];
    await bus.publish([message('bad', 'refused'), ...numbered(20)]);
    const first = await member(bus, {
      async handle({ key, position }) {
        if (key === 'bad' && positions.push(position)) throw new Error('not now');
      },
    });
    await eventually(() => expect([positions.length > 1, first.handled.length]).toEqual([true, 20]));
    await first.stop();
    const successor = await member(other);
    await drained();
    expect(successor.handled.find(({ key }) => key === 'bad')?.position).toBe(positions[0]);
  });

  test('finishes what is in hand on a stop, and leaves the rest to a successor', async () => {
    const [started, mayEnd] = [gate(), gate()];
    await bus.publish(numbered(5, 1));
    const first = await member(bus, { handle: () => (started.open(), mayEnd.opened) });
    await started.opened;
    const stopping = first.stop();
    mayEnd.open();
    await stopping;
    const successor = await member(other);
    await drained();
    expect([first.texts(), successor.texts()]).toEqual([['0'], ['1', '2', '3', '4']]);
  });

  test('shares the messages among the members of a group', async () => {
    const bothWork = gate();
    const working = new Set<Bus>();
    const members = [];
    for (const each of [bus, other]) {
      members.push(
        await member(each, { handle: () => (working.add(each).size === 2 && bothWork.open(), bothWork.opened) }),
      );
    }
    await bus.publish(numbered(100));
    await drained();
    expect(
      members
        .flatMap(({ texts }) => texts())
        .map(Number)
        .sort((a, b) => a - b),
    ).toEqual([...Array(100).keys()]);
  });

  test('erases a key of a compacted topic without a message for its readers', async () => {
    const keys: (string | null)[] = [];
    const [group, topics] = [`a${run}`, ['results.latest']];
    await bus.subscribe({ group, topics, concurrency: 1, handle: async ({ key }) => void keys.push(key) });
    const caughtUp = () => eventually(async () => expect(await bus.lag(group, topics)).toBe(0));
    await bus.publish([message('erased', 'x', topics[0])]).then(caughtUp);
    await bus.erase(topics[0]!, 'erased').then(caughtUp);
    expect(keys).toEqual(['erased']);
  });

  test('carries an event to another process, also one of more than 1 MB', async () => {
    const event = { domain: 'd', certificate: 'c', at: '', reason: 'long '.repeat(500_000) };
    await platforms[0]!.publish([{ topic: 'certificates.revoked', key: 'd', event, headers: { run: String(run) } }]);
    const { handled } = await member(other);
    await drained();
    expect(await platforms[1]!.decode('certificates.revoked', handled[0]!.value)).toEqual(event);
  });

  test.each([
    ['text', Buffer.from('no Avro at all')],
    ['an unknown schema', Buffer.from([0, 127, 1, 2, 3, 0])],
    ['schema 0', Buffer.alloc(8)],
    ['a negative schema id', Buffer.from([0, 255, 255, 255, 255, 0])],
  ])('calls %s an invalid message, not an outage', async (_, bytes) => {
    await expect(platforms[0]!.decode('certificates.revoked', bytes)).rejects.toMatchObject({
      code: 'invalid-message',
    });
  });
}

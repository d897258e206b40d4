import { ArtifusionError } from '@artifusion/schemas/errors';
import { eventually } from '../testing/eventually';
import { gate } from '../testing/gate';
import { ManualClock } from '../testing/manual-clock';
import { recorders } from '../testing/recorders';
import { openTemporaryPlatform } from '../testing/temporary-platform';
import { systemClock } from './clock';
import { listDeadLetters, replayDeadLetter } from './dead-letters';
import { liveConsumers, runConsumers, untilDrained, withLease } from './run-consumers';

const received = (documentId) => ({
  topic: 'documents.received' as const,
  key: documentId,
  event: { documentId, domain: 'invoices', submission: { id: 's', file: null, correlationId: null } },
});
const consumerOf = (name, handler) => ({ name, publishes: [], on: { 'documents.received': handler } });

let clock, platform, lines, running;
beforeEach(async () => {
  const recorded = recorders();
  [clock, lines] = [new ManualClock(), recorded.lines];
  platform = await openTemporaryPlatform({ clock, log: recorded.log });
});
afterEach(async () => {
  await running?.stop();
  await platform.close();
});

const advanceUntil = (check) => eventually(() => clock.advance(60_000).then(check));

test.each([
  ['a fault of unknown cause', new Error('broken'), 5],
  ['an error that cannot pass', new ArtifusionError('invalid-input', 'broken'), 1],
])('buries a message after %s, and replays it for that consumer alone', async (_, error, attempts) => {
  const calls = { failing: 0, healthy: 0 };
  const consumers = [
    consumerOf('failing', async () => (++calls.failing <= attempts ? Promise.reject(error) : undefined)),
    consumerOf('healthy', async () => void calls.healthy++),
  ];
  running = await runConsumers(platform, consumers);
  await platform.publish([received('abc')]);
  await advanceUntil(async () => expect(await platform.bus.lag('outsider', ['dead-letters'])).toBe(1));
  const [letter] = await listDeadLetters(platform);
  expect(letter).toMatchObject({
    consumer: 'failing',
    topic: 'documents.received',
    key: 'abc',
    failure: { message: 'broken' },
  });
  expect(lines).toContainEqual(expect.objectContaining({ level: 50, documentId: 'abc' }));
  await replayDeadLetter(platform, letter.id);
  await untilDrained(platform, consumers);
  expect([calls, await listDeadLetters(platform)]).toEqual([{ failing: attempts + 1, healthy: 1 }, []]);
});

test('buries garbage and goes on with the same key', async () => {
  const seen = [];
  const consumers = [consumerOf('reader', async ({ documentId }) => void seen.push(documentId))];
  await platform.bus.publish([{ topic: 'documents.received', key: 'abc', value: Buffer.from('junk'), headers: {} }]);
  await platform.publish([received('abc')]);
  running = await runConsumers(platform, consumers);
  await untilDrained(platform, consumers);
  expect(seen).toEqual(['abc']);
  expect(await listDeadLetters(platform)).toMatchObject([{ failure: { code: 'invalid-message' } }]);
});

test.each(['unavailable', 'storage-full'])('pauses on %s, and a stop leaves the message on the bus', async (code) => {
  let calls = 0;
  running = await runConsumers(platform, [
    consumerOf('paused', () => (calls++, Promise.reject(new ArtifusionError(code, 'away')))),
  ]);
  await platform.publish([received('abc')]);
  await advanceUntil(() => expect(calls).toBeGreaterThan(12));
  expect(running.outage()).toEqual({ code, message: 'away' });
  await running.stop();
  expect([await platform.bus.lag('paused', ['documents.received']), await listDeadLetters(platform)]).toEqual([1, []]);
});

test('starts background work anew after an error, and counts as live until it stops', async () => {
  let starts = 0;
  const background = (signal) => (++starts < 3 ? Promise.reject(new Error('broken')) : clock.sleep(Infinity, signal));
  running = await runConsumers(platform, [{ name: 'timer', on: {}, publishes: [], background }]);
  await advanceUntil(() => expect(starts).toBe(3));
  expect(await liveConsumers(platform.store)).toEqual(['timer']);
  await running.stop();
  expect(await liveConsumers(platform.store)).toEqual([]);
});

describe('a lease', () => {
  const holdUntilAborted = (events, name) => async (signal) => {
    events.push(`${name} starts`);
    await systemClock.sleep(Infinity, signal);
    events.push(`${name} ends`);
  };

  test('passes to the standby only after its holder has ended', async () => {
    const events = [];
    const stops = [new AbortController(), new AbortController()];
    const holders = stops.map(({ signal }, i) => withLease(platform, 'x', signal, holdUntilAborted(events, i)));
    await eventually(() => expect(events).toEqual(['0 starts']));
    stops[0].abort();
    await eventually(() => expect(events).toEqual(['0 starts', '0 ends', '1 starts']));
    stops[1].abort();
    await Promise.all(holders);
  });

  test('interrupts work that has lost it', async () => {
    const [events, stop, taken] = [[], new AbortController(), gate()];
    const holder = withLease(
      platform,
      'x',
      stop.signal,
      (signal) => (taken.open(), holdUntilAborted(events, 'stalled')(signal)),
    );
    await taken.opened;
    await platform.store.put({ name: 'leases', indexes: {} }, 'x', {
      holder: 'another',
      expiresAt: Date.now() + 600_000,
    });
    await eventually(() => expect(events).toEqual(['stalled starts', 'stalled ends']));
    stop.abort();
    await holder;
  });
});

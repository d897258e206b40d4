import type { Result, ReviewDecision } from '@artifusion/schemas/types.generated';
import { saveDomain } from '@artifusion/topology/domains';
import { publishVerdict } from '@artifusion/topology/machine-results';
import { resultEvents, resultKey, RESULTS, reviseResult } from '@artifusion/topology/results';
import { listDeadLetters } from '@artifusion/topology/runtime/dead-letters';
import type { Outgoing, Platform } from '@artifusion/topology/runtime/platform';
import { runConsumers, untilDrained, type RunningConsumers } from '@artifusion/topology/runtime/run-consumers';
import { ManualClock } from '@artifusion/topology/testing/manual-clock';
import { INVOICES, sampleResult } from '@artifusion/topology/testing/sample-results';
import { openTemporaryPlatform } from '@artifusion/topology/testing/temporary-platform';
import { applyDecision } from './apply-decision';
import { LEASE_MILLISECONDS, leaseDocument, leaseNext, refuseIfHeld, releaseLease } from './leases';
import { backlogOf, eraseFromQueue } from './queue';
import { reviewConsumer } from './review-consumer';

let platform: Platform;
let clock: ManualClock;
let running: RunningConsumers;

beforeEach(async () => {
  clock = new ManualClock(Date.parse('2025-03-01T00:00:00Z'));
  platform = await openTemporaryPlatform({ clock });
  await saveDomain(platform.store, INVOICES);
  running = await runConsumers(platform, [reviewConsumer(platform)]);
});
afterEach(() => running.stop().then(platform.close));

const domain = INVOICES.name;
const drained = () => untilDrained(platform, [reviewConsumer(platform)]);
const send = (events: Outgoing[]) => platform.publish(events).then(drained);
const next = (reviewer = 'kim', except?: string[]) => leaseNext(platform, { domain, reviewer, except });
const stored = async ({ documentId }: Result) =>
  (await platform.store.get(RESULTS, resultKey(domain, documentId)))!.value.result;

async function decided(...results: Result[]) {
  for (const result of results) await reviseResult(platform, resultKey(domain, result.documentId), () => result);
  await drained();
}

function decisionOn({ documentId, revision }: Result, own: Partial<ReviewDecision> = {}): ReviewDecision {
  return {
    domain,
    documentId,
    revision,
    reviewer: 'kim',
    action: 'accept',
    fields: { total: '9.00' },
    features: {},
    reason: null,
    ...own,
  };
}

test('audits come first and then the oldest, and approved documents do not wait', async () => {
  await decided(
    sampleResult('new', { decidedAt: '2025-01-02T00:00:00.000Z' }),
    sampleResult('old'),
    sampleResult('approved', { status: 'approved' }),
    sampleResult('audit', { status: 'approved', audit: true, decidedAt: '2025-01-03T00:00:00.000Z' }),
  );
  expect(await backlogOf(platform.store, domain)).toEqual({ waiting: 3, audits: 1 });
  const tasks = [await next(), await next(), await next(), await next()];
  expect(tasks.map((task) => task?.file)).toEqual(['audit.pdf', 'old.pdf', 'new.pdf', undefined]);
});

test('reviewers who ask at once never get one document, past the first page of the queue too', async () => {
  await decided(...Array.from({ length: 55 }, (_, index) => sampleResult(`d${index}`)));
  const tasks = await Promise.all(Array.from({ length: 60 }, () => next()));
  const ids = tasks.flatMap((task) => task?.documentId ?? []);
  expect([ids.length, new Set(ids).size]).toEqual([55, 55]);
});

test('a lease keeps others out while it is renewed, and passes on when it runs out', async () => {
  await decided(sampleResult('a'));
  const claim = { ...(await next())!, reviewer: 'kim' };
  await expect(leaseDocument(platform, { ...claim, lease: undefined })).rejects.toThrow('kim is reviewing');
  await clock.advance(LEASE_MILLISECONDS - 1);
  await leaseDocument(platform, claim);
  await clock.advance(LEASE_MILLISECONDS - 1);
  expect(await next('lee')).toBeUndefined();

  await clock.advance(1);
  expect(await next('lee')).toBeDefined();
  await releaseLease(platform, claim, false);
  await expect(refuseIfHeld(platform, claim)).rejects.toThrow('lee is reviewing');
});

test('a skipped document goes to the end', async () => {
  await decided(sampleResult('a'), sampleResult('b', { decidedAt: '2025-01-02T00:00:00.000Z' }));
  const skipped = (await next())!;
  await releaseLease(platform, { ...skipped, reviewer: 'kim' }, true);
  expect((await next())?.file).toBe('b.pdf');
  expect(await next('kim', [skipped.documentId])).toBeUndefined();
  expect((await next())?.file).toBe('a.pdf');
});

test('a later revision closes an entry for good, and erasing removes one', async () => {
  const [a, b] = [sampleResult('a'), sampleResult('b')];
  await decided(a, b, { ...a, status: 'approved' });
  await send(resultEvents(a));
  expect((await backlogOf(platform.store, domain)).waiting).toBe(1);
  await eraseFromQueue(platform.store, domain, b.documentId);
  expect(await next()).toBeUndefined();
});

test('no machine decides a document again that a reviewer has opened or reviewed', async () => {
  const [opened, reviewed] = [sampleResult('a'), sampleResult('b', { decidedAt: '2025-01-02T00:00:00.000Z' })];
  await decided(opened, reviewed);
  await next();
  await applyDecision(platform, decisionOn(reviewed));
  for (const result of [opened, reviewed])
    await publishVerdict(platform, { ...result, status: 'approved', routingTable: 2 }, []);
  expect([(await stored(opened)).status, (await stored(reviewed)).status]).toEqual(['review', 'reviewed']);
});

test('of two decisions on one revision, one is refused', async () => {
  const result = sampleResult('a');
  await decided(result);
  const outcomes = await Promise.allSettled(
    ['1.00', '2.00'].map((total) => applyDecision(platform, decisionOn(result, { fields: { total } }))),
  );
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  expect((await stored(result)).revision).toBe(2);
});

test("a team's own tool decides through the topic: a repeat changes nothing, and a stale decision is a dead letter", async () => {
  const result = sampleResult('a');
  await decided(result);
  const tell = (event: ReviewDecision) => send([{ topic: 'review.decisions', key: event.documentId, event }]);
  await tell(decisionOn(result));
  await tell(decisionOn(result));
  expect(await stored(result)).toMatchObject({
    status: 'reviewed',
    revision: 2,
    fields: { total: { value: '9.00', by: 'human' } },
  });
  expect([await next(), await listDeadLetters(platform)]).toEqual([undefined, []]);

  await tell(decisionOn(result, { reviewer: 'lee' }));
  expect(await listDeadLetters(platform)).toMatchObject([{ failure: { code: 'conflict' } }]);
  await tell(decisionOn(result, { action: 'reopen', revision: 2 }));
  expect(await next()).toMatchObject({ revision: 3, fields: { total: { value: '9.00', confirmed: true } } });
});

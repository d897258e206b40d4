import type { Routing } from '@artifusion/libs/routing/table';
import { saveDomain } from '@artifusion/topology/domains';
import { resultKey, reviseResult } from '@artifusion/topology/results';
import { timestampOf } from '@artifusion/topology/runtime/platform';
import { ManualClock } from '@artifusion/topology/testing/manual-clock';
import { recorders } from '@artifusion/topology/testing/recorders';
import { INVOICES, sampleResult } from '@artifusion/topology/testing/sample-results';
import { openTemporaryPlatform } from '@artifusion/topology/testing/temporary-platform';
import { auditsConsumer } from './audits-consumer';
import { approvalHolds, revokedAt } from './holds';
import { recallApprovals } from './recall';

const HOUR = 3_600_000;
const certifiedSince = (evidenceSince) => ({ certificate: { evidenceSince } }) as Routing;

async function openAudits() {
  const clock = new ManualClock();
  const recorded = recorders();
  const platform = await openTemporaryPlatform({ clock, ...recorded });
  await saveDomain(platform.store, INVOICES);
  await platform.bus.reserve('observer', ['certificates.revoked']);
  const { on } = auditsConsumer(platform);
  const record = (result) => reviseResult(platform, resultKey('invoices', result.documentId), () => result);
  async function approve(name, audit = true) {
    await clock.advance(HOUR);
    const result = await record(
      sampleResult(name, { status: 'approved', certificate: 'c1', audit, decidedAt: timestampOf(clock) }),
    );
    await on['results.approved'](result, undefined);
    return result;
  }
  async function review(result, isWrong, status = 'reviewed') {
    const changes = isWrong ? [{ field: 'total', before: '12.50', after: '1' }] : [];
    const reviewed = await record({
      ...result,
      status,
      review: { reviewer: 'kim', at: timestampOf(clock), changes, features: {} },
    });
    for (const delivery of [reviewed, reviewed]) await on[`results.${status}`](delivery, undefined);
  }
  const audit = async (name, isWrong) => review(await approve(name), isWrong);
  const holds = (since = null) => approvalHolds(platform, 'invoices', certifiedSince(since));
  return {
    platform,
    clock,
    recorded,
    approve,
    review,
    audit,
    holds,
    revoked: () => revokedAt(platform.store, 'invoices'),
  };
}

let audits: Awaited<ReturnType<typeof openAudits>>;
beforeEach(async () => (audits = await openAudits()));
afterEach(() => audits.platform.close());

test('the fourth failed audit revokes, with one event, metric and log line, though each came twice', async () => {
  for (const name of 'abc') await audits.audit(name, true);
  expect(await audits.holds()).toEqual([]);
  await audits.review(await audits.approve('d'), false, 'rejected');

  expect(await audits.holds()).toEqual(['audits have revoked the certificate']);
  expect(await audits.holds(await audits.revoked())).toEqual([]);
  expect(await audits.platform.bus.lag('observer', ['certificates.revoked'])).toBe(1);
  expect(audits.recorded.counted.filter((name) => name === 'certificates_revoked_total')).toHaveLength(1);
  expect(audits.recorded.lines.filter(({ certificate }) => certificate === 'c1')).toHaveLength(1);
});

test('audits of what was approved before a revocation do not revoke again', async () => {
  const approved = [];
  for (const name of 'abcdefgh') approved.push(await audits.approve(name));
  for (const result of approved.slice(0, 4)) await audits.review(result, true);
  const first = await audits.revoked();
  await audits.clock.advance(HOUR);
  for (const result of approved.slice(4)) await audits.review(result, true);
  expect(await audits.revoked()).toBe(first);
});

test('corrections outside the audit sample are no test of the certificate', async () => {
  for (const name of 'abcdef') await audits.review(await audits.approve(name, false), true);
  expect(await audits.revoked()).toBeNull();
});

test('approval pauses while an audit is long overdue', async () => {
  const result = await audits.approve('a');
  await audits.clock.advance(13 * 24 * HOUR);
  expect(await audits.holds()).toEqual([]);
  await audits.clock.advance(2 * 24 * HOUR);
  expect(await audits.holds()).toEqual([expect.stringContaining('paused')]);
  await audits.review(result, false);
  expect(await audits.holds()).toEqual([]);
});

test('a recall spares the approvals that later sound audits vouch for', async () => {
  await expect(recallApprovals(audits.platform, 'invoices', {})).rejects.toThrow('has been revoked');
  await audits.approve('early', false);
  for (let index = 0; index < 20; index++) await audits.audit(`sound ${index}`, false);
  await audits.approve('late', false);
  for (const name of 'abcd') await audits.audit(name, true);
  expect(await recallApprovals(audits.platform, 'invoices', { dryRun: true, since: '2020' })).toBe(2);
  expect(await recallApprovals(audits.platform, 'invoices', {})).toBe(1);
});

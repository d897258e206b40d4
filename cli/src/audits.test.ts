import { recallApprovals } from '@artifusion/producers/audits/recall';
import { eraseGold } from '@artifusion/producers/gold/erase-gold';
import { currentTable, reportOf } from '@artifusion/producers/routing/tables';
import { applyDecision } from '@artifusion/review/apply-decision';
import { goldOf } from '@artifusion/topology/gold';
import { RESULTS, resultKey } from '@artifusion/topology/results';
import { eventually } from '@artifusion/topology/testing/eventually';
import { reportLines } from './terminal/report-text';
import { choreographies, times, wordAfter } from './testing/choreography';

const start = choreographies();

const order = (index, code = `A${index}`) => ({ lines: ['Purchase form', `Order A${index}`], fields: { code } });

async function orders(gold, flags = {}) {
  const product = await start({ flags });
  await product.add({ name: 'order', quality: 0.95 }, wordAfter('Order'));
  await product.addGold(gold);
  const review = ({ domain, documentId, revision }, fields) =>
    applyDecision(product.platform, {
      domain,
      documentId,
      revision,
      fields,
      reviewer: 'kim',
      action: 'accept',
      features: {},
      reason: null,
    });
  const report = async () => (await product.tableReady(), reportOf(product.store, 'orders'));
  return { ...product, review, report };
}

test('failed audits revoke the certificate, and the approvals in doubt go back to review', async () => {
  const product = await orders(
    times(90, (index) => order(index)),
    { auditRate: 1 },
  );
  expect(reportLines(await product.report(), { version: 1, holds: [], all: false }).join('\n')).toMatch(
    /Certificate \w+: with 95 %/,
  );
  const approved = await Promise.all(times(6, (index) => product.extract(order(100 + index).lines)));
  expect(approved).toMatchObject(times(6, () => ({ status: 'approved', audit: true })));

  for (const result of approved.slice(0, 4)) {
    expect(await product.review(result, { code: 'other' })).toMatchObject({ status: 'reviewed', revision: 2 });
  }
  await eventually(async () => expect((await product.report()).missing[0]).toContain('Audits revoked the certificate'));
  expect((await product.extract(order(200).lines)).status).toBe('review');

  expect(await recallApprovals(product.platform, 'orders', { dryRun: true })).toBe(2);
  expect(await recallApprovals(product.platform, 'orders', {})).toBe(2);
  expect(await recallApprovals(product.platform, 'orders', {})).toBe(0);
  const recalled = await product.store.get(RESULTS, resultKey('orders', approved[5].documentId));
  expect(recalled.value.result).toMatchObject({
    status: 'review',
    reasons: [expect.stringContaining('4 of the last 4')],
  });
});

test('audits join the gold, and the oldest gold makes room for them', async () => {
  const product = await orders(
    times(5, (index) => order(index)),
    { auditRate: 1, goldSize: 5 },
  );
  for (const index of [100, 101])
    await product.review(await product.extract(order(index).lines), { code: `A${index}` });
  await eventually(async () => {
    const gold = (await goldOf(product.store, 'orders')).map(({ origin, state }) => `${origin} ${state}`);
    expect(gold).toEqual([
      ...times(2, () => 'import retired'),
      ...times(3, () => 'import active'),
      ...times(2, () => 'audit active'),
    ]);
  });
});

test('erasing the gold documents that failed earns no certificate', async () => {
  const product = await orders(times(100, (index) => order(index)));
  await product.addGold(times(4, (index) => order(100 + index, 'other')));
  const { failures, suspects, certificate } = await product.report();
  expect([certificate, Object.keys(failures).length, suspects.length]).toEqual([null, 4, 4]);
  for (const documentId of Object.keys(failures)) await eraseGold(product.platform, 'orders', documentId);
  expect((await product.report()).gold.active).toBe(100);
  expect((await currentTable(product.store, 'orders')).routing.certificate).toBeNull();
});

import { resultKey } from '@artifusion/topology/results';
import { machineField, sampleResult } from '@artifusion/topology/testing/sample-results';
import * as fc from 'fast-check';
import { withRevision, type WarehouseEntry } from './entry';
import { listResults, type ListQuery } from './list';
import { openWarehouse, type Warehouse } from './testing/stocked';
import { trendOf } from './trend';
import { eraseFromWarehouse, WAREHOUSE } from './warehouse';

let warehouse: Warehouse;
beforeEach(async () => (warehouse = await openWarehouse()));
afterEach(() => warehouse.close());

const on = (day: number) => ({ decidedAt: `2025-01-${String(day).padStart(2, '0')}T12:00:00.000Z` });
const list = (query: Partial<ListQuery> = {}) =>
  listResults(warehouse.store, { domain: 'invoices', limit: 50, ...query });
const files = async (query?: Partial<ListQuery>) => (await list(query)).results.map(({ file }) => file);

test('revisions in any order and any number of times leave the same entry', async () => {
  const revisions = [1, 2, 3].map((revision) => sampleResult('a', { revision, ...on(revision) }));
  const entryAfter = (results: typeof revisions) =>
    results.reduce<WarehouseEntry | undefined>((entry, result) => withRevision(entry, result) ?? entry, undefined);
  const deliveries = fc.shuffledSubarray([...revisions, ...revisions], { minLength: 6 });
  await fc.assert(
    fc.property(deliveries, (order) => expect(entryAfter(order)).toEqual(entryAfter(revisions))),
    { seed: 1 },
  );
  expect(entryAfter(revisions)).toMatchObject({ result: { revision: 3 }, history: { length: 3 } });
});

test('a late first revision does not replace a later one, and an erased document is gone from the lists', async () => {
  const first = sampleResult('a');
  await warehouse.receive({ ...first, revision: 2, status: 'reviewed' }, first, first);
  const stored = await warehouse.store.get(WAREHOUSE, resultKey('invoices', first.documentId));
  expect(stored?.value.history.map(({ status }) => status)).toEqual(['review', 'reviewed']);
  expect([await files({ status: 'reviewed' }), await files({ status: 'review' })]).toEqual([['a.pdf'], []]);

  await eraseFromWarehouse(warehouse.store, 'invoices', first.documentId);
  expect(await files()).toEqual([]);
});

test('pages hold every document of the domain once, the latest first, also where times are equal', async () => {
  const results = Array.from({ length: 11 }, (_, index) => sampleResult(`d${index}`, on(1 + (index % 3))));
  await warehouse.receive(...results, sampleResult('other', { domain: 'invoices2' }));
  const seen = [];
  for (let cursor: string | null | undefined; cursor !== null;) {
    const page = await list({ limit: 4, cursor });
    seen.push(...page.results);
    cursor = page.next;
  }
  expect(seen.map(({ file }) => file).sort()).toEqual(results.map(({ file }) => file).sort());
  expect(seen.map(({ decidedAt }) => decidedAt)).toEqual(
    results
      .map(({ decidedAt }) => decidedAt)
      .sort()
      .reverse(),
  );
});

test('a search finds names, values and ids letter for letter, and nothing in what only sorts', async () => {
  const odd = sampleResult('100%_.*\0"', { correlationId: `order-7${'😀'.repeat(200)}`, status: 'approved' });
  await warehouse.receive(odd, sampleResult('b', { fields: { seller: machineField('MÜLLER & Söhne') } }));
  for (const search of ['%_.*', 'ORDER-7', 'acme', odd.documentId.slice(0, 12)]) {
    expect(await files({ search })).toEqual([odd.file]);
  }
  expect(await files({ search: 'mu\u0308ller' })).toEqual(['b.pdf']);
  expect(await files({ search: 'acme', status: 'review' })).toEqual([]);
  for (const search of ['2025', 'invoices', 'review', odd.documentId.slice(0, 5), 'a%e']) {
    expect(await files({ search })).toEqual([]);
  }
});

test('no filter tells the verdict of an open audit, and the totals still count it', async () => {
  const passed = sampleResult('passed', { ...on(2), status: 'approved', audit: true });
  await warehouse.receive(passed, sampleResult('doubted', { audit: true }), sampleResult('a', { status: 'approved' }));
  expect(await files({ status: 'review' })).toEqual(['passed.pdf', 'doubted.pdf']);
  expect(await files({ status: 'approved' })).toEqual(['a.pdf']);
  expect(await files({ status: 'approved', search: passed.documentId })).toEqual([]);
  expect((await trendOf(warehouse.store, 'invoices', 0, 1)).totals).toMatchObject({ approved: 2, review: 1 });
});

test('the trend counts first decisions, finished audits and the backlog of each day', async () => {
  const reviewed = (name: string, day: number, changes: string[]) =>
    sampleResult(name, {
      ...on(day),
      revision: 2,
      status: 'reviewed',
      audit: true,
      review: {
        reviewer: 'r',
        at: on(day).decidedAt,
        features: {},
        changes: changes.map((field) => ({ field, before: null, after: '1' })),
      },
    });
  await warehouse.receive(
    ...['a', 'b', 'c'].map((name) => sampleResult(name, on(1))),
    sampleResult('d', { ...on(2), status: 'approved', audit: true }),
    reviewed('a', 2, []),
    reviewed('d', 3, ['total']),
    sampleResult('e', on(3)),
  );
  const { totals, days } = await trendOf(warehouse.store, 'invoices', Date.parse(on(3).decidedAt), 4);
  expect(totals).toEqual({ approved: 0, review: 3, reviewed: 2, rejected: 0 });
  expect(days.map(Object.values)).toEqual([
    ['2024-12-31', 0, 0, 0, 0, 0],
    ['2025-01-01', 0, 3, 0, 0, 3],
    ['2025-01-02', 1, 0, 1, 0, 2],
    ['2025-01-03', 0, 1, 0, 1, 3],
  ]);
});

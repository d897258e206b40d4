import { Sheet } from '@artifusion/libs/tables/testing/typeset';
import { alignedTables, imageLineTables, ruledTables, tables } from './tables';

const ROWS = [
  ['Fruit', 'Trees'],
  ['Apples', '120'],
  ['Pears', '35'],
];
const ruled = new Sheet().table(ROWS).page;
const PAGES = {
  ruled,
  striped: new Sheet().table([...ROWS, ['Plums', '18']], { lines: 'stripes' }).page,
  unruled: { ...ruled, rules: [] },
  scanned: { ...ruled, rules: [], imageRules: ruled.rules },
};

it.each([
  [tables, { ruled: 1, striped: 1, unruled: 1, scanned: 1 }],
  [alignedTables, { ruled: 1, striped: 1, unruled: 1, scanned: 1 }],
  [ruledTables, { ruled: 1, striped: 1, unruled: 0, scanned: 0 }],
  [imageLineTables, { ruled: null, striped: null, unruled: null, scanned: 1 }],
])('decomposer %# goes by its own evidence', async (decomposer, expected) => {
  const found: Record<string, number | null> = {};
  for (const [kind, page] of Object.entries(PAGES)) {
    found[kind] = (await decomposer.run({ pages: [page] }, { progress() {} }))?.tables.length ?? null;
  }
  expect(found).toEqual(expected);
});

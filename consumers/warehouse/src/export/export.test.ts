import { buffer, text } from 'node:stream/consumers';
import { INVOICES, machineField, sampleResult } from '@artifusion/topology/testing/sample-results';
import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { openWarehouse, type Warehouse } from '../testing/stocked';
import { csvOf } from './csv';
import { exportResults, type ExportOptions } from './export';
import { selectResults } from './selection';
import { documentsTable, tablesOf } from './tables';
import { xlsxOf } from './xlsx';

let warehouse: Warehouse;
beforeEach(async () => (warehouse = await openWarehouse()));
afterEach(() => warehouse.close());

const exported = (options: ExportOptions) => exportResults(warehouse.store, INVOICES, options);
const records = async (options: Partial<ExportOptions>) =>
  parse<Record<string, string>>(await text(await exported({ format: 'csv', ...options })), { columns: true });

const HOSTILE = sampleResult('=HYPERLINK("x")', {
  reasons: ['@SUM(1)'],
  fields: {
    seller: machineField('<b>&\u0001_x0041_'),
    total: machineField('-12.50'),
    tags: machineField(['+1', 'two']),
    items: machineField([
      { name: '-2+3', amount: '33.919' },
      { name: '007', amount: '12345678901234567.5' },
    ]),
  },
});

test('CSV has a row per document and a table per rows field, with amounts as they are and formulas as text', async () => {
  await warehouse.receive(HOSTILE);
  expect(await records({})).toMatchObject([
    { file: `'=HYPERLINK("x").pdf`, total: '-12.50', tags: "'+1 | two", reasons: "'@SUM(1)", 'seller.id': '' },
  ]);
  expect(await records({ table: 'items' })).toMatchObject([
    { documentId: HOSTILE.documentId, name: "'-2+3", amount: '33.919' },
    { documentId: HOSTILE.documentId, name: '007' },
  ]);
});

test('no text starts a formula in CSV, whichever separator a spreadsheet splits by', async () => {
  const texts = fc.string({ unit: fc.constantFrom(...'=+-@;,"\t\r\n a＝'), maxLength: 12 });
  const table = documentsTable(INVOICES.fields.slice(0, 1));
  await fc.assert(
    fc.property(texts, async (value) => {
      const csv = await text(
        csvOf(table, [sampleResult('a', { file: value, fields: { seller: machineField(value) } })]),
      );
      expect(csv.split(/[,;\t\r\n]/).filter((cell) => /^[ "]*[-=+@＝]/.test(cell))).toEqual([]);
      expect(parse(csv)[1]![0]!.replaceAll("'", '')).toBe(value);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a workbook has a sheet per table, with numbers, dates and inert text', async () => {
  await warehouse.receive(HOSTILE);
  const parts = unzipSync(await buffer(await exported({ format: 'xlsx' })));
  const [workbook, documents, items] = ['workbook', 'worksheets/sheet1', 'worksheets/sheet2'].map((name) =>
    strFromU8(parts[`xl/${name}.xml`]!),
  );
  expect(workbook).toMatch(/name="documents".*name="items"/);
  expect(documents! + items).not.toMatch(/<f[ >]|<b>/);
  for (const cell of [
    '>=HYPERLINK("x").pdf</t>',
    '&#60;b&#62;&#38;_x0001__x005F_x0041_',
    '<v>-12.50</v>',
    '<v>45650</v>',
  ]) {
    expect(documents).toContain(cell);
  }
  for (const cell of ['<v>33.919</v>', '>007</t>', '>12345678901234567.5</t>']) expect(items).toContain(cell);
});

test('a workbook whose results cannot be read fails, and does not end as if it were whole', async () => {
  function* failing() {
    yield HOSTILE;
    throw new Error('the store is away');
  }
  await expect(buffer(xlsxOf(tablesOf(INVOICES), failing))).rejects.toThrow('the store is away');
});

test('status and days select documents, and both days are included', async () => {
  await warehouse.receive(
    sampleResult('a', { decidedAt: '2025-01-01T23:59:59.999Z', status: 'approved' }),
    sampleResult('b', { decidedAt: '2025-01-02T00:00:00.000Z', status: 'approved' }),
    sampleResult('c', { decidedAt: '2025-01-03T23:59:59.999Z' }),
    sampleResult('d', { decidedAt: '2025-01-04T00:00:00.000Z', status: 'reviewed' }),
  );
  const names = async (options: Partial<ExportOptions>) =>
    (await records(options)).map(({ file }) => file![0]).join('');
  expect(await names({ from: '2025-01-02', to: '2025-01-03' })).toBe('bc');
  expect(await names({ from: '2025-01-02', status: ['approved', 'reviewed'] })).toBe('bd');
  expect(await names({ status: ['review'] })).toBe('c');
  expect(await names({ to: '2024-12-31' })).toBe('');
});

test.each([
  [{ from: '2025-02-30' }, 'is not a date'],
  [{ from: '2025-02-02', to: '2025-02-01' }, 'is after the last'],
  [{ table: 'seller' }, 'The tables are documents, items'],
])('%j is refused', (options, cause) => expect(records(options)).rejects.toThrow(cause));

test('each document is exported once while others are revised and arrive', async () => {
  const results = Array.from({ length: 520 }, (_, index) => sampleResult(`d${index}`));
  await warehouse.receive(...results);
  const later = { revision: 2, status: 'reviewed', decidedAt: '2025-06-01T00:00:00.000Z' } as const;
  const ids: string[] = [];
  for await (const { documentId } of (await selectResults(warehouse.store, 'invoices', {}))()) {
    if (!ids.length)
      await warehouse.receive(...results.map((result) => ({ ...result, ...later })), sampleResult('new', later));
    ids.push(documentId);
  }
  expect(ids.sort()).toEqual(results.map(({ documentId }) => documentId).sort());
});

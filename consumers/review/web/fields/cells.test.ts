import { INVOICES } from '@artifusion/topology/testing/sample-results';
import * as fc from 'fast-check';
import { cellsOf, columnsOf, readCells } from './cells';
import { pickedText } from './picked-text';

const [seller, issued, total, tags, items] = INVOICES.fields;

test.each(['de-DE', 'en-US', 'en-GB'])(
  'a value that is shown in %s and not touched reads back as it was',
  async (locale) => {
    const amounts = fc.stringMatching(/^-?[1-9]\d{0,6}(\.\d{1,4})?$/);
    const dates = fc.date({ min: new Date('1990-01-01'), max: new Date('2090-01-01'), noInvalidDate: true });
    const rows = fc.array(fc.record({ name: fc.constant('Bolt'), amount: fc.option(amounts) }));
    const cases = fc.oneof(
      fc.tuple(fc.constant(total), amounts),
      fc.tuple(
        fc.constant(issued),
        dates.map((date) => date.toISOString().slice(0, 10)),
      ),
      fc.tuple(fc.constant(items), rows),
    );
    await fc.assert(
      fc.property(cases, ([field, value]) =>
        expect(readCells(field, cellsOf(field, value, locale), locale)).toEqual({ value, problems: [] }),
      ),
      { seed: 1, numRuns: 300 },
    );
  },
);

test('blank rows are left out, and each unfit cell is named', () => {
  expect(readCells(tags, [[' '], ['a']], 'de-DE')).toEqual({ value: ['a'], problems: [] });
  expect(readCells(total, [['']], 'de-DE').problems).toEqual([{ row: 0, column: 0, kind: 'missing' }]);
  expect(
    readCells(
      items,
      [
        ['', ''],
        ['', '1,5'],
        ['Nut', '1.500'],
      ],
      'de-DE',
    ).problems,
  ).toEqual([
    { row: 1, column: 0, kind: 'missing' },
    { row: 2, column: 1, kind: 'malformed' },
  ]);
});

test('picked words give the whole value that they are part of', () => {
  const words = 'Acme AG, vom 3.4.2024 bis 1. Januar 2025: 1.234,50 €'
    .split(' ')
    .map((text) => ({ text, raised: false }));
  const pick = (field, from: number, to = from) =>
    pickedText(columnsOf(field)[0], { words: words.slice(from, to + 1), lines: [{ words }] }, 'de-DE');
  expect([pick(issued, 3), pick(issued, 6), pick(issued, 4), pick(total, 8, 9), pick(seller, 0, 1)]).toEqual([
    '03.04.2024',
    '01.01.2025',
    undefined,
    '1234,50',
    'Acme AG',
  ]);
});

import { PROSE, read as tablesIn } from '@artifusion/libs/tables/testing/reading';
import { Sheet } from '@artifusion/libs/tables/testing/typeset';
import { tableLabels, tableRows } from './components';
import { times, trained } from './testing/trial';

const page = (...tables: string[][][]) =>
  tablesIn(tables.reduce((sheet, rows) => sheet.table(rows).text(PROSE), new Sheet()));

test('columns are filled by their labels before there is gold', () => {
  const read = trained(
    tableLabels,
    'x: { type: rows, columns: { article: { type: text }, price: { type: decimal, labels: [each] } } }',
  );
  const found = read(
    page([
      ['Article', 'Count', 'Each'],
      ['Rope', '2', '$4.50'],
      ['Brass hook', '10', '$0.80'],
      ['Tar', '1', '$7.00'],
    ]),
  );
  expect(found?.value).toEqual([
    { article: 'Rope', price: '4.50' },
    { article: 'Brass hook', price: '0.80' },
    { article: 'Tar', price: '7.00' },
  ]);
  expect(found?.evidence).toHaveLength(3);
  expect(
    read(
      page([
        ['Day', 'Opens', 'Closes'],
        ['Monday', '9', '17'],
        ['Friday', '9', '13'],
      ]),
    ),
  ).toBeNull();
});

test('learns headers, the rows to leave out, and values that a word implies', () => {
  const FIELD =
    'x: { type: rows, columns: { what: { type: text }, cost: { type: decimal }, kind: { type: enum, values: [goods, labour] } } }';
  const itemsOf = (n: number) => [
    { what: `Pipe ${n + 2}m`, cost: `${11 + n}.40`, kind: 'goods' },
    { what: `Fitting hours ${n}`, cost: `${80 + n}.00`, kind: 'labour' },
    { what: `Valve type ${n}`, cost: `${23 + n}.15`, kind: 'goods' },
  ];
  const bill = (n: number, order = [0, 1, 2]) =>
    page(
      [
        ['Description', 'List', 'Charged'],
        ...itemsOf(n).map(({ what, cost }) => [what, `${200 + n}.00`, cost]),
        ['Sum', `${600 + 3 * n}.00`, `${114 + 3 * n}.55`],
      ].map((row) => order.map((column) => row[column]!)),
      [
        ['Branch', 'Opens', 'Closes'],
        ['Harbour', '9', '17'],
        ['Market', '8', '13'],
      ],
    );
  const read = trained(
    tableRows,
    FIELD,
    times(6, (n) => [bill(n, n % 2 ? [0, 2, 1] : undefined), itemsOf(n)]),
  );
  expect(read(bill(9))?.value).toEqual(itemsOf(9));
  expect(read(bill(8, [0, 2, 1]))?.value).toEqual(itemsOf(8));
});

import * as fc from 'fast-check';
import { wordsOf } from '../geometry/words';
import { cellWith, PROSE, read, textsOf } from './testing/reading';
import { Sheet } from './testing/typeset';

const FRUIT = [
  ['Fruit', 'Trees', 'Yield'],
  ['Apples', '120', '4,310'],
  ['Pears', '35', '1,020'],
  ['Plums', '18', '530'],
];
const HERBS = [
  ['Herb', 'Beds', 'Bunches'],
  ['Mint', '4', '210'],
  ['Sage', '2', '75'],
  ['Thyme', '3', '96'],
];
const MORE_FRUIT = [
  ['Figs', '1,101', '2,950'],
  ['Lemons', '16', '410'],
  ['Dates', '120', '305'],
];

describe.each(['grid', 'booktabs', 'none'] as const)('tables drawn with lines: %s', (lines) => {
  it('are told apart when one follows the other, each with its caption', () => {
    const sheet = new Sheet()
      .text('Table 1. Orchard')
      .table(FRUIT, { lines })
      .text('Kitchen garden', { bold: true })
      .table(HERBS, { lines });
    const { tables, paragraphs } = read(sheet.text('Source: the society'));
    expect(tables.map(textsOf)).toEqual([FRUIT, HERBS]);
    expect(tables.map(({ caption }) => caption)).toEqual(['Table 1. Orchard', 'Kitchen garden']);
    expect(paragraphs.map(({ text }) => text)).toEqual(['Table 1. Orchard', 'Kitchen garden', 'Source: the society']);
  });

  it('are told apart side by side', () => {
    const sheet = new Sheet().table(FRUIT, { lines }).at(300, 90).table(HERBS, { lines });
    expect(read(sheet).tables.map(textsOf)).toEqual([FRUIT, HERBS]);
  });

  it('leave out the column of text beside them', () => {
    const sheet = new Sheet().text(PROSE, { width: 220 }).at(320, 90).table(FRUIT, { lines });
    expect(read(sheet).tables.map(textsOf)).toEqual([FRUIT]);
  });

  it('go on from the page before, with its headers and caption', () => {
    const first = new Sheet().at(50, 680).text('Table 1. Orchard').table(FRUIT, { lines });
    const result = read(first, new Sheet(2).table(MORE_FRUIT, { lines, headerRows: 0 }));
    expect(result.tables[1]).toMatchObject({ continued: true, caption: 'Table 1. Orchard' });
    expect(cellWith(result, '410')?.columnHeaders).toEqual(['Yield']);
  });

  it('start anew on the next page after running text', () => {
    const result = read(new Sheet().table(FRUIT, { lines }).text(PROSE), new Sheet(2).table(FRUIT, { lines }));
    expect(result.tables.map(({ continued }) => continued)).toEqual([false, false]);
  });

  it('share the header of the part above a sentence that interrupts them', () => {
    const sheet = new Sheet()
      .table(FRUIT, { lines })
      .text('The following were grown under glass in the new house by the gate:');
    expect(cellWith(read(sheet.table(MORE_FRUIT, { lines, headerRows: 0 })), '16')?.columnHeaders).toEqual(['Trees']);
  });
});

it('takes in the rows under a header that alone is boxed', () => {
  const sheet = new Sheet().table(FRUIT);
  sheet.page.rules = sheet.page.rules.filter(({ y1 }) => y1 < 110);
  expect(read(sheet).tables.map(textsOf)).toEqual([FRUIT]);
});

it('takes in the labels beside values that alone are boxed', () => {
  const sheet = new Sheet().table(FRUIT);
  sheet.page.rules = sheet.page.rules.filter(({ x0 }) => x0 > 60);
  expect(read(sheet).tables.map(textsOf)).toEqual([FRUIT]);
});

it('keeps all columns of a wider table between two narrow ones', () => {
  const wide = [
    ['Herb', 'Beds', 'Bunches', 'Jars'],
    ['Mint', '4', '210', '9'],
    ['Sage', '2', '75', '8'],
  ];
  const sheet = new Sheet();
  for (const rows of [FRUIT, wide, FRUIT]) sheet.text('Harvest', { bold: true }).table(rows, { lines: 'rows' });
  expect(read(sheet).tables.map(textsOf)).toEqual([FRUIT, wide, FRUIT]);
});

it('reads past dotted leaders and typed rules', () => {
  const sheet = new Sheet();
  sheet.put('-'.repeat(40), 50, 100);
  for (const [row, [name, trees]] of FRUIT.slice(1).entries())
    sheet.put(`${name} ............ ${trees}`, 50, 112 + 12 * row);
  expect(read(sheet).tables.map(textsOf)).toEqual([
    [
      ['Apples', '120'],
      ['Pears', '35'],
      ['Plums', '18'],
    ],
  ]);
});

function scanned(rows: string[][]) {
  const sheet = new Sheet().table(rows);
  for (const word of wordsOf(sheet.page)) word.confidence = 0.6;
  return sheet;
}

it('reads a table from a poor scan', () => expect(read(scanned(FRUIT)).tables.map(textsOf)).toEqual([FRUIT]));

describe('no table is found in', () => {
  const listed = (marker: (index: number) => string, value?: (index: number) => string) => {
    const sheet = new Sheet();
    for (let index = 0; index < 6; index++) {
      sheet.put(marker(index), 50, 100 + 14 * index);
      sheet.put('Care of young trees', 90, 100 + 14 * index);
      if (value) sheet.put(value(index), 400, 100 + 14 * index);
    }
    return sheet;
  };
  const chart = () => {
    const sheet = new Sheet().rule(80, 100, 80, 250).rule(380, 100, 380, 250);
    for (let step = 0; step <= 5; step++)
      sheet.rule(80, 100 + 30 * step, 380, 100 + 30 * step).put(`${50 - 10 * step}`, 62, 96 + 30 * step);
    [42, 18, 31, 9].forEach((value, bar) => {
      const [x, y] = [110 + 70 * bar, 250 - 3 * value];
      sheet
        .rule(x, y, x, 250)
        .rule(x + 30, y, x + 30, 250)
        .rule(x, y, x + 30, y)
        .put(`${value}`, x + 9, y - 12);
      sheet.put(`Bed${bar}`, x + 4, 255);
    });
    return sheet;
  };

  it.each([
    ['running text', () => new Sheet().text(PROSE).text(PROSE)],
    ['narrow justified text', () => new Sheet().text(PROSE, { width: 110, justified: true })],
    ['columns of prose', () => new Sheet().text(PROSE, { width: 230 }).at(310, 90).text(PROSE, { width: 230 })],
    ['a bulleted list', () => listed(() => '•')],
    ['a numbered list', () => listed((index) => `${index + 1}.`)],
    [
      'a table of contents',
      () =>
        listed(
          (index) => `${index + 1}`,
          (index) => `${3 + 7 * index}`,
        ),
    ],
    ['a bar chart', chart],
    [
      'what OCR makes of a hatched picture',
      () =>
        scanned([
          ['++', '=|', 'ro'],
          ['o', '4:', '++'],
          ['~', '=', 'i'],
        ]),
    ],
    ['an empty page', () => new Sheet()],
  ])('%s', (_, sheet) => expect(read(sheet()).tables).toEqual([]));
});

describe('on any page', () => {
  const text = fc.constantFrom(
    '12.5',
    '3',
    '(7)',
    '-',
    '$',
    '•',
    '1.',
    '^1',
    '2020',
    'Apples',
    'and pears',
    'Table 2',
    'a long line of quite ordinary running text',
  );
  const place = fc.record({ x: fc.integer({ min: 0, max: 8 }), y: fc.integer({ min: 0, max: 24 }) });
  const stroke = fc.record({
    place,
    length: fc.integer({ min: 1, max: 24 }),
    kind: fc.constantFrom('across', 'down', 'shade'),
  });
  const sheets = fc
    .tuple(
      fc.array(fc.tuple(text, place, fc.boolean()), { maxLength: 90, size: 'max' }),
      fc.array(stroke, { maxLength: 25, size: 'max' }),
    )
    .map(([texts, strokes]) => {
      const sheet = new Sheet();
      for (const [words, { x, y }, bold] of texts) sheet.put(words, 54 + 40 * x, 92 + 6 * y, { bold });
      for (const { place, length, kind } of strokes) {
        const [x0, y0] = [50 + 40 * place.x, 90 + 6 * place.y];
        if (kind === 'shade') sheet.page.shades.push({ x0, y0, x1: x0 + 40 * length, y1: y0 + 12 });
        else sheet.rule(x0, y0, kind === 'across' ? x0 + 40 * length : x0, kind === 'down' ? y0 + 12 * length : y0);
      }
      return sheet;
    });

  it('every word is in exactly one cell or paragraph, and no cells overlap', async () => {
    let found = 0;
    await fc.assert(
      fc.property(sheets, (sheet) => {
        const { tables, paragraphs } = read(sheet);
        const words = [
          ...tables.flatMap(({ cells }) => cells.flatMap((cell) => cell.words)),
          ...paragraphs.flatMap(wordsOf),
        ];
        expect([words.length, new Set(words).size]).toEqual([wordsOf(sheet.page).length, wordsOf(sheet.page).length]);
        for (const { cells } of tables) {
          const slots = cells.flatMap(({ row, col, rowSpan, colSpan }) =>
            Array.from(
              { length: rowSpan * colSpan },
              (_, at) => `${row + Math.floor(at / colSpan)},${col + (at % colSpan)}`,
            ),
          );
          expect(new Set(slots).size).toBe(slots.length);
          expect(cells.filter(({ rowSpan, colSpan }) => rowSpan < 1 || colSpan < 1)).toEqual([]);
        }
        found += tables.length;
      }),
      { seed: 1, numRuns: 400 },
    );
    expect(found).toBeGreaterThan(50);
  });
});

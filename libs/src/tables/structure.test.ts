import { cellWith, layoutOf, PROSE, read, textsOf } from './testing/reading';
import { cellsIn, Sheet } from './testing/typeset';

const LINES = ['grid', 'rows', 'booktabs', 'columns', 'stripes', 'none'] as const;
const between = (rows: string[][], style = {}) => read(new Sheet().text(PROSE).table(rows, style).text(PROSE));

describe.each(LINES)('a table drawn with lines: %s', (lines) => {
  it.each(['top', 'middle', 'bottom'])('keeps wrapped cells whole when they are aligned at the %s', (verticalAlign) => {
    const rows = [
      ['Fruit', 'Trees in the orchard', 'Yield', 'Share'],
      ['Apples', '120', '4,310', '61%'],
      ['Pears and quinces grown along the southern wall', '35', '1,020', '14%'],
      ['Plums', '18', '', '9%'],
      ['Cherries', '22', '640', '16%'],
    ];
    const { tables } = between(rows, { lines, verticalAlign });
    expect(tables.map(({ cells }) => layoutOf(cells))).toEqual([cellsIn(rows)]);
  });

  it('gives each value its levels of headers, its label and its section', () => {
    const result = between(
      [
        ['', 'Spring', '<', 'Autumn', '<'],
        ['', 'Lowest', 'Highest', 'Lowest', 'Highest'],
        ['Valley', '<', '<', '<', '<'],
        ['Rain', '1.5', '2.5', '3.5', '4.5'],
        ['Snow', '5.5', '6.5', '7.5', '8.5'],
        ['Hills', '<', '<', '<', '<'],
        ['Rain', '9.5', '10.5', '11.5', '12.5'],
        ['Snow', '13.5', '14.5', '15.5', '16.5'],
      ],
      { lines, headerRows: 2 },
    );
    expect(result.tables.map(({ headerRows }) => headerRows)).toEqual([2]);
    expect(cellWith(result, '1.5')).toMatchObject({
      columnHeaders: ['Spring', 'Lowest'],
      rowHeaders: ['Rain'],
      section: 'Valley',
    });
    expect(cellWith(result, '16.5')).toMatchObject({
      columnHeaders: ['Autumn', 'Highest'],
      rowHeaders: ['Snow'],
      section: 'Hills',
    });
  });

  it.each(['top', 'middle'])('passes a label at the %s of its group on to all its rows', (verticalAlign) => {
    const result = between(
      [
        ['Farm', 'Crop', 'Acres', 'Tons'],
        ['North', 'Wheat', '11', '21'],
        ['^', 'Barley', '12', '22'],
        ['South', 'Wheat', '13', '23'],
        ['^', 'Barley', '14', '24'],
        ['^', 'Oats', '15', '25'],
      ],
      { lines, verticalAlign },
    );
    expect(['21', '22', '23', '25'].map((text) => cellWith(result, text)?.rowHeaders)).toEqual([
      ['North', 'Wheat'],
      ['North', 'Barley'],
      ['South', 'Wheat'],
      ['South', 'Oats'],
    ]);
  });

  it('reads cells of running text', () => {
    const rows = [
      ['Tool', 'Use'],
      ['Spade', 'Turns the soil in autumn and cuts the edges of beds and lawns'],
      ['Rake', 'Levels a seed bed'],
      ['Hoe', 'Cuts young weeds just below the surface on a dry and windy day'],
      ['Shears', 'Trims hedges'],
    ];
    expect(between(rows, { lines, align: 'left', wrapAt: [100, 160] }).tables.map(textsOf)).toEqual([rows]);
  });
});

it('parts figures that stand a space apart, but not their thousands', () => {
  const sheet = new Sheet();
  ['1,204 3,318', '2,511 4,007', '9,870 5,265'].forEach((figures, row) => {
    sheet.put('Item', 50, 100 + 13 * row);
    sheet.put(figures, 120, 100 + 13 * row);
    sheet.put('12 500', 220, 100 + 13 * row);
  });
  expect(textsOf(read(sheet).tables[0]!)[1]).toEqual(['Item', '2,511', '4,007', '12 500']);
});

it('keeps a footnote mark out of an amount and of the headers', () => {
  const result = between([
    ['Item', 'Cost ^2'],
    ['Nets', '320 ^1'],
    ['Ladder', '85'],
  ]);
  expect(cellWith(result, '320 ¹')?.columnHeaders).toEqual(['Cost']);
});

it('lets a value that is centred under two columns span them', () => {
  const result = between(
    [
      ['', 'Morning', 'Evening', 'Weekend'],
      ['Adults', '5.00', '6.00', '7.00'],
      ['Pupils', '3.00', '4.00', '4.50'],
      ['Dogs', '1.00', '<', '2.00'],
    ],
    { lines: 'rows', align: 'centre', padding: { x: 14, y: 3 } },
  );
  expect(cellWith(result, '1.00')?.columnHeaders).toEqual(['Morning', 'Evening']);
});

it('takes new headers from a row of names in the middle of a table', () => {
  const result = between([
    ['', 'Trees', 'Bushes'],
    ['Planted', '1', '2'],
    ['Felled', '3', '4'],
    ['Animals', '<', '<'],
    ['', 'Hens', 'Geese'],
    ['Bought', '5', '6'],
  ]);
  expect(cellWith(result, '4')?.columnHeaders).toEqual(['Bushes']);
  expect(cellWith(result, '6')).toMatchObject({ columnHeaders: ['Geese'], section: 'Animals' });
});

it('reads two values under their names', () => {
  const result = between(
    [
      ['Rent', 'Deposit'],
      ['31.50', '125.00'],
    ],
    { lines: 'stripes' },
  );
  expect(cellWith(result, '125.00')?.columnHeaders).toEqual(['Deposit']);
});

it('sees no header in a list of names and values', () => {
  const rows = [
    ['Term', '24 months'],
    ['Deposit', '80.00'],
    ['Notice', '3 months'],
  ];
  expect(between(rows, { lines: 'rows', headerRows: 0 }).tables).toMatchObject([{ headerRows: 0 }]);
});

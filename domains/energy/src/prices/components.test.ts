import type { Row } from '@artifusion/schemas/values/value';
import * as fc from 'fast-check';
import { domain, read } from '../testing/read';
import { typedSheet } from '../testing/typed-sheet';
import { priceFeatures } from './components';
import { MOST } from './size-limits';
import { rowText } from './testing/case';

const sheetWith = (rows: string) => `
# TalGas Komfort

Jahresverbrauch          Arbeitspreis ct/kWh       Grundpreis €/Jahr
                         netto      brutto         netto      brutto
bis 5.000 kWh            12,00      14,28          60,00      71,40
${rows}`;
const SOUND = sheetWith('ab 5.001 kWh             11,00      13,09          110,00     130,90');

describe.each(['layout-prices', 'table-prices'])('%s', (reader) => {
  const extract = (sheet: string, name: string) => read(reader, sheet, { name })!;

  test('fills every column of its rows, and shows where each amount stands', () => {
    const { value, evidence, confidence } = extract(SOUND, 'commodityPrices');
    const rows = value as Row[];

    expect(rows.map(rowText)).toEqual(['12.00/14.28 0-5000', '11.00/13.09 5001-100000']);
    expect(Object.keys(rows[0]!)).toEqual(
      domain.fields.find(({ name }) => name === 'commodityPrices')!.columns.map(({ name }) => name),
    );
    expect(evidence.map(({ text }) => text)).toEqual(['12,00', '14,28', '11,00', '13,09']);
    expect(confidence).toBeGreaterThan(0.9);
    expect(extract(SOUND, 'productNames')).toMatchObject({
      value: ['TalGas Komfort'],
      evidence: [{ text: 'TalGas Komfort' }],
    });
  });

  test.each([
    ['a gap between bands', 'ab 8.001 kWh             11,00      13,09          110,00     130,90'],
    ['a gross price that VAT does not explain', 'ab 5.001 kWh             11,00      13,90          110,00     130,90'],
    ['a net price without its gross price', 'ab 5.001 kWh             11,00                     110,00     130,90'],
    ['two prices for one band', 'bis 5.000 kWh            11,00      13,09          110,00     130,90'],
    ['a price that no supplier asks', 'ab 5.001 kWh             110,00     130,90         110,00     130,90'],
  ])('doubts %s', (_doubt, row) => {
    expect(extract(sheetWith(row), 'commodityPrices').confidence).toBeLessThan(0.65);
  });

  test.each([
    ['amounts', 'ab 5.001 kWh             11,00      13,09          110,00     130,90\n'.repeat(MOST.amounts / 4)],
    ['round sums', `Zuschlag                 ${'1 € '.repeat(MOST.amounts)}`],
    ['cells in a row', `${'Stufe      '.repeat(MOST.cellsInRow)}1,00\n`.repeat(3)],
  ])('gives no prices and little confidence for a document with more %s than a price sheet has', (_limit, rows) => {
    const { value, confidence } = extract(sheetWith(rows), 'commodityPrices');
    expect(value).toEqual([]);
    expect(confidence).toBeLessThan(0.2);
  });

  test('makes up no amount, whatever the arrangement of words', async () => {
    const piece = fc.constantFrom(
      ...[
        'Arbeitspreis',
        'Grundpreis',
        'netto',
        'brutto',
        'HT / NT',
        'ct/kWh',
        '€/Jahr',
        'bis 4.000 kWh',
        'bisher',
        'TalStrom',
        'Wandler',
      ],
      ...[
        '30,00',
        '35,70',
        '(25,00)',
        '119,00',
        '100,00',
        '–',
        'Wir berechnen für Sie',
        '  ',
        '     ',
        '\n',
        '\n',
        '\n## ',
      ],
    );
    await fc.assert(
      fc.property(
        fc.array(piece, { maxLength: 80, size: 'max' }),
        fc.constantFrom('commodityPrices', 'basicPrices'),
        (pieces, field) => {
          const sheet = pieces.join(' ');
          const amounts = (extract(sheet, field).value as Row[]).flatMap(({ net, gross }) =>
            [net ?? [], gross ?? []].flat(),
          );
          expect(amounts.filter((amount) => !sheet.includes(amount.replace('.', ',')))).toEqual([]);
        },
      ),
      { seed: 11, numRuns: 200 },
    );
  });
});

test('the detector answers every feature that it declares', () => {
  const document = typedSheet(SOUND);
  const found = priceFeatures.features.filter(
    (feature) => (priceFeatures.run(document, { domain, feature, progress() {} }) as { value: boolean }).value,
  );
  expect(found).toEqual([
    'HAS_TABLES',
    'HAS_EXACTLY_ONE_PRODUCT',
    'HAS_GROSS_PRICES',
    'HAS_NET_PRICES',
    'HAS_STAGGERED_PRODUCTS',
  ]);
});

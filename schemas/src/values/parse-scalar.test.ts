import * as fc from 'fast-check';
import { SCALAR_TYPES, type ScalarType } from '../domain/domain';
import { formatScalar, parseScalar } from './parse-scalar';

const column = (type: ScalarType) => ({ type, values: ['gas', 'Wärme'] });
const locales = fc.constantFrom('de-DE', 'en-US', 'en-GB', 'de-CH', 'fr-FR', 'sv-SE');

test.each<[string, ScalarType, string, string]>([
  ['1.234,50 €', 'decimal', 'de-DE', '1234.50'],
  ['1.234,50', 'decimal', 'en-US', '1234.50'],
  ['27.80', 'decimal', 'de-DE', '27.80'],
  ['33,919', 'decimal', 'de-DE', '33.919'],
  ['$1,234', 'decimal', 'en-US', '1234'],
  ['($5.00)', 'decimal', 'en-US', '-5.00'],
  ["CHF 1'200.-", 'decimal', 'de-CH', '1200'],
  ['1 234,5', 'decimal', 'fr-FR', '1234.5'],
  ['2025-03-01 00:00:00', 'date', 'de-DE', '2025-03-01'],
  ['3/1/25 12:00 AM', 'date', 'en-US', '2025-03-01'],
  ['01.03.2025', 'date', 'en-US', '2025-03-01'],
  ['1. März 2025', 'date', 'de-DE', '2025-03-01'],
  ['Two Years', 'duration', 'en-US', '2 years'],
  [' WÄRME ', 'enum', 'de-DE', 'Wärme'],
  ['007\0', 'id', 'en-US', '007'],
  ['03/04/2025', 'date', 'fr-FR', '2025-04-03'],
  ['21/03/2025', 'date', 'de-DE', '2025-03-21'],
])('reads %s as a %s in %s', (text, type, locale, value) =>
  expect(parseScalar(text, column(type), locale)).toEqual({ value }),
);

test.each<[string, ScalarType, string, string]>([
  ['1.234', 'decimal', 'de-DE', '"1.234" is ambiguous: write 1234 or 1,234'],
  ['12 or 13', 'decimal', 'de-DE', '"12 or 13" is not a decimal: write it like 1234,50'],
  ['31/01/2025', 'date', 'en-US', '"31/01/2025" is no date with the month first: write 2025-01-31'],
  ['2025-02-30', 'date', 'de-DE', '"2025-02-30" is not a date: write it like 31.01.2025'],
  ['2025-02-03T23:00:00Z', 'date', 'en-US', '"2025-02-03T23:00:00Z" is not a date: write it like 01/31/2025'],
  ['03/04/2025', 'date', 'de-DE', '"03/04/2025" is ambiguous: write 2025-04-03 or 2025-03-04'],
  ['4,00123E+14', 'id', 'de-DE', '"4,00123E+14" is an id that a spreadsheet has shortened: format its column as text'],
  ['oil', 'enum', 'en-US', '"oil" is not one of gas, Wärme'],
])('refuses %s as a %s in %s', (text, type, locale, cause) =>
  expect(parseScalar(text, column(type), locale)).toEqual({ cause }),
);

test('reads back what it formats', async () => {
  const decimals = fc.stringMatching(/^-?(0|[1-9]\d{0,8})(\.\d{1,4})?$/).map((value) => ['decimal', value] as const);
  const dates = fc
    .date({ min: new Date('1900-01-01'), max: new Date('2199-12-31'), noInvalidDate: true })
    .map((date) => ['date', date.toISOString().slice(0, 10)] as const);
  await fc.assert(
    fc.property(fc.oneof(decimals, dates), locales, ([type, value], locale) => {
      expect(parseScalar(formatScalar(value, column(type), locale), column(type), locale)).toEqual({ value });
    }),
    { seed: 2, numRuns: 2000 },
  );
});

test('answers any text with a value or a cause', async () => {
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[-\d.,/ €()]{0,12}$/));
  await fc.assert(
    fc.property(texts, fc.constantFrom(...SCALAR_TYPES), locales, (text, type, locale) => {
      expect(Object.values(parseScalar(text, column(type), locale))).toEqual([expect.stringMatching(/\S/)]);
    }),
    { seed: 3, numRuns: 2000 },
  );
});

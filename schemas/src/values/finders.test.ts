import * as fc from 'fast-check';
import { findDates } from './dates';
import { findDecimals } from './decimals';
import { findDurations } from './durations';

const values = (matches: { value: string }[]) => matches.map((match) => match.value);

test.each([
  ['27,80 ct/kWh und 1.234,50 €', 'de-DE', ['27.80', '1234.50']],
  ['bis 10.000 kWh, ab 100 000 kWh', 'de-DE', ['10000', '100000']],
  ['Stufe 1 250,00', 'de-DE', ['1', '250.00']],
  ['0-500 und −0,25 oder 33,919', 'de-DE', ['0', '500', '-0.25', '33.919']],
  ['ab 01.02.2025 nur 0.125', 'de-DE', ['0.125']],
  ['$1,234 or -$5.00, RM8.50 and .75.', 'en-US', ['1234', '-5.00', '8.50', '0.75']],
  ['1,234,567.89 but not 1,2,3', 'en-US', ['1234567.89']],
])('decimals in %s', (text, locale, expected) => expect(values(findDecimals(text, locale))).toEqual(expected));

test.each([
  ['gültig ab 1. März 2025 bis 31.12.25.', 'de-DE', ['2025-03-01', '2025-12-31']],
  ['01.01.2025-30.06.2025', 'de-DE', ['2025-01-01', '2025-06-30']],
  ['03/04/20-03/10/20', 'en-US', ['2020-03-04', '2020-03-10']],
  ['03/04/99 and 12/25/2018 10:15', 'en-GB', ['1999-04-03', '2018-12-25']],
  ['this 2nd day of June, 2011', 'en-US', ['2011-06-02']],
  ['the twenty-first day of May 2004', 'en-US', ['2004-05-21']],
  ['clause 4 March 15, 2012', 'en-US', ['2012-03-15']],
  ['Sept. 9th, 2001, Feb03/21, 07-AUG-19', 'en-US', ['2001-09-09', '2021-02-03', '2019-08-07']],
  ['2024-02-29T10:00 but not 2023-02-29 or May 2020', 'en-US', ['2024-02-29']],
])('dates in %s', (text, locale, expected) => expect(values(findDates(text, locale))).toEqual(expected));

test.each([
  ['for three (3) years or a one-year term', ['3 years', '1 year']],
  ['twenty-four (24) months, 30 calendar days', ['24 months', '30 days']],
  ['one hundred and eighty days', ['180 days']],
  ['until the second (2nd) anniversary', ['2 years']],
  ['vierundzwanzig Monate, einem Jahr, 1,5 Jahre', ['24 months', '1 year', '1.5 years']],
  ['someone years ago', []],
])('durations in %s', (text, expected) => expect(values(findDurations(text))).toEqual(expected));

describe.each([findDecimals, findDates, findDurations])('%p', (find) => {
  const pieces = [...'0129.,-/ ()$', '12', '2020', '000', 'May', 'one', 'years', 'th', 'first', '\u00a0'];

  test('gives ordered matches inside any text', async () => {
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));
    await fc.assert(
      fc.property(texts, (text) => {
        let end = 0;
        for (const match of find(text, 'en-US')) {
          expect(match.start >= end && match.end > match.start && match.end <= text.length).toBe(true);
          expect(match.value).toMatch(/^(-?\d+(\.\d+)?( [a-z]+)?|\d{4}-\d\d-\d\d)$/);
          end = match.end;
        }
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  // A pattern that backtracks without bound would never return from these.
  test.each(['1', '1.', '1,1', ' ', '-', 'one-', '(', '.0'])('finds nothing in a long run of "%s"', (piece) =>
    expect(find(`year May ${piece.repeat(100_000)}`, 'de-DE')).toEqual([]),
  );
});

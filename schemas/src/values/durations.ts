import { matchesOf, withoutOverlaps, type Match } from './match';
import { CARDINAL, numberOf, ORDINAL } from './number-words';

const UNITS = Object.entries({
  year: 'years?|yrs?|jahr(?:e[ns]?)?',
  month: 'months?|monat(?:e[ns]?|s)?',
  week: 'weeks?|wochen?',
  day: 'days?|(?:kalender|werk|arbeits)?tag(?:e[ns]?)?',
  hour: 'hours?|stunden?',
}).map(([name, spellings]) => ({ name, spellings, pattern: new RegExp(`^(?:${spellings})$`, 'i') }));

const DIGITS = String.raw`\d{1,4}(?:[.,]\d{1,2})?`;
const START = String.raw`(?<![a-zäöü]|\d[.,]?)`;
const UNIT = `(${UNITS.map((unit) => unit.spellings).join('|')})(?![a-zäöü])`;
const REPEATED = String.raw`(?:[\s-]?\(\s?[a-z\d -]{1,24}\))?`;
const KIND = String.raw`(?:(?:calendar|business|working|consecutive|full)\s)?`;

const HAS_UNIT = new RegExp(`${UNIT}|anniversary`, 'i');
const COUNTED = new RegExp(String.raw`${START}(${DIGITS}|${CARDINAL})${REPEATED}\)?[\s-]{0,2}${KIND}${UNIT}`, 'gi');
const ANNIVERSARY = new RegExp(
  String.raw`${START}(\d{1,2}(?:st|nd|rd|th)|${ORDINAL})${REPEATED}\s(?:(?:year|annual)\s)?anniversary`,
  'gi',
);

const durationOf = (count: number, unit: string): string => `${count} ${unit}${count === 1 ? '' : 's'}`;

/** Periods in English or German, in the unit that is printed: "three (3) years" and "third anniversary" are "3 years". */
export function findDurations(text: string, _locale?: string): Match[] {
  if (!HAS_UNIT.test(text)) return [];
  return withoutOverlaps([
    ...matchesOf(text, COUNTED, ([, count = '', printed = '']) => {
      const unit = UNITS.find(({ pattern }) => pattern.test(printed));
      return unit ? durationOf(numberOf(count), unit.name) : null;
    }),
    ...matchesOf(text, ANNIVERSARY, ([, count = '']) => durationOf(numberOf(count), 'year')),
  ]);
}

import { conventionsOf } from './locale';
import { matchesOf, withoutOverlaps, type Match } from './match';
import { numberOf, ORDINAL } from './number-words';

const MONTH_NAMES = [
  'january|januar|jänner|jan',
  'february|februar|feber|febr|feb',
  'march|märz|maerz|mär|mrz|mar',
  'april|apr',
  'may|mai',
  'june|juni|jun',
  'july|juli|jul',
  'august|aug',
  'september|sept|sep',
  'october|oktober|oct|okt',
  'november|nov',
  'december|dezember|dec|dez',
];
const MONTHS = new Map(MONTH_NAMES.flatMap((names, index) => names.split('|').map((name) => [name, index + 1])));

/** As in POSIX: 69 is 1969, and 68 is 2068. */
const FIRST_SHORT_YEAR = 69;

const MONTH = String.raw`(${MONTH_NAMES.join('|')})(?![a-zäöü])\.?`;
const DAY = String.raw`(\d{1,2}(?!\d)(?:\s?(?:st|nd|rd|th))?|${ORDINAL})`;
const FULL_YEAR = String.raw`(?:19|2[01])\d\d`;
// Two digits before a colon are an hour.
const YEAR = String.raw`(${FULL_YEAR}(?!\d)|\d\d(?![.:,]?\d))`;
const GAP = String.raw`[\s,_/'’-]{0,4}`;

const HAS_MONTH_NAME = new RegExp(MONTH, 'i');
const YEAR_FIRST = new RegExp(String.raw`(?<!\d[./]?)(${FULL_YEAR})([-./])(\d{1,2})\2(\d{1,2})(?!\d)`, 'g');
const YEAR_LAST = new RegExp(String.raw`(?<!\d[.,]?)(\d{1,2}) ?([-./]) ?(\d{1,2}) ?\2 ?${YEAR}`, 'g');
const DAY_THEN_NAME = new RegExp(
  String.raw`(?<![a-z]|\d[.,/:]?)${DAY}\.?${GAP}(?:day\s{1,2})?(?:of\s{1,2})?${MONTH}${GAP}${YEAR}(?!, ?${FULL_YEAR})`,
  'gi',
);
const NAME_THEN_DAY = new RegExp(String.raw`(?<![a-zäöü])${MONTH}${GAP}${DAY}\.?${GAP}${YEAR}`, 'gi');

/** Null where the calendar has no such day. */
export function isoDate(printedYear: string, month: number, day: number): string | null {
  const short = Number(printedYear);
  const year = printedYear.length > 2 ? short : short + (short < FIRST_SHORT_YEAR ? 2000 : 1900);
  if (!(month >= 1 && month <= 12 && day >= 1)) return null;
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 10) : null;
}

const named = (year = '', month = '', day = ''): string | null =>
  isoDate(year, MONTHS.get(month.toLowerCase()) ?? 0, numberOf(day));

/** Full dates as ISO text. Day and month stand in the locale's order, unless only the other order gives a date. */
export function findDates(text: string, locale: string): Match[] {
  if (!/\d\d/.test(text)) return [];
  const { monthFirst } = conventionsOf(locale);
  const matches = [
    ...matchesOf(text, YEAR_FIRST, ([, year = '', , month, day]) => isoDate(year, Number(month), Number(day))),
    ...matchesOf(text, YEAR_LAST, ([, first, , second, year = '']) => {
      const [month, day] = monthFirst ? [Number(first), Number(second)] : [Number(second), Number(first)];
      return isoDate(year, month, day) ?? isoDate(year, day, month);
    }),
  ];
  if (!HAS_MONTH_NAME.test(text)) return withoutOverlaps(matches);
  return withoutOverlaps([
    ...matches,
    ...matchesOf(text, DAY_THEN_NAME, ([, day, month, year]) => named(year, month, day)),
    ...matchesOf(text, NAME_THEN_DAY, ([, month, day, year]) => named(year, month, day)),
  ]);
}

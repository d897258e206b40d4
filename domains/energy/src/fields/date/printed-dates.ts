import { findDates } from '@artifusion/schemas/values/dates';
import { withoutOverlaps, type Match } from '@artifusion/schemas/values/match';
import { everyMatch } from '../../text/patterns';
import type { Passage } from '../passage';

export interface PrintedDate extends Match {
  /** "Januar 2025" or "01/2025", read as the first of that month. */
  lacksDay: boolean;
}

const LOCALE = 'de-DE';
const MONTH_AND_YEAR = /(?<![\d./\p{L}])(\p{L}{3,9}\.? |\d\d?[./])(20\d\d)(?!\d)/gu;

/** "01.01. bis 31.12.2026" prints its year once. */
const START_OF_PERIOD =
  /(?<![\d.])\d\d?\.(?:\d\d?\.| \p{L}{3,9})(?= ?(?:bis(?: zum)?|[-–]) ?\d\d?\.(?:\d\d?\.| \p{L}{3,9} )(20\d\d))/gu;

export function datesIn({ text }: Passage): PrintedDate[] {
  if (!/20\d\d|\d[.,] ?\d\d?[.,] ?\d\d/.test(text)) return [];
  // OCR takes the points of a date for commas, and its zeros and ones for letters.
  const mended = text.replace(/\b[\dOIl]{2}[.,][\dOIl]{2}[.,]2[0O][\dOIl]{2}\b/g, (date) =>
    date.replaceAll(',', '.').replaceAll('O', '0').replace(/[Il]/g, '1'),
  );
  const full = findDates(mended, LOCALE).map((date) => ({ ...date, lacksDay: false }));
  const monthly = everyMatch(mended, MONTH_AND_YEAR).flatMap(({ 0: printed, 1: month = '', 2: year, index }) =>
    findDates(`1.${month.replace('/', '.')}${year}`, LOCALE).map(({ value }) => ({
      start: index,
      end: index + printed.length,
      value,
      lacksDay: true,
    })),
  );
  const periods = everyMatch(mended, START_OF_PERIOD).flatMap(({ 0: printed, 1: year, index }) =>
    findDates(`${printed} ${year}`, LOCALE).map(({ value }) => ({
      start: index,
      end: index + printed.length,
      value,
      lacksDay: false,
    })),
  );
  return withoutOverlaps([...full, ...monthly, ...periods]) as PrintedDate[];
}

/** Prices change on the first of a month, with few exceptions. */
export const startsMonth = ({ value, lacksDay }: PrintedDate): boolean => !lacksDay && value.endsWith('-01');

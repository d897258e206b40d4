import { findDates } from '@artifusion/schemas/values/dates';
import { withoutOverlaps, type Match } from '@artifusion/schemas/values/match';
import { everyMatch } from '../../text/patterns';
import type { Passage } from '../passage';

export interface PrintedDate extends Match {
  /** "Januar 2025" or "01/2025", read as the first of that month. */
  lacksDay: boolean;
}

const LOCALE = 'de-DE';
const MONTH_AND_YEAR = /(?<![\d./\p{L}])(?:\p{L}{3,9}\.? |\d\d?[./])20\d\d(?!\d)/gu;

/** "01.01. bis 31.12.2026" prints its year once. */
const START_OF_PERIOD =
  /(?<![\d.])\d\d?\.(?:\d\d?\.| \p{L}{3,9})(?= ?(?:bis(?: zum)?|[-–]) ?\d\d?\.(?:\d\d?\.| \p{L}{3,9} )(20\d\d))/gu;

export function datesIn({ text }: Passage): PrintedDate[] {
  if (!/20\d\d|\d[.,] ?\d\d?[.,] ?\d\d/.test(text)) return [];
  // OCR takes the points of a date for commas, and its zeros and ones for letters.
  const mended = text.replace(/\b[\dOIl]{2}[.,][\dOIl]{2}[.,]2[0O][\dOIl]{2}\b/g, (date) =>
    date.replaceAll(',', '.').replaceAll('O', '0').replace(/[Il]/g, '1'),
  );
  const dates = findDates(mended, LOCALE).map(({ start, end, value }) => ({ start, end, value, lacksDay: false }));
  const fullEnds = new Set(dates.map(({ end }) => end));
  const addCompleted = (part: RegExpExecArray, completed: string, lacksDay: boolean): void => {
    const end = part.index + part[0].length;
    if (fullEnds.has(end)) return;
    for (const { value } of findDates(completed, LOCALE)) dates.push({ start: part.index, end, value, lacksDay });
  };
  for (const part of everyMatch(mended, MONTH_AND_YEAR)) addCompleted(part, `1.${part[0].replace('/', '.')}`, true);
  for (const part of everyMatch(mended, START_OF_PERIOD)) addCompleted(part, `${part[0]} ${part[1]}`, false);
  return withoutOverlaps(dates) as PrintedDate[];
}

/** Prices change on the first of a month, with few exceptions. */
export const startsMonth = ({ value, lacksDay }: PrintedDate): boolean => !lacksDay && value.endsWith('-01');

import { fold } from '../../text/fold';
import { anyOf, everyMatch, meaningsIn } from '../../text/patterns';
import { RATES, type Rate } from './vocabulary';

const TIME = String.raw`(\d{1,2})(?:[:.]([0-5]\d))?`;
const UNTIL =
  '(?: abends| nachts| morgens)? ?(?:-|bis|und)(?: (?:zum|morgens|folgetag|um|endet|am|nachsten|tag|darauf)){0,4} ?';
const WINDOW = new RegExp(String.raw`(?<![\d.,:])${TIME} ?(uhr|h\b)?${UNTIL}${TIME}(?![\d,]|\.\d) ?(uhr|h\b)?`, 'g');
const EVERY_DAY = /mo(?:ntags?)?\.? ?(?:-|bis) ?so(?:nntags?)?\b|auch (?:an|am) [^.;]*|auch \w+tags\b/g;
/** "22 bis 24 Uhr und 0 bis 6 Uhr" is one window. */
const SPLIT_AT_MIDNIGHT = /\b24(?:[:.]00)?(?: uhr)? (?:und|sowie) (?:von )?00?(?:[:.]00)?(?: uhr)? ?(?:-|bis) ?/;
const SOME_DAYS = anyOf(
  /montag|freitag|samstag|sonnabend|sonn(?:tag|-)|feiertag|wochenend|werktag|\b(?:mo|sa)\b|sommer(?!zeit)|winter(?!zeit)|oktober bis|april bis/,
);
const OTHER_TIMES = /sperr|offnungs|erreich|telefon|sprechzeit|storung|notdienst|bereitschaft/;

interface Window {
  hours: string;
  rate: Rate;
  end: number;
}

const clock = (hour = '', minute = '00'): string => `${hour.padStart(2, '0')}:${minute}`;

/** A cell such as "22.00 – 06.00", whose unit stands in the header. */
export const BARE_WINDOW = /^[0-2]?\d\.[03]0 ?[-–] ?[0-2]?\d\.[03]0$/;

/** Windows that run through the small hours are off-peak. */
export function windowsIn(folded: string): Window[] {
  if (BARE_WINDOW.test(folded)) return windowsIn(`${folded} uhr`);
  if (!/uhr|\d:\d\d|\d ?h\b/.test(folded)) return [];
  return everyMatch(folded, WINDOW).flatMap((match) => {
    const [printed, fromHour, fromMinute, unit, toHour, toMinute, lastUnit] = match;
    const from = Number(fromHour);
    const to = Number(toHour);
    if (from > 24 || to > 24 || to - from === 24 || !(unit || lastUnit || printed.includes(':'))) return [];
    const rate = from > to || from < 3 ? 'off-peak' : 'peak';
    return {
      hours: `${clock(fromHour, fromMinute)}-${clock(toHour, toMinute)}`,
      rate,
      end: match.index + printed.length,
    };
  });
}

/** What a text says about the off-peak time: its one daily window, null where that varies, undefined for nothing. */
export function offPeakHoursIn(text: string): string | null | undefined {
  const folded = fold(text).replaceAll('°°', ':00').replace(EVERY_DAY, '').replace(SPLIT_AT_MIDNIGHT, '');
  const windows = windowsIn(folded);
  const nights = new Set(windows.filter(({ rate }) => rate === 'off-peak').map(({ hours }) => hours));
  if (nights.size === 0) return undefined;
  const secondWindow = windows.some(
    ({ rate, end }) => rate === 'off-peak' && /^\W*(?:und|sowie) (?:von )?\d/.test(folded.slice(end)),
  );
  return nights.size > 1 || secondWindow || SOME_DAYS.test(folded) ? null : [...nights][0];
}

export function speaksOfOtherTimes(text: string): boolean {
  const folded = fold(text);
  return OTHER_TIMES.test(folded) && !meaningsIn(folded, RATES).includes('off-peak');
}

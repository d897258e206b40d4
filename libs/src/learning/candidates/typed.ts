import { canonicalScalar } from '@artifusion/schemas/values/compare';
import { findDates } from '@artifusion/schemas/values/dates';
import { findDecimals } from '@artifusion/schemas/values/decimals';
import { findDurations } from '@artifusion/schemas/values/durations';
import { matchesOf, type Match } from '@artifusion/schemas/values/match';
import { gather } from '../../lists/lists';
import { oncePer } from '../once-per';
import { doubtOf, spanAt, type Tokens } from '../tokens';
import type { Mention } from './candidate';
import { findTornAmounts, findTornCodes, findWornDates, isMisread } from './misread';

export const TYPED = ['decimal', 'date', 'duration', 'id'] as const;
export type Typed = (typeof TYPED)[number];

const CODE = /(?<![\p{L}\d])(?=[\p{L}_/.-]{0,20}\d)[\p{L}\d](?:[\p{L}\d_/.,-]{1,40}[\p{L}\d])(?![\p{L}\d])/gu;
const AMOUNT_OR_DATE = /^\d{1,3}(?:[\d,.]*[.,]\d\d|,\d{3})$|\d\d?[/.]\d\d?[/.]\d\d/;

/** Words with a digit in them. Where a slash or a dot joins two, as in "No.12/345", each counts as well. */
function findCodes(text: string): Match[] {
  return gather(
    matchesOf(text, CODE, (match) => match[0]),
    (whole) => {
      if (AMOUNT_OR_DATE.test(whole.value)) return [];
      if (!/[/.,]/.test(whole.value)) return [whole];
      const parts = matchesOf(whole.value, /[^/.,]{4,}/g, ([part]) => part).filter(({ value }) => /\d/.test(value));
      return [
        whole,
        ...parts.map(({ start, end, value }) => ({ start: whole.start + start, end: whole.start + end, value })),
      ];
    },
  );
}

export const FINDERS = { decimal: findDecimals, date: findDates, duration: findDurations, id: findCodes };

/** What else a type's values look like after OCR. */
const MISREAD_FINDERS = { decimal: findTornAmounts, date: findWornDates, duration: () => [], id: findTornCodes };

function findMentions(document: Tokens, type: Typed, locale: string): Mention[] {
  const { tokens, text } = document;
  const misread = isMisread(document);
  const clean = FINDERS[type](text, locale);
  const cleanEnds = new Map(misread ? clean.map(({ start, end }) => [start, end]) : []);
  const guessed = misread
    ? MISREAD_FINDERS[type](text, locale).filter(({ start, end }) => (cleanEnds.get(start) ?? 0) < end)
    : [];
  const placed = (matches: Match[], guess: number): Mention[] =>
    gather(matches, ({ start, end, value }) => {
      const { from, to } = spanAt(document, start, end);
      if (type !== 'decimal') return [{ from, to, value, guess }];
      // Part of a date or a time is no amount.
      if (tokens[from]!.start < start || tokens[to - 1]!.end > end) return [];
      // Faint print loses its decimal marks: "2682" may be 26.82.
      const lostMark = doubtOf(document, { from, to }) > 0 && /^-?\d{3,6}$/.test(text.slice(start, end));
      return [
        { from, to, value, guess },
        ...(lostMark ? [{ from, to, value: (Number(value) / 100).toFixed(2), guess: 1 }] : []),
      ];
    });
  return [...placed(clean, 0), ...placed(guessed, 1)].sort((a, b) => a.from - b.from);
}

/** Every value of a type in a document, in reading order. */
export const mentionsOf = (document: Tokens, type: Typed, locale: string): Mention[] =>
  oncePer(document, `mentions ${type} ${locale}`, () => findMentions(document, type, locale));

export const sameKey = (type: Typed, value: string): string =>
  type === 'decimal' || type === 'id' ? canonicalScalar(type, value) : value;

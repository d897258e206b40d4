import { canonicalScalar } from '@artifusion/schemas/values/compare';
import { findDates } from '@artifusion/schemas/values/dates';
import { findDecimals } from '@artifusion/schemas/values/decimals';
import { findDurations } from '@artifusion/schemas/values/durations';
import { matchesOf, type Match } from '@artifusion/schemas/values/match';
import { oncePer } from '../once-per';
import { spanAt, type Tokens } from '../tokens';
import type { Mention } from './candidate';
import { isMisread, withAmountsMended, withDatesMended } from './misread';

export const TYPED = ['decimal', 'date', 'duration', 'id'] as const;
export type Typed = (typeof TYPED)[number];

const CODE = /(?<![\p{L}\d])(?=[\p{L}_/.-]{0,20}\d)[\p{L}\d](?:[\p{L}\d_/.,-]{1,40}[\p{L}\d])(?![\p{L}\d])/gu;
const AMOUNT_OR_DATE = /^\d{1,3}(?:[\d,.]*[.,]\d\d|,\d{3})$|\d\d?[/.]\d\d?[/.]\d\d/;

/** Words with a digit in them. Where a slash or a dot joins two, as in "No.12/345", each counts as well. */
function findCodes(text: string): Match[] {
  return matchesOf(text, CODE, ([code]) => code).flatMap((whole) => {
    if (AMOUNT_OR_DATE.test(whole.value)) return [];
    if (!/[/.,]/.test(whole.value)) return [whole];
    const parts = matchesOf(whole.value, /[^/.,]{4,}/g, ([part]) => part).filter(({ value }) => /\d/.test(value));
    return [
      whole,
      ...parts.map(({ start, end, value }) => ({ start: whole.start + start, end: whole.start + end, value })),
    ];
  });
}

/** OCR may tear a number apart: "1 16870". */
const findTornCodes = (text: string): Match[] =>
  matchesOf(text, /(?<![\p{L}\d.,/:-])\d{1,8}(?: |['’,]{1,2})\d{1,8}(?![\p{L}\d.,/:-])/gu, ([torn]) =>
    torn.length > 4 ? torn.replace(/\D/g, '') : null,
  );

type Find = (text: string, locale: string) => Match[];

export const FINDERS: Record<Typed, { clean: Find; misread: Find }> = {
  decimal: { clean: findDecimals, misread: (text, locale) => findDecimals(withAmountsMended(text), locale) },
  date: { clean: findDates, misread: (text, locale) => findDates(withDatesMended(text), locale) },
  duration: { clean: findDurations, misread: findDurations },
  id: {
    clean: findCodes,
    misread: (text) => [...findTornCodes(text), ...findCodes(text)].sort((a, b) => a.start - b.start),
  },
};

function findMentions(document: Tokens, type: Typed, locale: string): Mention[] {
  const { tokens, text } = document;
  return FINDERS[type][isMisread(document) ? 'misread' : 'clean'](text, locale).flatMap(({ start, end, value }) => {
    const { from, to } = spanAt(document, start, end);
    // Part of a date or a time is no amount.
    const partial = type === 'decimal' && (tokens[from]!.start < start || tokens[to - 1]!.end > end);
    return partial ? [] : [{ from, to, value }];
  });
}

/** Every value of a type in a document, in reading order. */
export const mentionsOf = (document: Tokens, type: Typed, locale: string): Mention[] =>
  oncePer(document, `mentions ${type} ${locale}`, () => findMentions(document, type, locale));

export const sameKey = (type: Typed, value: string): string =>
  type === 'decimal' || type === 'id' ? canonicalScalar(type, value) : value;

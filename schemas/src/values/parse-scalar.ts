import type { Column, ScalarType } from '../domain/domain';
import { findDates, isoDate } from './dates';
import { readDigits, readsBothWays } from './decimals';
import { findDurations } from './durations';
import { conventionsOf } from './locale';
import type { Match } from './match';

export type Parsed = { value: string } | { cause: string };
type Typed = Pick<Column, 'type' | 'values'>;

/** No amount, date or duration is longer, and a message need not repeat more. */
const LONGEST_TYPED_VALUE = 80;

const CURRENCY = String.raw`(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3}|RM|[Ee]uro?|Fr\.)`;
const AMOUNT = new RegExp(
  String.raw`^([-+]?) ?(?:${CURRENCY} ?)?([-+]?) ?(\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d+)?|[.,]?\d+(?:[.,]\d+)*)(?:[.,]--?)?(-?)(?: ?${CURRENCY})?$`,
  'u',
);
const MIDNIGHT = /(?:T|,? )(?:0?0:00(?::00(?:\.0+)?)?(?:Z|[+-]\d\d:?\d\d)?|12:00(?::00)? ?AM)$/i;

const quoted = (text: string): string =>
  JSON.stringify(text.length > LONGEST_TYPED_VALUE ? `${text.slice(0, LONGEST_TYPED_VALUE)}…` : text);

function wholeMatch(text: string, [match]: Match[]): string | null {
  return match?.start === 0 && match.end === text.length ? match.value : null;
}

function parseDecimal(text: string, locale: string): Parsed | null {
  const { decimalMark } = conventionsOf(locale);
  const signed = text.replace(/[−–]/g, '-').replace(/^\((.*)\)$/, '-$1');
  const [, before = '', after = '', printed, trailing = ''] = AMOUNT.exec(signed) ?? [];
  const sign = before + after + trailing;
  if (printed === undefined || sign.length > 1) return null;
  const digits = printed.replace(/[ '’]/g, '');
  // Results show amounts with a dot in every locale, so a dot may be either.
  if (decimalMark === ',' && digits.includes('.') && readsBothWays(digits))
    return { cause: `${quoted(text)} is ambiguous: write ${digits.replace('.', '')} or ${digits.replace('.', ',')}` };
  const value = readDigits(digits, decimalMark);
  return value === null ? null : { value: sign === '-' ? `-${value}` : value };
}

function parseDate(text: string, locale: string): Parsed | null {
  const date = text.replace(MIDNIGHT, '');
  const [, first, mark, second, year] = /^(\d{1,2}) ?([-./]) ?(\d{1,2}) ?\2 ?(\d\d|[12]\d{3})$/.exec(date) ?? [];
  if (year === undefined) {
    const value = wholeMatch(date, findDates(date, locale));
    return value === null ? null : { value };
  }
  // Spreadsheets that write dots put the day first, whatever the documents' locale.
  const conventions = conventionsOf(locale);
  const monthFirst = conventions.monthFirst && mark !== '.';
  const [month, day] = monthFirst ? [Number(first), Number(second)] : [Number(second), Number(first)];
  const [value, swapped] = [isoDate(year, month, day), isoDate(year, day, month)];
  // Slashes in a locale that writes none come from another locale, whose order is unknown.
  if (value && swapped && value !== swapped && mark === '/' && !conventions.writesSlashes)
    return { cause: `${quoted(text)} is ambiguous: write ${value} or ${swapped}` };
  if (value !== null) return { value };
  // Accepting the other order here would hide that the dates beside this one are misread.
  if (swapped === null) return null;
  return { cause: `${quoted(text)} is no date with the ${monthFirst ? 'month' : 'day'} first: write ${swapped}` };
}

function parseDuration(text: string): Parsed | null {
  const value = wholeMatch(text, findDurations(text));
  return value === null ? null : { value };
}

/** What a spreadsheet makes of a long number, such as 4.00123E+14. Its last digits are lost. */
const SHORTENED_NUMBER = /^\d[.,]\d{1,14}E\+\d\d$/;

function parseId(text: string): Parsed {
  if (!SHORTENED_NUMBER.test(text)) return { value: text };
  return { cause: `${quoted(text)} is an id that a spreadsheet has shortened: format its column as text` };
}

const PARSERS = { decimal: parseDecimal, date: parseDate, duration: parseDuration };

/** A canonical value of each type that has a form to keep to. */
export const EXAMPLES: Partial<Record<ScalarType, string>> = {
  decimal: '1234.50',
  date: '2025-01-31',
  duration: '3 years',
};

/** Reads what a person typed or keeps in a spreadsheet. A cause names the value and the fix. */
export function parseScalar(typed: string, { type, values }: Typed, locale: string): Parsed {
  const text = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (text === '') return { cause: 'the value is empty' };
  if (type === 'text') return { value: text };
  if (type === 'id') return parseId(text);
  if (type === 'enum') {
    const folded = (name: string): string => name.normalize('NFKC').toUpperCase();
    const value = values.find((name) => name === text) ?? values.find((name) => folded(name) === folded(text));
    return value === undefined ? { cause: `${quoted(text)} is not one of ${values.join(', ')}` } : { value };
  }
  const parsed = text.length > LONGEST_TYPED_VALUE ? null : PARSERS[type](text, locale);
  return (
    parsed ?? {
      cause: `${quoted(text)} is not a ${type}: write it like ${formatScalar(EXAMPLES[type]!, { type }, locale)}`,
    }
  );
}

/** A canonical value as people of the locale write it. `parseScalar` reads it back. */
export function formatScalar(value: string, { type }: Pick<Typed, 'type'> & Partial<Typed>, locale: string): string {
  const { decimalMark, monthFirst, writesSlashes } = conventionsOf(locale);
  if (type === 'decimal') return value.replace('.', decimalMark);
  if (type !== 'date') return value;
  return value.replace(/^(\d{4})-(\d\d)-(\d\d)$/, !writesSlashes ? '$3.$2.$1' : monthFirst ? '$2/$3/$1' : '$3/$2/$1');
}

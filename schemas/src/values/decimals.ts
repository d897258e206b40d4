import { conventionsOf } from './locale';
import { matchesOf, type Match } from './match';

const GROUPED = /^[1-9]\d{0,2}(?:(?:[.,]\d{3})+|(?:,\d{2})+,\d{3})$/;

/** One mark before three digits, as in "1.234": a fraction or a thousand, by convention alone. */
export const readsBothWays = (digits: string): boolean => /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits);

/** Digits with dots and commas in canonical form, or null where they are no number. Printed decimals are kept. */
export function readDigits(digits: string, decimalMark: string): string | null {
  const last = Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
  if (last < 0) return digits.replace(/^0+(?=\d)/, '');
  const mark = digits.charAt(last);
  const whole = digits.slice(0, last);
  if (whole.includes(mark) || (mark !== decimalMark && readsBothWays(digits))) {
    const oneKindOfMark = !digits.includes(mark === '.' ? ',' : '.');
    return oneKindOfMark && GROUPED.test(digits) ? digits.replaceAll(mark, '') : null;
  }
  if (/[.,]/.test(whole) && !GROUPED.test(whole)) return null;
  return `${whole.replace(/[.,]/g, '').replace(/^0+/, '') || '0'}.${digits.slice(last + 1)}`;
}

// A dash after a word or a number makes a range or a compound, not a sign.
const SIGN = String.raw`(?:(?<![\p{L}\d.,%)\-−–])([-−–])[$€£]?)?`;
// An ordinary space also stands between two numbers, so it only groups digits that cannot stand alone: "10 000".
const GROUP = String.raw`['’\u00a0\u2009\u202f]\d{3}(?!\d)| 0\d\d(?!\d)`;
const DIGITS = String.raw`(?<!\d[.,]?)((?:[1-9]\d{0,2}(?:${GROUP}){1,6}|\d{1,30})(?:[.,]\d{1,30}){0,8}|(?<![\p{L}.,)])\.\d{1,30})`;
const NUMBER = new RegExp(String.raw`${SIGN}${DIGITS}(?![.,]?\d)`, 'gu');

/** Every number, whole ones too. The locale decides only what reads both ways. "01.02.2025" is no number. */
export function findDecimals(text: string, locale: string): Match[] {
  const { decimalMark } = conventionsOf(locale);
  return matchesOf(text, NUMBER, ([, sign, printed = '']) => {
    const digits = printed.replace(/[^\d.,]/g, '');
    const value = readDigits(digits, decimalMark);
    return value !== null && sign ? `-${value}` : value;
  });
}

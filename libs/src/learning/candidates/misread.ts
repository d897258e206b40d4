import { findDates } from '@artifusion/schemas/values/dates';

import { matchesOf, type Match } from '@artifusion/schemas/values/match';
import { perInput } from '../../component/per-input';
import { isScanned, type Tokens } from '../tokens';

/** A date whose slashes were read as "t" or "I". */
const GARBLED = /\d\d[tI]\d\d[tI1/]\d\d|\d[/1]\d\d[tI]\d\d/;

/** Whether a document's words come from OCR: ours, or that of the scanner which made its text layer. */
export const isMisread = perInput(
  (document: Tokens): boolean =>
    isScanned(document) || GARBLED.test(document.text) || document.tokens.some(({ word }) => word.confidence < 1),
);

const LOOKALIKES: Record<string, string> = { o: '0', O: '0', D: '0', Q: '0', s: '5', S: '5', B: '8', l: '1', I: '1' };
const PAIR = `[0-9${Object.keys(LOOKALIKES).join('')}]{2}`;
const MARK = String.raw`[-/.tlIi|147 ]`;
const DAY_OR_MONTH = String.raw`(${PAIR}|\d(?=[/tI]))`;
const WITH_MARKS = String.raw`${MARK}${DAY_OR_MONTH}${MARK}(20\d\d|\d\d)`;
const WITH_FULL_YEAR = String.raw`${MARK}?(${PAIR})${MARK}?(20\d\d)`;
const WORN_DATE = new RegExp(
  String.raw`(?<![\p{L}\d/.,:-])${DAY_OR_MONTH}(?:${WITH_MARKS}|${WITH_FULL_YEAR})(?![\p{L}\d/]|[.,:]\d)`,
  'gu',
);

// No day or month starts with 6, 8 or 9, but a slashed zero looks like them.
const digitsOf = (text: string): string =>
  text.replace(/\D/g, (letter) => LOOKALIKES[letter]!).replace(/^[689](?=\d)/, '0');

/** Dates whose separators or zeros OCR has lost or misread, such as "05t19120" for "05/19/20". */
export const findWornDates = (text: string, locale: string): Match[] =>
  matchesOf(text, WORN_DATE, ([all, first = '', second, year, tightSecond = '', tightYear]) => {
    if (/^\d\d \d\d \d\d$|^\d\d\.\d\d |\d \d\d\.\d\d$/.test(all)) return null;
    return (
      findDates(`${digitsOf(first)}/${digitsOf(second ?? tightSecond)}/${year ?? tightYear}`, locale)[0]?.value ?? null
    );
  });

/** Amounts with a gap beside or in place of the decimal mark: "12. 50" and "12 50". */
export const findTornAmounts = (text: string): Match[] =>
  matchesOf(
    text,
    /(?<![\d.,/:-])(\d{1,6})(?: [.,]?|[.,] )(\d\d)(?![\d.,/:-])/g,
    ([, whole, cents]) => `${Number(whole)}.${cents}`,
  );

/** Numbers that were read in two parts: "1 16870". */
export const findTornCodes = (text: string): Match[] =>
  matchesOf(text, /(?<![\p{L}\d.,/:-])\d{1,8}(?: |['’,]{1,2})\d{1,8}(?![\p{L}\d.,/:-])/gu, ([torn]) =>
    torn.length > 4 ? torn.replace(/\D/g, '') : null,
  );

import { perInput } from '../../component/per-input';
import { isScanned, type Tokens } from '../tokens';

const LOOKALIKES: Record<string, string> = { o: '0', O: '0', s: '5', S: '5', B: '8', l: '1', I: '1' };
const DIGIT = '[0-9oOsSBlI]';
const SLASHED = new RegExp(
  String.raw`(?<![\p{L}\d/])(${DIGIT}{2}|\d)([/tlIi|1])(${DIGIT}{2}|\d)([/tlIi|1])(20\d\d|\d\d)(?![\p{L}\d/])`,
  'gu',
);
const GARBLED = /\d\d[tI]\d\d[tI1/]\d\d|\d[/1]\d\d[tI]\d\d|\/\d\d?1\d{4}\b/;

/** Whether a document's words come from OCR, ours or that of the scanner which made its text layer. */
export const isMisread = perInput(
  (document: Tokens): boolean =>
    isScanned(document) || GARBLED.test(document.text) || document.tokens.some(({ word }) => word.confidence < 1),
);

const digitsOf = (text: string): string => text.replace(/\D/g, (letter) => LOOKALIKES[letter]!);

/** Undoes what OCR does to dates, such as "05t19120" for "05/19/20". Every character keeps its place. */
export const withDatesMended = (text: string): string =>
  text.replace(SLASHED, (all, first: string, one: string, second: string, other: string, year: string) => {
    // A 1 can only be told from a slash where the other digits have their full count.
    const unclear =
      (one === '1' && first.length + second.length < 4) || (other === '1' && second.length + year.length < 4);
    return unclear ? all : `${digitsOf(first)}/${digitsOf(second)}/${year}`;
  });

/** Closes the gap that OCR leaves around a decimal mark, as in "12. 50". Every other character keeps its place. */
export const withAmountsMended = (text: string): string =>
  text.replace(/(?<![\d.,])(\d{1,6})(?: ([.,])|([.,]) )(\d\d)(?![\d.,/:])/g, '0$1$2$3$4');

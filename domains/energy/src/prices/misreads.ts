import { boundsOf } from '@artifusion/libs/geometry/box';
import { wordsOf } from '@artifusion/libs/geometry/words';
import type { Line, Word } from '@artifusion/schemas/types.generated';
import { GENERAL_VAT, vatBetween } from './reading/vat';

const LOOKALIKES: Record<string, string> = { O: '0', o: '0', l: '1', I: '1', S: '5', B: '8' };
const NEARLY_AN_AMOUNT = /^(?=.*\d.*\d)[\dOolISB]{1,4}[,.;:]{1,2}[\dOolISB]{2,3}$/;
const AMOUNT = /^\(?(\d{1,4}),(\d{2,3})[)€]?$/;
/** Specks, and the rules of a table, that OCR takes for characters at a word's edge. */
const SPECKS = /^[|_[\]'‘’`´~]+|[|_[\]'‘’`´~]+$/g;
/** The slash of "ct/kWh" is read as a letter or fused with the t, which makes the unit look like a brand. */
const MISREAD_UNIT = /(?<!\p{L})[cC][tUV][UVIil1Y]?k[WV]{1,2}h/u;

/** A short word that OCR is less sure of is a piece of a picture. */
const LEGIBLE = 0.45;

function withDigitsMended(words: readonly Word[]): Word[] {
  const result: Word[] = [];
  for (const word of words) {
    const last = result.at(-1);
    const text = word.text.replace(SPECKS, '').replace(MISREAD_UNIT, 'ct/kWh');
    const isSplit = last && word.x0 - last.x1 < word.size && /^\d{1,4}(?:, | ,)\d{2,3}$/.test(`${last.text} ${text}`);
    if (isSplit) result[result.length - 1] = { ...last, ...boundsOf([last, word]), text: last.text + text };
    else if (NEARLY_AN_AMOUNT.test(text) && !/^\d+[.:]\d+$/.test(text))
      result.push({
        ...word,
        text: text.replace(/[OolISB]/g, (letter) => LOOKALIKES[letter] ?? letter).replace(/[,.;:]+/, ','),
      });
    else if (text && (word.confidence >= LEGIBLE || /\d\d|^0|\p{L}{5}|€/u.test(text))) result.push({ ...word, text });
  }
  return result;
}

/** Mends what OCR does to amounts. A comma that it lost, or read as a point, returns only where VAT confirms it. */
export function mendedLines<Part extends Line>(lines: readonly Part[]): Part[] {
  const mended = lines.map((line) => ({ ...line, words: withDigitsMended(line.words) }));
  const amounts = [
    ...new Set(
      wordsOf({ lines: mended }).flatMap(({ text }) => (AMOUNT.test(text) ? text.replace(AMOUNT, '$1.$2') : [])),
    ),
  ];
  const isConfirmed = (value: string): boolean =>
    amounts.some((other) => vatBetween(value, other) === GENERAL_VAT || vatBetween(other, value) === GENERAL_VAT);
  const withComma = (word: Word, at: number, words: readonly Word[]): Word => {
    if (
      /^(?:bis|ab|über|von)$/.test(words[at - 1]?.text ?? '') ||
      /^(?:k[wv]|bis|[–—-])/i.test(words[at + 1]?.text ?? '')
    )
      return word;
    const [, printed = '', unit] = /^(\d{3,6}|\d{1,2}\.\d{3})(€?)$/.exec(word.text) ?? [];
    if (!printed || /^(?:20[1-4]\d|\d+\.?00[01])$/.test(printed)) return word;
    const digits = printed.replace('.', '');
    const value = [2, 3]
      .map((places) => `${digits.slice(0, -places)}.${digits.slice(-places)}`)
      .find((text) => !text.startsWith('.') && isConfirmed(text));
    return value ? { ...word, text: value.replace('.', ',') + unit } : word;
  };
  return mended.filter(({ words }) => words.length > 0).map((line) => ({ ...line, words: line.words.map(withComma) }));
}

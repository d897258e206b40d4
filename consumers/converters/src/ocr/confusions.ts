import type { Language } from './tesseract';
import type { Reading } from './vote';

/** Letters that the recogniser sees in digits. */
const DIGIT_LOOKALIKES: Record<string, string> = { O: '0', o: '0', Q: '0', I: '1', l: '1', '|': '1' };

/** Amounts and dates, in which a letter cannot be meant. */
const NUMBER_SHAPE = /^\(?-?(?:\d{1,3}(?:[.,]\d{3})*[.,]\d{2,3}|\d\d?([./-])\d\d?\1(?:\d\d){1,2})[).,;:]?$/;

function repairedWord(text: string): string {
  const digits = text.replace(/[OoQIl|]/g, (letter) => DIGIT_LOOKALIKES[letter]!);
  if (NUMBER_SHAPE.test(digits) && /\d.*\d/.test(text)) return digits;
  // A bar in a word of capitals is an I.
  return /^[A-Z]{2,}[|][A-Z]*[.,]?$/.test(text) ? text.replace('|', 'I') : text;
}

/** Neither model knows the section sign well. It is told by the number and the law's name or clause that follow. */
function isSectionSign(words: Reading, index: number, language: Language): boolean {
  const [sign = '', number = '', law = ''] = words.slice(index, index + 3).map(({ text }) => text);
  if (language !== 'deu' || !/^\(?[$&8]{1,2}$/.test(sign) || !/^\d{1,3}[a-z]?$/.test(number)) return false;
  return !sign.includes('8') || /^(?:Abs|Satz|[A-Z]\p{L}*[GVB]\b)/u.test(law);
}

/** Quotation marks without a partner are specks where they start a line, and footnote marks where they end a word. */
function withoutStrayQuotes(reading: Reading): Reading {
  const quotes = reading
    .map(({ text }) => text)
    .join('')
    .match(/[‘’‚“”„"']/g);
  if (quotes?.length !== 1) return reading;
  return reading.map((word, index) => ({
    ...word,
    text: (index === 0 ? word.text.replace(/^[‘'‚]/, '') : word.text).replace(/(?<=.)[‘“”]$/, '*'),
  }));
}

/** Repairs the confusions that leave no doubt. */
export function withoutConfusions(reading: Reading, language: Language): Reading {
  return withoutStrayQuotes(reading)
    .map((word, index) => ({
      ...word,
      text: isSectionSign(reading, index, language) ? word.text.replace(/[$&8]+/, '§') : repairedWord(word.text),
    }))
    .filter(({ text }) => text);
}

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

/** Repairs the confusions that leave no doubt, and drops the specks that were read as punctuation before a line. */
export function withoutConfusions(reading: Reading): Reading {
  const unquoted = !reading.some(({ text }) => /.[’'‘"]/.test(text));
  return reading
    .map((word, index) => ({
      ...word,
      text: repairedWord(index === 0 && unquoted ? word.text.replace(/^[‘'‚_]+/, '') : word.text),
    }))
    .filter(({ text }) => text);
}

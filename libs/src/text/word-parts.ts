import type { Box, Word } from '@artifusion/schemas/types.generated';

export const joined = (words: readonly Word[]): Word => ({
  ...words[0]!,
  text: words.map(({ text }) => text).join(''),
  x1: words.at(-1)!.x1,
  confidence: Math.min(...words.map(({ confidence }) => confidence)),
});

export const gapBefore = (boxes: readonly Box[], index: number): number => boxes[index]!.x0 - boxes[index - 1]!.x1;

/** Cuts a word into parts, which share its width by their length. */
export function splitWord(word: Word, parts: readonly string[]): Word[] {
  const step = (word.x1 - word.x0) / parts.join('').length;
  let x1 = word.x0;
  return parts.filter(Boolean).map((text) => ({ ...word, text, x0: x1, x1: (x1 += step * text.length) }));
}

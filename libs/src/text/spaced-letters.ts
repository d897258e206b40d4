import type { Word } from '@artifusion/schemas/types.generated';
import { median } from '../lists/lists';
import { gapBefore, joined } from './word-parts';

/** So many single letters in a row are one word that was spaced out. */
export const SPACED_LETTERS = 4;
/** Between two spaced-out words the gap is this many times that between their letters. */
const SPACED_WORD_GAP = 1.5;

/** "P R E I S B L A T T". Kerned pairs stay together, so parts of two letters may be among them. */
export function joinSpacedLetters(words: Word[]): Word[] {
  const isPart = (word: Word | undefined): boolean =>
    word !== undefined && word.text.length <= 2 && !word.raised && /^\p{L}$|^\p{Lu}\p{Lu}$/u.test(word.text);
  const repaired: Word[] = [];
  for (let start = 0, end = 0; start < words.length; start = end) {
    while (isPart(words[end])) end++;
    const run = words.slice(start, (end = Math.max(end, start + 1)));
    if (run.length < SPACED_LETTERS || run.filter(({ text }) => text.length === 1).length < 0.7 * run.length)
      repaired.push(...run);
    else {
      const gaps = run.slice(1).map((_, index) => gapBefore(run, index + 1));
      const usual = median(gaps);
      const starts = [0, ...gaps.flatMap((gap, index) => (gap > SPACED_WORD_GAP * usual ? index + 1 : []))];
      repaired.push(...starts.map((from, index) => joined(run.slice(from, starts[index + 1]))));
    }
  }
  return repaired.length < words.length ? repaired : words;
}

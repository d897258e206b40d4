import type { Line } from '@artifusion/schemas/types.generated';

/** Bullets, and numberings such as "3.", "2.1", "(a)" and "iv)". */
const LIST_MARKER =
  /^(?:[•·▪■□●○◦‣►➢✓*\u{e000}-\u{f8ff}–-]|\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)]|\d{1,2}(?:\.\d{1,2}){1,3}\.)$/iu;

export const isListMarker = (text: string): boolean => LIST_MARKER.test(text);

/** The font size in which most characters of the lines are set. */
export function usualSize(lines: readonly Line[]): number {
  const characters = new Map<number, number>();
  let usual = 0;
  let most = 0;
  for (const line of lines) {
    for (const word of line.words) {
      const size = Math.round(word.size * 2) / 2;
      const count = (characters.get(size) ?? 0) + word.text.length;
      characters.set(size, count);
      if (count > most) [usual, most] = [size, count];
    }
  }
  return usual;
}

/** The size of the line's longest word, which is no footnote mark or initial. */
export function sizeOf({ words }: Line): number {
  let [size, length] = [0, 0];
  for (const word of words) if (word.text.length > length) [size, length] = [word.size, word.text.length];
  return size;
}

export const isBold = ({ words }: Line): boolean => words.every((word) => word.bold || word.raised);

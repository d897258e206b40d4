import type { Line } from '@artifusion/schemas/types.generated';

/** Bullets, and numberings such as "3.", "2.1", "(a)" and "iv)". */
const LIST_MARKER =
  /^(?:[•·▪■□●○◦‣►➢✓*\u{e000}-\u{f8ff}–-]|\(?(?:\d{1,2}|[a-z]|[ivx]{2,4})[.)]|\d{1,2}(?:\.\d{1,2}){1,3}\.)$/iu;

/** Small print may outweigh the body text of a page by up to three to one. */
const GOOD_PART = 1 / 3;

export const isListMarker = (text: string): boolean => LIST_MARKER.test(text);

const roundedSizeOf = (line: Line): number => Math.round(sizeOf(line) * 2) / 2;

/** The largest font size in which a good part of the characters is set. */
export function usualSize(lines: readonly Line[]): number {
  if (lines.length === 1) return roundedSizeOf(lines[0]!);
  const characters = new Map<number, number>();
  for (const line of lines) {
    const size = roundedSizeOf(line);
    characters.set(size, (characters.get(size) ?? 0) + line.words.reduce((sum, word) => sum + word.text.length, 0));
  }
  const most = Math.max(...characters.values());
  return Math.max(0, ...[...characters].map(([size, count]) => (count >= GOOD_PART * most ? size : 0)));
}

/** The size of the line's longest word, which is no footnote mark or initial. */
export function sizeOf({ words }: Line): number {
  let longest = words[0];
  for (const word of words) if (word.text.length > longest!.text.length) longest = word;
  return longest?.size ?? 0;
}

export const isBold = ({ words }: Line): boolean => words.every((word) => word.bold || word.raised);

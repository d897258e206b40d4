import { containsCentre, heightOf, widthOf } from '@artifusion/libs/geometry/box';
import type { Box } from '@artifusion/schemas/types.generated';
import type { Drawing } from './drawing';
import type { DrawnFragment } from './pen';
import { displayedBox, type SortedText } from './visibility';

/** Stands for a glyph whose font does not say which character it is. */
export const UNKNOWN_GLYPH = '\ufffd';

/** Above this share of unknown glyphs, more than bullets and symbols is missing. */
const MOST_UNKNOWN = 0.1;
/** Sound text, even a table of codes, has at most this share of characters in words that no language spells. */
const MOST_MISSPELT = 0.4;
/** Fewer characters are too few to be judged by their spelling. */
const FEWEST_JUDGED = 40;
/** A picture over this share of the page can hold a table. */
const LARGE_PICTURE = 0.1;
/** A page with fewer words than this has only a letterhead, a stamp or a caption as text. */
const FEW_WORDS = 25;
/** More small shapes than this are a text, not a logo. */
const OUTLINED_LETTERS = 100;

const UNKNOWN = /[\ufffd\ue000-\uf8ff]/g;
const MISSPELT =
  /\p{Ll}\p{Lu}+\p{Ll}+\p{Lu}|\p{L}[!"#$%*+;<=>?@[\\\]^`{|}~]+[\p{L}\d]|^[^\p{L}\d._*=-]{4,}$|[b-df-hj-np-tv-xz]{8}|[B-DF-HJ-NP-TV-XZ]{7}/u;

const areaOf = (box: Box): number => widthOf(box) * heightOf(box);

/** Whether text is what a font without a Unicode map, or a failed OCR run, leaves behind. */
export function isGarbage(words: readonly { text: string }[]): boolean {
  let characters = 0;
  let unknown = 0;
  let misspelt = 0;
  // A sample tells as much as the whole page.
  const step = Math.ceil(words.length / 150);
  for (let index = 0; index < words.length; index += step) {
    const { text } = words[index]!;
    characters += text.length;
    if (text.length > 1) unknown += text.match(UNKNOWN)?.length ?? 0;
    if (MISSPELT.test(text.slice(0, 40))) misspelt += text.length;
  }
  return unknown > MOST_UNKNOWN * characters || (characters >= FEWEST_JUDGED && misspelt > MOST_MISSPELT * characters);
}

/** The visible text, and the inkless text too where it is the text layer of a scan. */
export function textLayerOf({ visible, inkless }: SortedText, { pictures }: Drawing): DrawnFragment[] {
  if (inkless.length <= visible.length) return visible;
  return [
    ...visible,
    ...inkless.filter((fragment) => pictures.some((picture) => containsCentre(picture, displayedBox(fragment)))),
  ];
}

/** Whether the page shows more than its text layer says, so that only OCR can read it. */
export function showsMoreThan(wordCount: number, { pictures, outlines }: Drawing, page: Box): boolean {
  const pictured = pictures.reduce((sum, picture) => sum + areaOf(picture), 0) / areaOf(page);
  if (wordCount === 0) return pictures.length > 0 || outlines.length > 0;
  return (
    (wordCount < FEW_WORDS && pictured > LARGE_PICTURE) || outlines.length > Math.max(OUTLINED_LETTERS, 3 * wordCount)
  );
}

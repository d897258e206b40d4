import { containsCentre } from '@artifusion/libs/geometry/box';
import type { Word } from '@artifusion/schemas/types.generated';
import type { Drawing } from './drawing';
import type { DrawnFragment } from './pen';
import { displayedBox, type SortedText } from './visibility';

/** Above this share of unknown glyphs, more than bullets and symbols is missing. */
const MOST_UNKNOWN = 0.1;
/** Sound text, even a table of codes, has at most this share of characters in words that no language spells. */
const MOST_MISSPELT = 0.4;
/** A scan's own text layer is read again where more than this share of its words show an OCR error. */
const MOST_MISREAD = 0.04;
/** Fewer characters are too few to be judged by their spelling. */
const FEWEST_JUDGED = 40;
/** So many words tell as much as the whole page, and so many characters as the whole word. */
const SAMPLE = { words: 150, characters: 40 };

const UNKNOWN = /[\ufffd\ue000-\uf8ff]/g;
const MISSPELT =
  /\p{Ll}\p{Lu}+\p{Ll}+\p{Lu}|\p{L}[!"#$%*+;<=>?@[\\\]^`{|}~]+[\p{L}\d]|^[^\p{L}\d._*=-]{4,}$|[b-df-hj-np-tv-xz]{8}|[B-DF-HJ-NP-TV-XZ]{7}/u;
/** Small letters or quotes among digits, and stray signs among letters. */
const MISREAD = /\d[iloOt'!]\d|'[,\d]|[\p{L}\d][!¡¿~^|\\{}][\p{L}\d]|\p{Ll}{2}\p{Lu}{2}/u;

/** Whether text is what a font without a Unicode map, or a poor OCR run, leaves behind. */
export function isGarbage(words: readonly Word[]): boolean {
  let [sampled, characters, unknown, misspelt, misread] = [0, 0, 0, 0, 0];
  const step = Math.ceil(words.length / SAMPLE.words);
  for (let index = 0; index < words.length; index += step, sampled++) {
    const text = words[index]!.text.slice(0, SAMPLE.characters);
    characters += text.length;
    // An unknown glyph on its own is a bullet.
    if (text.length > 1) unknown += text.match(UNKNOWN)?.length ?? 0;
    if (MISSPELT.test(text)) misspelt += text.length;
    if (words[index]!.confidence < 1 && MISREAD.test(text)) misread++;
  }
  if (unknown > MOST_UNKNOWN * characters) return true;
  return characters >= FEWEST_JUDGED && (misspelt > MOST_MISSPELT * characters || misread > MOST_MISREAD * sampled);
}

/** The visible text, and the inkless text too where it is the text layer of a scan. */
export function textLayerOf({ visible, inkless }: SortedText, { pictures }: Drawing): DrawnFragment[] {
  if (inkless.length <= visible.length) return visible;
  return [
    ...visible,
    ...inkless.filter((fragment) => pictures.some((picture) => containsCentre(picture, displayedBox(fragment)))),
  ];
}

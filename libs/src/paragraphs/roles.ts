import type { PageInfo, Paragraph, ParagraphRole } from '@artifusion/schemas/types.generated';
import { isBold, usualSize } from './style';

/** Running heads and feet stand within this share of the page's height from its edge. */
const MARGIN = 0.09;
/** Type this much larger than the body is a heading, and this much smaller is fine print. */
const SIZE_STEP = 1.12;
/** A longer emphasised passage is stressed text, not a heading. */
const HEADING = { lines: 3, characters: 160 };

const PAGE_NUMBER = /^[-– ]*(?:(?:page|seite|s\.|p\.) ?)?\d{1,4}(?: ?(?:of|von|\/) ?\d{1,4})?[-– ]*$/i;
const SYMBOL_MARK = /^[*†‡¹²³⁰-⁹]/;
const NUMBER_MARK = /^\(?\d\)?(?: |$)/;

export type Passage = Omit<Paragraph, 'role'>;

export const standsInMargin = (passage: Passage, page: PageInfo): boolean =>
  passage.y1 < MARGIN * page.height || passage.y0 > (1 - MARGIN) * page.height;

/** `repeated`: the same words stand in the margin of another page. */
export function roleOf(passage: Passage, page: PageInfo, bodySize: number, repeated: boolean): ParagraphRole {
  const { text, lines } = passage;
  const size = usualSize(lines);
  const small = size * SIZE_STEP <= bodySize;
  const large = size >= bodySize * SIZE_STEP;
  if (lines[0]?.words[0]?.raised || (SYMBOL_MARK.test(text) && !large) || (small && NUMBER_MARK.test(text)))
    return 'footnote';
  if (standsInMargin(passage, page) && !large && (repeated || small || PAGE_NUMBER.test(text))) return 'margin';
  const brief =
    !/\p{Ll}{4}\.$/u.test(text.slice(-5)) &&
    lines.length <= HEADING.lines &&
    text.length <= HEADING.characters &&
    /\p{L}{2}/u.test(text);
  return brief && (large || (!small && lines.every(isBold))) ? 'heading' : 'body';
}

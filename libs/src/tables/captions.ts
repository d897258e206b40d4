import type { Box, Paragraph } from '@artifusion/schemas/types.generated';
import { heightOf, overlapX, overlapY } from '../geometry/box';
import { isTableCaption } from './wording';

/** In points: how far a caption may stand from its table, with room for a sentence between them. */
const REACH = 70;
/** A plain paragraph that is longer than this is running text. */
const LONGEST_TITLE = 120;

/** The numbered caption above or below a table, or else the heading or short line above it. */
export function captionOf(table: Box, paragraphs: readonly Paragraph[], tables: readonly Box[]): string | null {
  const ceiling = Math.max(
    table.y0 - REACH,
    ...tables.filter((other) => other.y1 <= table.y0 && overlapX(other, table) > 0).map(({ y1 }) => y1),
  );
  const inLine = paragraphs.filter((paragraph) => overlapX(paragraph, table) > 0 && paragraph.role !== 'footnote');
  const above = inLine.filter(({ y0, y1 }) => y0 < table.y0 && y1 > ceiling).sort((a, b) => b.y1 - a.y1);
  const numbered =
    above.find(({ text }) => isTableCaption(text)) ??
    inLine.find(({ y0, text }) => y0 > table.y1 && y0 < table.y1 + REACH / 3 && isTableCaption(text));
  if (numbered) {
    // The number often stands apart from the words.
    const rest = above.filter(
      (other) =>
        other !== numbered &&
        other.y1 > numbered.y0 &&
        (overlapY(other, numbered) > heightOf(numbered) / 2 || numbered.text.length < 16),
    );
    return [numbered, ...rest.slice(-1)].map(({ text }) => text).join(' ');
  }
  const [nearest] = above;
  const title =
    nearest && nearest.role !== 'margin' && nearest.text.length <= LONGEST_TITLE && !nearest.text.endsWith('.')
      ? nearest
      : undefined;
  return (above.find(({ role }) => role === 'heading') ?? title)?.text ?? null;
}

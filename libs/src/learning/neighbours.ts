import type { Box, Page } from '@artifusion/schemas/types.generated';
import { perInput } from '../component/per-input';
import { centreY, heightOf, overlapX } from '../geometry/box';
import type { TokenLine, Tokens } from './tokens';

/** Lines side by side, from left to right. */
type Row = TokenLine[];

interface Place {
  rows: Row[];
  row: number;
  column: number;
}

/** Lines share a row when their centres are closer than this share of a line's height. */
const SAME_ROW = 0.55;

function rowsOf(lines: TokenLine[]): Row[] {
  const rows: Row[] = [];
  for (const line of lines.sort((a, b) => centreY(a.box) - centreY(b.box))) {
    const row = rows.at(-1);
    const first = row?.[0]?.box;
    const reach = first ? SAME_ROW * Math.min(heightOf(first), heightOf(line.box)) : 0;
    if (row && first && centreY(line.box) - centreY(first) <= reach) row.push(line);
    else rows.push([line]);
  }
  return rows.map((row) => row.sort((a, b) => a.box.x0 - b.box.x0));
}

const placesOf = perInput(({ lines }: Tokens): Place[] => {
  const byPage = new Map<Page, TokenLine[]>();
  for (const line of lines) byPage.get(line.page)?.push(line) ?? byPage.set(line.page, [line]);
  const places = new Array<Place>(lines.length);
  for (const rows of [...byPage.values()].map(rowsOf))
    rows.forEach((members, row) => members.forEach((line, column) => (places[line.index] = { rows, row, column })));
  return places;
});

/** The line that stands so many steps to the right in the same row, or to the left for negative steps. */
export function beside(document: Tokens, line: TokenLine, steps: number): TokenLine | undefined {
  const { rows, row, column } = placesOf(document)[line.index]!;
  return rows[row]![column + steps];
}

/** The lines that a box of `line` meets within `depth` rows, going up (-1) or down (1). Nearest first. */
export function stacked(document: Tokens, line: TokenLine, box: Box, direction: 1 | -1, depth: number): TokenLine[] {
  const { rows, row } = placesOf(document)[line.index]!;
  const met: TokenLine[] = [];
  for (let step = 1; step <= depth; step++) {
    let best: TokenLine | undefined;
    // A heading may be set flush left over a number that is set flush right.
    let widest = -heightOf(box);
    for (const other of rows[row + direction * step] ?? []) {
      if (other.box.x0 > box.x1) break;
      const overlap = overlapX(other.box, box);
      if (overlap > widest) [best, widest] = [other, overlap];
    }
    if (best) met.push(best);
  }
  return met;
}

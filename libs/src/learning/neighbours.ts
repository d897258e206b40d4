import type { Box } from '@artifusion/schemas/types.generated';
import { perInput } from '../component/per-input';
import { heightOf, overlapX } from '../geometry/box';
import { grouped } from '../lists/lists';
import { rowsOf } from '../text/reading-order';
import type { TokenLine, Tokens } from './tokens';

/** Lines side by side, from left to right. */
type Row = TokenLine[];

interface Place {
  rows: Row[];
  row: number;
  column: number;
}

const placesOf = perInput(({ lines }: Tokens): Place[] => {
  const places = new Array<Place>(lines.length);
  for (const onPage of grouped(lines, ({ page }) => page)) {
    const byBox = new Map(onPage.map((line) => [line.box, line]));
    const rows = rowsOf([...byBox.keys()]).map((row) => row.map((box) => byBox.get(box)!));
    rows.forEach((members, row) => members.forEach((line, column) => (places[line.index] = { rows, row, column })));
  }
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
      if (overlap <= widest) continue;
      best = other;
      widest = overlap;
    }
    if (best) met.push(best);
  }
  return met;
}

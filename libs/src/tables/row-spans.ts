import { boundsOf, centreY } from '../geometry/box';
import { count, gather, runsOf } from '../lists/lists';
import type { Piece } from './columns';

/** The pieces in the columns from `first` to `last` and the rows from `top` to `bottom`. */
export interface GridCell {
  top: number;
  bottom: number;
  first: number;
  last: number;
  pieces: Piece[];
}

export const piecesOf = (cells: readonly GridCell[]): Piece[] => gather(cells, (cell) => cell.pieces);

export interface Row {
  cells: GridCell[];
  /** For each column, whether no rule closes the row below. */
  unruled: boolean[];
  /** Lines box in the row's cells, so a missing rule means that a cell goes on. */
  boxed: boolean;
  /** Only the edge of a stripe closes the row, and stripes run through groups. */
  striped: boolean;
}

/** Lets cells grow up and down into free places that no rule parts them from, and joins the halves of wrapped ones. */
export function spanRows(rows: readonly Row[], offset: number, inHeader: boolean): GridCell[] {
  const owners = rows.map(({ unruled }) => new Array<GridCell | undefined>(unruled.length));
  const cells = gather(rows, (row) => row.cells);
  for (const cell of cells)
    for (let row = cell.top; row <= cell.bottom; row++) owners[row - offset]!.fill(cell, cell.first, cell.last + 1);
  const slotsOf = (cell: GridCell, row: number): (GridCell | undefined)[] =>
    Array.from(owners[row]!.slice(cell.first, cell.last + 1));
  const isOpenBelow = (cell: GridCell, row: number): boolean =>
    row >= 0 &&
    row < rows.length - 1 &&
    (inHeader || rows[row]!.boxed) &&
    !rows[row]!.unruled.slice(cell.first, cell.last + 1).includes(false);
  const absorbed = new Set<GridCell>();
  for (const cell of cells) {
    if (absorbed.has(cell)) continue;
    let [top, bottom] = [cell.top - offset, cell.bottom - offset];
    while (isOpenBelow(cell, top - 1) && !slotsOf(cell, top - 1).some(Boolean))
      owners[--top]!.fill(cell, cell.first, cell.last + 1);
    while (isOpenBelow(cell, bottom)) {
      const lower = slotsOf(cell, bottom + 1).find(Boolean);
      if (
        lower &&
        !(
          lower.top === lower.bottom &&
          lower.first === cell.first &&
          lower.last === cell.last &&
          (inHeader || isOneText(cell, lower))
        )
      )
        break;
      if (lower) {
        cell.pieces.push(...lower.pieces);
        absorbed.add(lower);
      }
      owners[++bottom]!.fill(cell, cell.first, cell.last + 1);
    }
    [cell.top, cell.bottom] = [top + offset, bottom + offset];
  }
  return cells.filter((cell) => !absorbed.has(cell));
}

function isOneText(upper: GridCell, lower: GridCell): boolean {
  const [end, start] = [upper.pieces.at(-1)!, lower.pieces[0]!];
  return !(end.amount && start.amount) && start.y0 - end.y1 < 0.6 * start.size;
}

const middleOf = (cells: readonly GridCell[]): number => centreY(boundsOf(piecesOf(cells)));

/** A label in front of several labelled rows spans those that rules enclose with it, or that it is centred on. */
export function spanGroupLabels(rows: readonly Row[]): void {
  const startingIn = (row: Row, column: number): GridCell | undefined =>
    row.cells.find(({ first }) => first === column);
  const records = rows.filter(({ cells }) => cells.length > 1);
  const filled = (column: number): number => count(records, (row) => startingIn(row, column) !== undefined);
  const dense = [0, 1, 2, 3].find((column) => filled(column) > 0.8 * records.length) ?? 0;
  if (records.some((row) => startingIn(row, dense)?.pieces[0]!.amount && dense === row.unruled.length - 1)) return;
  const isMember = (row: Row): boolean =>
    startingIn(row, dense) !== undefined && row.cells.every(({ first, last }) => first >= dense || first === last);
  for (let column = 0; column < dense; column++) {
    const together = (run: Row[], row: Row): boolean =>
      (run.at(-1)!.unruled[column]! || run.at(-1)!.striped) && [run.at(-1)!, row].every(isMember);
    for (const group of runsOf(rows, together)) {
      const anchors = group.flatMap((row) => startingIn(row, dense) ?? []);
      const labels = group.flatMap((row) => startingIn(row, column) ?? []).filter(({ last }) => last === column);
      let next = 0;
      for (const [index, label] of labels.entries()) {
        if (next >= anchors.length || anchors[next]!.top > label.top) break;
        const mirrored = 2 * middleOf([label]) - middleOf([anchors[next]!]) + label.pieces[0]!.size / 2;
        const limit = labels[index + 1]?.top ?? Infinity;
        const last =
          labels.length === 1
            ? anchors.length - 1
            : anchors.findLastIndex(
                (anchor) => anchor.top < limit && (anchor.top <= label.top || middleOf([anchor]) < mirrored),
              );
        // Labels that stand in the first row of their group are plain cells.
        if (last === next && anchors[next + 1]?.top !== limit) break;
        [label.top, label.bottom] = [anchors[next]!.top, anchors[last]!.top];
        next = last + 1;
      }
    }
  }
}

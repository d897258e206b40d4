import { centreX } from '@artifusion/libs/geometry/box';
import { fold, meaningsIn } from '../wording/fold';
import { KINDS } from '../wording/vocabulary';
import { hasAmounts, isPriceRow, rowsOf, type Cell, type Row } from './rows';

/** Rows that are read from top to bottom, or offers that stand side by side. */
export type Stretch = { rows: Row[] } | { panels: Stretch[][] };

const openingOf = (cell: Cell): string => fold(cell.amounts[0]?.before ?? cell.text);
const namesPrice = (cell: Cell): boolean => meaningsIn(openingOf(cell), KINDS).length > 0;

/** Where a row begins anew: after an amount comes the name of a price, as at the row's start, and another amount. */
function seamIn({ cells }: Row): [number, number] | undefined {
  const first = cells.findIndex(hasAmounts);
  if (first < 0) return undefined;
  const labels = cells.slice(0, first + 1);
  const kinds = labels.flatMap((cell) => meaningsIn(openingOf(cell), KINDS));
  const at = cells.findIndex(
    (cell, index) =>
      index > first &&
      namesPrice(cell) &&
      meaningsIn(openingOf(cell), KINDS).some((kind) => kinds.includes(kind)) &&
      cells.slice(index).some(hasAmounts),
  );
  const [left, right] = [cells[at - 1], cells[at]];
  return left && right ? [left.x1, right.x0] : undefined;
}

/** Offers in boxes put each price's name over its amount, so the same name stands twice in a row of nothing else. */
function seamOverAmounts(row: Row, below: Row | undefined): [number, number] | undefined {
  const [left, right] = row.cells;
  if (!left || !right || !below || !namesPrice(left) || !row.cells.every(({ text }) => text === left.text))
    return undefined;
  const [first, second] = below.cells;
  if (!first || !second || below.cells.length !== row.cells.length || !below.cells.every(hasAmounts)) return undefined;
  return [Math.max(left.x1, first.x1), Math.min(right.x0, second.x0)];
}

export function stretchesOf(rows: Row[]): Stretch[] {
  for (const [index, row] of rows.entries()) {
    const seam = seamIn(row) ?? seamOverAmounts(row, rows[index + 1]);
    if (!seam) continue;
    // The gutter narrows to what every row leaves free, and ends at the first row that crosses it.
    let [from, to] = seam;
    const leavesGutter = (other: Row | undefined): boolean => {
      if (!other) return false;
      const left = Math.max(
        from,
        ...other.cells.filter((cell) => cell.x0 < from || centreX(cell) < (from + to) / 2).map((cell) => cell.x1),
      );
      const right = Math.min(to, ...other.cells.filter((cell) => cell.x1 > left).map((cell) => cell.x0));
      if (left >= right) return false;
      [from, to] = [left, right];
      return true;
    };
    let [top, bottom] = [index, index + 1];
    while (leavesGutter(rows[top - 1])) top--;
    while (leavesGutter(rows[bottom])) bottom++;
    const onBothSides = (other: Row): boolean => other.x0 < from && other.x1 > to;
    // A short title above the offers leaves the gutter free as well, but belongs to all of them.
    while (
      top < index &&
      !rows.slice(top, top + 1).some(onBothSides) &&
      !rows.slice(top, top + 2).some((other) => other.x0 >= to)
    )
      top++;
    const lastOnRight = rows.slice(0, bottom).findLastIndex((other) => other.x1 > to && isPriceRow(other));
    const nextHeading = rows.findIndex(
      (other, at) => at > lastOnRight && at < bottom && !isPriceRow(other) && other.x1 <= to && other.cells[0]?.bold,
    );
    if (nextHeading > index) bottom = nextHeading;

    const cells = rows.slice(top, bottom).flatMap((other) => other.cells);
    const sides = [cells.filter((cell) => cell.x0 < to), cells.filter((cell) => cell.x0 >= to)];
    if (sides.some((side) => side.length === 0)) continue;
    return [
      { rows: rows.slice(0, top) },
      { panels: sides.map((side) => stretchesOf(rowsOf(side))) },
      ...stretchesOf(rows.slice(bottom)),
    ];
  }
  return [{ rows }];
}

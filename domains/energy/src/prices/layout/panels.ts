import { centreX, overlapX, overlapY } from '@artifusion/libs/geometry/box';
import { fold } from '../../text/fold';
import { isUnit } from '../wording/amounts';
import { cuesOf } from '../wording/cues';
import { kindIn, type Kind } from '../wording/vocabulary';
import { hasAmounts, isPriceRow, rowsOf, type Cell, type Row } from './rows';

/** Rows that are read from top to bottom, or offers that stand side by side. */
export type Stretch = { rows: Row[] } | { panels: Stretch[][] };

/** The white space between two panels, from left to right. */
type Gutter = [number, number];

/** The tables of two offers begin within this many rows of each other. */
const NEARBY_ROWS = 8;
/** What goes on below the shorter panel is the page's again after larger type, or after this many font sizes of space. */
const HEADING_SIZE = 1.1;
const SECTION_GAP = 2;
/** In font sizes: longer descriptions push one box's prices this far below another's. */
const BOX_OFFSET = 5;
/** No page sets more offers side by side or one below the other. */
const MOST_SPLITS = 12;

const openingOf = (cell: Cell): string => cell.amounts[0]?.before ?? cell.text;
const kindOf = (cell: Cell): Kind | undefined => (cell.prose ? undefined : kindIn(openingOf(cell)));
const labelsAnAmount = (cell: Cell, { cells }: Row): boolean => cells.slice(cells.indexOf(cell)).some(hasAmounts);

/** A label stands to the right of the amounts of a label like it. */
function gutterBetweenLabels(row: Row, nearby: readonly Row[]): Gutter | undefined {
  for (const right of row.cells.filter((cell) => labelsAnAmount(cell, row) && !isUnit(cell.text))) {
    const kind = kindOf(right);
    const word = /^[a-z]{2,}/.exec(fold(openingOf(right)))?.[0];
    if (!word && !kind) continue;
    for (const other of kind ? nearby : [row]) {
      if (other.x0 >= right.x0) continue;
      const before = other.cells.filter((cell) => cell.x1 < right.x0);
      const isLike = (cell: Cell): boolean =>
        kind
          ? kindOf(cell) === kind
          : !hasAmounts(cell) && !hasAmounts(right) && fold(openingOf(cell)).startsWith(word ?? '');
      const left = before.findIndex(isLike);
      if (left >= 0 && before.slice(left).some(hasAmounts) && (kind || left === 0))
        return [before.at(-1)?.x1 ?? 0, right.x0];
    }
  }
  return undefined;
}

/** "Arbeitspreis" and "Arbeitspreis HT" open two offers. "Arbeitspreis HT" and "Arbeitspreis NT" head two columns. */
const isAlike = (a: string, b: string): boolean => a === b || a === `${b} HT` || b === `${a} HT`;

/** Offers in boxes put each price's name over its amount, and nothing else stands to the left of the first. */
function gutterBetweenBoxes(row: Row, nearby: readonly Row[]): Gutter | undefined {
  const left = row.cells[0];
  if (!left || hasAmounts(left) || !kindOf(left)) return undefined;
  const isRival = (cell: Cell): boolean =>
    cell.x0 > left.x0 && Math.abs(cell.y0 - left.y0) < BOX_OFFSET * left.size && isAlike(cell.text, left.text);
  if (!nearby.some((other) => other.cells.some(isRival))) return undefined;
  const cells = nearby.flatMap((other) => other.cells);
  const amountUnder = (label: Cell): Cell | undefined =>
    cells.find(
      (cell) => hasAmounts(cell) && overlapX(cell, label) > 0 && cell.y0 > label.y0 && cell.y0 - label.y1 < label.size,
    );
  const amount = amountUnder(left);
  if (!amount || cells.some((cell) => cell.x1 < amount.x0 && overlapY(cell, amount) > 0)) return undefined;
  const [right] = cells
    .filter((cell) => isRival(cell) && cell.x0 > amount.x1 && amountUnder(cell))
    .sort((a, b) => a.x0 - b.x0);
  const isBetween = (cell: Cell): boolean =>
    right !== undefined && cell.x0 > left.x1 && cell.x1 < right.x0 && hasAmounts(cell);
  return right && !cells.some(isBetween)
    ? [Math.max(left.x1, amount.x1), Math.min(right.x0, amountUnder(right)?.x0 ?? Infinity)]
    : undefined;
}

/** A list of a price's components may stand to the right of the price. */
function gutterBeforeComponents(row: Row, nearby: readonly Row[]): Gutter | undefined {
  const right = row.cells.find((cell) => !hasAmounts(cell) && labelsAnAmount(cell, row) && cuesOf(cell.text).component);
  if (!right || nearby.every(({ x0 }) => x0 >= right.x0)) return undefined;
  const left = nearby
    .flatMap(({ cells }) => cells)
    .filter((cell) => cell.x1 < right.x0 && Math.abs(cell.y0 - right.y0) < BOX_OFFSET * right.size);
  const [amount] = left.filter(hasAmounts).sort((a, b) => b.x1 - a.x1);
  return amount && left.some((cell) => kindOf(cell) === 'commodity' && !cuesOf(cell.text).component)
    ? [amount.x1, right.x0]
    : undefined;
}

/** Running text beside a table is a column of its own. */
function gutterBesideProse(row: Row, nearby: readonly Row[]): Gutter | undefined {
  const prices = row.cells[0]?.prose && nearby.find((other) => isPriceRow(other) && overlapY(other, row) > 0);
  if (!prices || prices.cells.every((cell) => hasAmounts(cell) && !cell.amounts[0]?.before)) return undefined;
  if (prices.x1 < row.x0) return [prices.x1, row.x0];
  return row.x1 < prices.x0 ? [row.x1, prices.x0] : undefined;
}

/** A price whose label stands on one side, and its amounts on the other. */
function reachesAcross({ cells }: Row, from: number, to: number): boolean {
  const left = cells.filter(({ x0 }) => x0 < from);
  const [first] = cells.filter(({ x0 }) => x0 >= to);
  return (
    left.length > 0 &&
    !left.some(hasAmounts) &&
    first !== undefined &&
    hasAmounts(first) &&
    !first.amounts[0]?.before &&
    !first.text.startsWith('(')
  );
}

/** The rows that leave the gutter free, and where it runs once it has narrowed to fit them all. */
function extentOf(gutter: Gutter, index: number, rows: readonly Row[]): { top: number; bottom: number; edge: number } {
  let [from, to] = gutter;
  const hasSideLabels = rows[index] !== undefined && isPriceRow(rows[index]) && !reachesAcross(rows[index], from, to);
  const leavesFree = (row: Row | undefined): boolean => {
    if (!row || (hasSideLabels && reachesAcross(row, from, to))) return false;
    const left = Math.max(
      from,
      ...row.cells.filter((cell) => cell.x0 < from || centreX(cell) < (from + to) / 2).map(({ x1 }) => x1),
    );
    const right = Math.min(to, ...row.cells.filter(({ x1 }) => x1 > left).map(({ x0 }) => x0));
    if (left < right) [from, to] = [left, right];
    return left < right;
  };
  let top = index;
  let bottom = index;
  while (leavesFree(rows[bottom])) bottom++;
  while (leavesFree(rows[top - 1])) top--;
  // A short title above the panels, and a heading below them, leave the gutter free as well but belong to the whole page.
  const isFacing = (row: Row): boolean =>
    rows.slice(top, bottom).some((other) => other.x1 > to && row.x0 < from && overlapY(other, row) > -2);
  const first = rows.findIndex((row, at) => at >= top && (at >= index || isFacing(row)));
  const firstPrice = rows.findIndex((row, at) => at >= top && isPriceRow(row));
  const lastOnRight = rows.findLastIndex(
    (row, at) => at < bottom && row.cells.some((cell) => cell.x1 > to && (hasAmounts(cell) || cell.prose)),
  );
  const labelSize = rows[index]?.cells[0]?.size ?? 0;
  const startsAnew = ({ cells: [cell], y0 }: Row, at: number): boolean =>
    cell !== undefined &&
    !hasAmounts(cell) &&
    (cell.size > HEADING_SIZE * labelSize || y0 - (rows[at - 1]?.y1 ?? y0) > SECTION_GAP * cell.size);
  const next = rows.findIndex((row, at) => at > Math.max(lastOnRight, index) && at < bottom && startsAnew(row, at));
  return { top: first > firstPrice ? top : first, bottom: next < 0 ? bottom : next, edge: to };
}

export function stretchesOf(rows: Row[], splitsLeft = MOST_SPLITS): Stretch[] {
  for (let index = 0; splitsLeft > 0 && index < rows.length; index++) {
    const row = rows[index]!;
    const nearby = rows.slice(Math.max(0, index - NEARBY_ROWS), index + NEARBY_ROWS);
    const gutter =
      gutterBetweenLabels(row, nearby) ??
      gutterBetweenBoxes(row, nearby) ??
      gutterBeforeComponents(row, nearby) ??
      gutterBesideProse(row, nearby);
    if (!gutter) continue;
    const { top, bottom, edge } = extentOf(gutter, index, rows);
    const cells = rows.slice(top, bottom).flatMap((other) => other.cells);
    const sides = [cells.filter(({ x0 }) => x0 < edge), cells.filter(({ x0 }) => x0 >= edge)];
    if (sides.some((side) => side.length === 0)) continue;
    const panels = sides.map((side) => stretchesOf(rowsOf(side), splitsLeft - 1));
    return [{ rows: rows.slice(0, top) }, { panels }, ...stretchesOf(rows.slice(bottom), splitsLeft - 1)];
  }
  return [{ rows }];
}

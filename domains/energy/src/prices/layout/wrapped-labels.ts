import { boundsOf, centreY, heightOf, overlapX, overlapY, widthOf } from '@artifusion/libs/geometry/box';
import type { Box } from '@artifusion/schemas/types.generated';
import { isUnit } from '../wording/amounts';
import { hasAmounts, isPriceRow, isWrapped, joinedCell, rowOf, type Cell, type Row } from './rows';

/** In font sizes: the white space between two lines of one cell. */
const LINE_GAP = 0.65;
/** A line belongs to the nearer of two rows only where that is clearly nearer. */
const CLEARLY_NEARER = 0.7;
/** In its own heights: between rows that stand closer than this, a line has no row of its own. */
const ROOM_FOR_A_ROW = 1.3;
/** This many rows above and below a line tell how its table is spaced. */
const NEARBY_ROWS = 4;

const gapBetween = (a: Box, b: Box): number => -overlapY(a, b);
const valueStartOf = (row: Row): number => row.cells.find(hasAmounts)?.x0 ?? Infinity;

/** Adds a line to the cell of the row that it continues, or as a cell of its own. */
function joined(row: Row, line: Cell): Row {
  const mate = row.cells.find((cell) => overlapX(cell, line) > 0);
  if (!mate) return rowOf([...row.cells, line]);
  const lines = centreY(line) < centreY(mate) ? [line.text, mate.text] : [mate.text, line.text];
  const merged = hasAmounts(mate)
    ? { ...mate, amounts: mate.amounts.map((amount) => ({ ...amount, after: `${amount.after} ${line.text}` })) }
    : joinedCell(mate, line, lines);
  const { x0, y0, x1, y1 } = boundsOf([row, line]);
  return { x0, y0, x1, y1, cells: row.cells.map((cell) => (cell === mate ? merged : cell)) };
}

function isRuledOff(row: Row, line: Cell, levels: readonly Box[]): boolean {
  const top = Math.min(centreY(row), centreY(line));
  const bottom = Math.max(centreY(row), centreY(line));
  return levels.some((rule) => top < rule.y0 && rule.y1 < bottom && overlapX(rule, line) > widthOf(line) / 2);
}

/** Whether a line of text is part of the price row beside it. `rival` is its neighbour on the other side. */
function belongsTo(row: Row, text: Row, rival: Row | undefined, levels: readonly Box[]): boolean {
  const [line] = text.cells;
  if (!line || line.prose) return false;
  const gap = gapBetween(row, text);
  const rivalGap = rival ? gapBetween(rival, text) : Infinity;
  const isBelow = centreY(text) > centreY(row);
  const rivalHasPrices = rival !== undefined && isPriceRow(rival);
  if (gap < -heightOf(line) / 4) return !(isBelow && rivalHasPrices && rivalGap < gap - 1);
  if (gap > LINE_GAP * line.size || isRuledOff(row, line, levels)) return false;
  const nearer = gap + 1 < CLEARLY_NEARER * (rivalGap + 1);
  const asNear = gap <= rivalGap + 1;
  if (text.cells.some(({ x1 }) => x1 > valueStartOf(row)))
    return isBelow && (nearer || text.cells.every((cell) => isUnit(cell.text)));

  const label = row.cells.find((cell) => overlapX(cell, line) > 0 && !hasAmounts(cell));
  const hasLabels = row.cells.some((cell) => cell.x1 <= valueStartOf(row) && !isUnit(cell.text));
  if (!label) return hasLabels ? isBelow && nearer : isBelow ? nearer : asNear || !rivalHasPrices;
  if (line.bold && !label.bold) return false;
  if (isBelow) return nearer || line.text.startsWith('(') || (asNear && isWrapped(label.text, line.text));
  return (
    line.bold === label.bold &&
    (isWrapped(line.text, '') || (nearer && rivalHasPrices && isWrapped(line.text, label.text)))
  );
}

/** A label that spans rows stands between their lines, in a column of its own, with no room made for it. */
function floatsBetween(above: Row, text: Row, below: Row | undefined, usualGap: number): boolean {
  if (!below || !isPriceRow(below) || text.cells.some(({ prose }) => prose)) return false;
  if (gapBetween(below, text) < Math.min(0, gapBetween(above, text) - heightOf(text) / 2)) return false;
  const isFree = (cell: Cell): boolean => below.cells.every((other) => overlapX(cell, other) <= 0);
  return (
    gapBetween(above, below) < Math.max(ROOM_FOR_A_ROW * heightOf(text), usualGap + heightOf(text) / 2) &&
    text.cells.every(isFree)
  );
}

/** The widest gap between price rows that follow each other directly. */
function usualGapIn(rows: readonly Row[]): number {
  const gaps = rows.flatMap((row, at) => {
    const next = rows[at + 1];
    return next && isPriceRow(row) && isPriceRow(next) ? gapBetween(row, next) : [];
  });
  return Math.max(0, ...gaps);
}

/** Puts wrapped labels, and the captions under amounts, into the price rows that they belong to. */
export function withWrappedLabels(rows: readonly Row[], levels: readonly Box[]): Row[] {
  const result: Row[] = [];
  rows.forEach((row, index) => {
    const above = result.at(-1);
    if (isPriceRow(row)) {
      let whole = row;
      for (
        let text = above;
        text && !isPriceRow(text) && belongsTo(whole, text, result.at(-2), levels);
        text = result.at(-1)
      ) {
        whole = text.cells.reduce(joined, whole);
        result.pop();
      }
      result.push(whole);
      return;
    }
    const around = rows.slice(Math.max(0, index - NEARBY_ROWS), index + NEARBY_ROWS + 1);
    const next = rows[index + 1];
    const below =
      next && !isPriceRow(next) && gapBetween(row, next) < LINE_GAP * heightOf(row) ? rows[index + 2] : next;
    if (!above || !isPriceRow(above)) result.push(row);
    else if (floatsBetween(above, row, below, usualGapIn(around)))
      result[result.length - 1] = { ...row.cells.reduce(joined, above), y1: above.y1 };
    else if (belongsTo(above, row, next, levels)) result[result.length - 1] = row.cells.reduce(joined, above);
    else result.push(row);
  });
  return result;
}

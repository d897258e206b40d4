import { boundsOf, centreY, heightOf, overlapX, overlapY, widthOf } from '@artifusion/libs/geometry/box';
import { joinLines } from '@artifusion/libs/paragraphs/join-lines';
import type { Box } from '@artifusion/schemas/types.generated';
import { isUnit } from '../wording/amounts';
import { hasAmounts, isPriceRow, rowOf, type Cell, type Row } from './rows';

/** In font sizes: the white space between two lines of one cell. */
const LINE_GAP = 0.65;
/** A line belongs to the nearer of two rows only where that is clearly nearer. */
const CLEARLY_NEARER = 0.7;

const gapBetween = (a: Box, b: Box): number => -overlapY(a, b);
const breaksOff = (text: string): boolean =>
  /(?:[,/-]|\b(?:und|oder|für|mit|ohne|der|des|bis|von|ab|im|in|je|pro))$/.test(text);
const goesOn = (text: string): boolean => /^[\p{Ll}(]/u.test(text);

/** Adds a line to the cell of the row that it continues, or as a cell of its own. */
function joined(row: Row, line: Cell): Row {
  const mate = row.cells.find((cell) => overlapX(cell, line) > 0);
  if (!mate) return rowOf([...row.cells, line]);
  const above = centreY(line) < centreY(mate);
  const text = joinLines(above ? [line.text, mate.text] : [mate.text, line.text]);
  const merged = hasAmounts(mate)
    ? { ...mate, amounts: mate.amounts.map((amount) => ({ ...amount, after: `${amount.after} ${line.text}` })) }
    : { ...mate, ...boundsOf([mate, line]), text };
  const cells = row.cells.map((cell) => (cell === mate ? merged : cell));
  return { ...boundsOf([row, line]), cells };
}

const valueStartOf = (row: Row): number => row.cells.find(hasAmounts)?.x0 ?? Infinity;

function isRuledOff(a: Row, b: Row, line: Cell, levels: readonly Box[]): boolean {
  const [top, bottom] = [Math.min(centreY(a), centreY(b)), Math.max(centreY(a), centreY(b))];
  return levels.some((rule) => top < rule.y0 && rule.y1 < bottom && overlapX(rule, line) > widthOf(line) / 2);
}

/** Whether a line of text is part of the price row beside it. `rival` is its neighbour on the other side. */
function belongsTo(row: Row, text: Row, rival: Row | undefined, levels: readonly Box[]): boolean {
  const [line] = text.cells;
  if (!line || line.prose) return false;
  const gap = gapBetween(row, text);
  const inLabels = text.cells.every((cell) => cell.x1 <= valueStartOf(row));
  if (gap < -heightOf(line) / 4) return true;
  if (gap > LINE_GAP * line.size || isRuledOff(row, text, line, levels)) return false;
  const rivalGap = rival ? gapBetween(rival, text) : Infinity;
  const nearer = gap + 1 < CLEARLY_NEARER * (rivalGap + 1);
  const isBelow = centreY(text) > centreY(row);
  if (!inLabels) return isBelow && (nearer || text.cells.every((cell) => isUnit(cell.text)));

  const label = row.cells.find((cell) => overlapX(cell, line) > 0 && !hasAmounts(cell));
  if (!label)
    return (
      !row.cells.some((cell) => cell.x1 <= valueStartOf(row) && !isUnit(cell.text)) &&
      (isBelow ? nearer : gap <= rivalGap + 1 || !rival || !isPriceRow(rival))
    );
  if (line.bold && !label.bold) return false;
  if (isBelow)
    return (
      nearer ||
      breaksOff(label.text) ||
      (goesOn(line.text) && gap <= rivalGap + 1 && !/^(?:mit|ohne|für|bei|bis|ab|über) /.test(line.text)) ||
      line.text.startsWith('(')
    );
  return (
    breaksOff(line.text) ||
    (nearer &&
      rival !== undefined &&
      isPriceRow(rival) &&
      goesOn(label.text) &&
      line.bold === label.bold &&
      !/^(?:netto|brutto|bis|ab|über|von)/.test(label.text))
  );
}

/** Puts wrapped labels, and the captions under amounts, into the price rows that they belong to. */
export function withWrappedLabels(rows: readonly Row[], levels: readonly Box[]): Row[] {
  const result: Row[] = [];
  rows.forEach((row, index) => {
    const above = result.at(-1);
    const below = rows[index + 1];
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
    } else if (
      above &&
      isPriceRow(above) &&
      (floatsBetween(above, row, below) ||
        (belongsTo(above, row, below, levels) &&
          !(below && isPriceRow(below) && gapBetween(below, row) < Math.min(0, gapBetween(above, row)))))
    ) {
      result[result.length - 1] = {
        ...row.cells.reduce(joined, above),
        ...(floatsBetween(above, row, below) && { y1: above.y1 }),
      };
    } else result.push(row);
  });
  return result;
}

/** A label that spans two rows stands between their lines, in a column of its own. */
function floatsBetween(above: Row, text: Row, below: Row | undefined): boolean {
  if (!below || !isPriceRow(below) || text.cells.some(({ prose }) => prose)) return false;
  const isFree = (cell: Cell): boolean => below.cells.every((other) => overlapX(cell, other) <= 0);
  return gapBetween(above, below) < 1.3 * heightOf(text) && text.cells.every(isFree);
}

import type { Word } from '@artifusion/schemas/types.generated';
import { centreX, centreY, heightOf } from '../geometry/box';
import { count, runsOf, shareOf } from '../lists/lists';
import type { Piece } from './columns';
import type { Grid } from './grid';
import { type GridCell, piecesOf } from './row-spans';
import { isDate, numberIn } from './wording';

/** One sign of a chart is enough in a grid that is emptier than this. A fuller one takes two. */
const FULLEST_CHART = 0.75;
/** In points: how evenly the ticks of an axis are spaced. */
const TICK_SLACK = 1.5;
/** Even a poor scan of a table has this share of readable cells and, if it is sparse, of rows with a label. */
const LEGIBLE = { confidence: 0.4, cells: 0.6, labelledRows: 0.35 };

const isSideways = (word: Word): boolean => word.text.length > 3 && heightOf(word) > 1.5 * word.size;

/** Figures that grow in equal steps, at equal distances, from the first to the last. */
function isScale(pieces: readonly Piece[], positionOf: (piece: Piece) => number): boolean {
  const ticks = pieces.filter(({ amount, text }) => amount && !isDate(text));
  const steps = ticks.slice(1).map((tick, index) => ({
    rise: numberIn(tick.text) - numberIn(ticks[index]!.text),
    distance: positionOf(tick) - positionOf(ticks[index]!),
  }));
  const even = runsOf(
    steps,
    ([first], { rise, distance }) =>
      Math.abs(rise - first!.rise) < 1e-6 && Math.abs(distance - first!.distance) < TICK_SLACK,
  );
  return even.some((run) => run.length >= 3 && run[0]!.rise > 0 && 2 * run.length >= steps.length);
}

/** The labels of a chart stand in rows and columns too, but between scales and sideways titles. */
export function isChart({ cells, rowCount }: Grid, columns: readonly GridCell[][], density: number): boolean {
  const outer = [...new Set([...columns.slice(0, 2), ...columns.slice(-2)])];
  const foot = cells.filter(({ top }) => top === rowCount - 1);
  const scales =
    count(outer, (column) => isScale(piecesOf(column).reverse(), centreY)) +
    Number(foot[0]?.pieces[0]!.amount === true && isScale(piecesOf(foot), centreX));
  const sideways = columns.some((column) => piecesOf(column).some(({ words }) => words.some(isSideways)));
  return scales + Number(sideways) >= (density < FULLEST_CHART ? 1 : 2);
}

const hasWord = (cell: GridCell): boolean => cell.pieces.some(({ text }) => /\p{L}{3}/u.test(text));
const isLegible = (cell: GridCell): boolean =>
  cell.pieces.some(({ words }) =>
    words.some(({ text, confidence }) => confidence > LEGIBLE.confidence && /\p{L}{3}|\d.?\d|^\d$/u.test(text)),
  );

/** OCR reads the bars, hatching and sideways titles of a picture as stray signs, between lines that look like rules. */
export function isMisreadPicture({ cells }: Grid, density: number): boolean {
  if (!cells.some(({ pieces }) => pieces[0]!.words[0]!.confidence < 1)) return false;
  const rows = runsOf(cells, (row, cell) => row[0]!.top === cell.top);
  const labelled = shareOf(rows, (row) => row.length > 1 && hasWord(row[0]!) && row.slice(1).some(isLegible));
  return shareOf(cells, isLegible) < LEGIBLE.cells || (density < FULLEST_CHART && labelled < LEGIBLE.labelledRows);
}

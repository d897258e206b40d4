import type { Word } from '@artifusion/schemas/types.generated';
import { centreY, heightOf } from '../geometry/box';
import { isListMarker } from '../paragraphs/style';
import type { Piece } from './columns';
import { bodyColumnsOf, type Grid } from './grid';
import { count, gather, runsOf, shareOf } from './lists';
import { areAligned } from './phrases';
import type { GridCell } from './row-spans';
import { isDate } from './wording';

/** Lines with this many words are running text, if most of a column has them. */
const PROSE_WORDS = 6;
/** The labels of a chart or drawing fill less of their grid than this. Text needs more to be a table than figures. */
const SPARSEST = { ruled: 0.2, figures: 0.35, text: 0.6 };
/** A grid that is fuller than this is no chart, whatever its first column counts down. */
const FULLEST_CHART = 0.75;

const piecesOf = (cells: readonly GridCell[]): Piece[] => gather(cells, (cell) => cell.pieces);
const isAmount = (cell: GridCell): boolean => cell.pieces[0]!.amount;
const isSideways = (word: Word): boolean => word.text.length > 3 && heightOf(word) > 1.5 * word.size;
const numberIn = ({ text }: Piece): number =>
  /\d/.test(text) ? Number(text.replace(/[,%$€ ]/g, '').replace(/[−–]/, '-')) : NaN;

/** Figures that fall in equal steps, at equal distances, are the scale of a chart. */
function hasScale(column: readonly GridCell[]): boolean {
  const ticks = piecesOf(column).filter((piece) => piece.amount && !isDate(piece.text));
  const steps = ticks.slice(1).map((tick, index) => ({
    fall: numberIn(ticks[index]!) - numberIn(tick),
    distance: centreY(tick) - centreY(ticks[index]!),
  }));
  const even = runsOf(
    steps,
    ([first], { fall, distance }) => Math.abs(fall - first!.fall) < 1e-6 && Math.abs(distance - first!.distance) < 1.5,
  );
  return even.some((run) => run.length >= 3 && run[0]!.fall > 0 && 2 * run.length >= steps.length);
}

/** Titles with page numbers that never fall. */
function isContents(columns: readonly GridCell[][]): boolean {
  const pages = piecesOf(columns.at(-1)!).map(numberIn);
  const rising = shareOf(
    pages,
    (page, index) => Number.isInteger(page) && page < 1000 && page >= (pages[index - 1] || 0),
  );
  const titled = shareOf(columns.at(-2)!, ({ pieces }) => /^\D.* \D+$/.test(pieces[0]!.text.slice(-60)));
  return columns.length <= 3 && pages.length >= 5 && rising > 0.85 && titled > 0.6;
}

/** Bullets, in whatever symbol font, or numbers in front of texts. */
function isList([markers, texts, more]: readonly GridCell[][]): boolean {
  const marks = ({ pieces: [piece] }: GridCell): boolean =>
    isListMarker(piece!.text) || /^(?:\d{1,3}|.)?$/.test(piece!.text);
  return !more && shareOf(markers!, marks) > 0.5 && shareOf(texts!, isAmount) < 0.5;
}

function isInColumns(columns: readonly GridCell[][]): boolean {
  const inLine = gather(columns, (column) =>
    piecesOf(column).map((piece, index, all) =>
      [all[index - 1], all[index + 1]].some((other) => other && areAligned(piece, other, piece.size / 2)),
    ),
  );
  return shareOf(inLine, Boolean) > 0.7;
}

/** Tells tables from the lists, columns of prose, charts and chance alignments that also have a grid. */
export function isTable(grid: Grid): boolean {
  const { cells, rowCount, columnCount, headerRows, ruledColumns, ruledRows } = grid;
  const records = count(
    runsOf(cells, (row, cell) => row[0]!.top === cell.top),
    (row) => row.length > 1,
  );
  const columns = bodyColumnsOf(grid).filter((column) => column.length > 0);
  if (records < 2 || columns.length < 2) return false;

  const filled = cells.reduce(
    (sum, cell) => sum + (cell.top < headerRows ? cell.bottom - cell.top + 1 : 1) * (cell.last - cell.first + 1),
    0,
  );
  const density = filled / (rowCount * columnCount);
  const scales = count([...new Set([...columns.slice(0, 2), ...columns.slice(-2)])], hasScale);
  const sideways = piecesOf(cells).some(({ words }) => words.some(isSideways));
  if (scales + Number(sideways) >= (density < FULLEST_CHART ? 1 : 2) && (scales > 0 || density < SPARSEST.text))
    return false;
  if (ruledColumns && ruledRows) return density >= SPARSEST.ruled;

  if (isList(columns) && !(ruledRows && headerRows > 0)) return false;
  if (columns.slice(1).some((column) => shareOf(column, isAmount) >= 0.5)) {
    if (
      (!ruledRows && isContents(columns)) ||
      (records < 3 && (density < SPARSEST.text || (cells.length < 6 && columns[0]!.every(isAmount))))
    )
      return false;
    return (
      (density >= SPARSEST.figures || records > 8) &&
      (rowCount - headerRows < 2 || ruledRows || isInColumns(columns) || records > 4)
    );
  }
  const prose = shareOf(piecesOf(columns[0]!), ({ words }) => words.length >= PROSE_WORDS) > 0.5;
  return !prose && records >= 3 && records > rowCount / 2 && density > SPARSEST.text && isInColumns(columns);
}

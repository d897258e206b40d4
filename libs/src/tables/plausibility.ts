import { count, gather, runsOf, shareOf } from '../lists/lists';
import { isListMarker } from '../paragraphs/style';
import { isChart, isMisreadPicture } from './charts';
import { bodyColumnsOf, type Grid } from './grid';
import { areAligned } from './phrases';
import { type GridCell, piecesOf } from './row-spans';
import { numberIn } from './wording';

/** Lines with this many words are running text, if most of a column has them. */
const PROSE_WORDS = 6;
/** Scattered labels fill less of their grid than this. Text needs more to be a table than figures do. */
const SPARSEST = { ruled: 0.2, figures: 0.35, text: 0.6 };
/** This many rows of figures are no accident, however many cells they leave empty. */
const MANY_RECORDS = 9;
/** In a table this share of the texts lines up with a neighbour above or below. */
const ALIGNED_SHARE = 0.65;

const isAmount = (cell: GridCell): boolean => cell.pieces[0]!.amount;

/** Titles with page numbers that never fall. */
function isContents(columns: readonly GridCell[][]): boolean {
  const pages = piecesOf(columns.at(-1)!).map(({ text }) => numberIn(text));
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
  const inLine = gather(columns, (column) => {
    const pieces = piecesOf(column);
    // Indents, and figures that are aligned at the decimal point, shift an edge by about a letter or two.
    return pieces.map((piece, index) =>
      [pieces[index - 1], pieces[index + 1]].some((other) => other && areAligned(piece, other, piece.size)),
    );
  });
  return shareOf(inLine, Boolean) > ALIGNED_SHARE;
}

/** The share of the grid that has text. */
function densityOf({ cells, rowCount, columnCount, headerRows }: Grid): number {
  const slots = ({ top, bottom, first, last }: GridCell): number =>
    (top < headerRows ? bottom - top + 1 : 1) * (last - first + 1);
  return cells.reduce((sum, cell) => sum + slots(cell), 0) / (rowCount * columnCount);
}

/** Tells tables from the lists, columns of prose, charts and chance alignments that also have a grid. */
export function isTable(grid: Grid): boolean {
  const { cells, rowCount, headerRows, ruledColumns, ruledRows } = grid;
  const records = count(
    runsOf(cells, (row, cell) => row[0]!.top === cell.top),
    (row) => row.length > 1,
  );
  const columns = bodyColumnsOf(grid).filter((column) => column.length > 0);
  const density = densityOf(grid);
  if (records < 2 || columns.length < 2 || isChart(grid, columns, density) || isMisreadPicture(grid, density))
    return false;
  if (ruledColumns && ruledRows) return density >= (records < 3 ? SPARSEST.text : SPARSEST.ruled);
  if (isList(columns) && !(ruledRows && headerRows > 0)) return false;
  if (rowCount - headerRows > 1 && !isInColumns(columns)) return false;

  if (columns.slice(1).some((column) => shareOf(column, isAmount) >= 0.5)) {
    if (!ruledRows && isContents(columns)) return false;
    if (records < 3)
      return density >= SPARSEST.text && (cells.length >= 6 || headerRows > 0 || !columns[0]!.some(isAmount));
    return density >= SPARSEST.figures || records >= MANY_RECORDS;
  }
  const prose = shareOf(piecesOf(columns[0]!), ({ words }) => words.length >= PROSE_WORDS) > 0.5;
  return !prose && records >= 3 && records > rowCount / 2 && density > SPARSEST.text;
}

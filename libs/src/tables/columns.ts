import { boundsOf, centreX, centreY } from '../geometry/box';
import { gather, median, runsOf } from '../lists/lists';
import { type Phrase, phraseOf, PLAIN_SPACE, type TextRow } from './phrases';
import { isSplit } from './row-kinds';
import type { Ruling } from './rulings';
import { columnAt, isDrawnAt, MOST_COLUMNS, type Separator, separatorsOf } from './separators';

/** A phrase in the columns from `first` to `last`. */
export interface Piece extends Phrase {
  first: number;
  last: number;
}

export interface Columns {
  separators: Separator[];
  /** Where each column's text stands. */
  extents: { x0: number; x1: number }[];
}

/** Cuts a phrase where a border runs through a gap that is wider than its other spaces. */
function cutAtBorders(phrase: Phrase, separators: readonly Separator[]): Phrase[] {
  const { words } = phrase;
  if (words.length < 2 || columnAt(separators, phrase.x0) === columnAt(separators, phrase.x1)) return [phrase];
  const space = Math.min(...words.slice(1).map((word, index) => word.x0 - words[index]!.x1));
  const parts = runsOf(words, (run, word) => {
    const left = run[run.length - 1]!;
    const gap = word.x0 - left.x1;
    const wide = gap > PLAIN_SPACE * word.size && (gap > 1.3 * space || (words.length === 2 && gap < 0.55 * word.size));
    return !wide || word.raised || columnAt(separators, centreX(left)) === columnAt(separators, centreX(word));
  });
  return parts.map(phraseOf);
}

function piecesOf(row: TextRow, separators: readonly Separator[]): Piece[] {
  const phrases = isSplit(row) ? gather(row.phrases, (phrase) => cutAtBorders(phrase, separators)) : row.phrases;
  const pieces = phrases.map((phrase): Piece => {
    const { x0, y0, x1, y1, words, text, size, bold, amount } = phrase;
    const overhang = Math.min(size / 2, (x1 - x0) / 2);
    let [first, last] = [columnAt(separators, x0 + overhang), columnAt(separators, x1 - overhang)];
    // Text that runs over a drawn line is too long for its cell.
    if (first < last && isDrawnAt(separators[first]!, centreY(phrase)))
      first = last = columnAt(separators, centreX(phrase));
    return { x0, y0, x1, y1, words, text, size, bold, amount, first, last };
  });
  pieces.forEach((piece, index) => {
    const left = pieces[index - 1];
    if (!left || left.last < piece.first) return;
    if (left.first < left.last) left.last = Math.max(left.first, piece.first - 1);
    if (left.last >= piece.first) piece.first = Math.min(piece.last, left.last + 1);
  });
  return runsOf(pieces, (run, piece) => run[0]!.last >= piece.first).map((run) =>
    run.length === 1
      ? run[0]!
      : { ...phraseOf(gather(run, ({ words }) => words)), first: run[0]!.first, last: run[0]!.last },
  );
}

/** A value that stands midway between two columns, with no other in them, is the value of both. */
function spanGutters(row: readonly Piece[], middles: readonly number[], separators: readonly Separator[]): void {
  row.forEach((piece, index) => {
    if (!piece.amount || piece.first !== piece.last) return;
    const left = centreX(piece) < middles[piece.first]! ? piece.first - 1 : piece.first;
    if (
      left < 1 ||
      separators[left]?.drawn.length !== 0 ||
      (row[index - 1]?.last ?? 0) >= left ||
      (row[index + 1]?.first ?? Infinity) <= left + 1
    )
      return;
    const [from, to] = [middles[left]!, middles[left + 1]!];
    if (Math.abs(centreX(piece) - (from + to) / 2) < (to - from) / 8) [piece.first, piece.last] = [left, left + 1];
  });
}

/** Finds the columns of a table's rows and puts each phrase into them. Undefined if there are none, or too many. */
export function columnsOf(
  rows: readonly TextRow[],
  down: readonly Ruling[],
): { columns: Columns; pieces: Piece[] } | undefined {
  const separators = separatorsOf(rows, down);
  if (separators.length === 0 || separators.length >= MOST_COLUMNS) return undefined;
  const placed = rows.map((row) => piecesOf(row, separators));
  const pieces = gather(placed, (row) => row);
  const own = Array.from({ length: separators.length + 1 }, (): Piece[] => []);
  for (const piece of pieces) if (piece.first === piece.last) own[piece.first]!.push(piece);
  const bounds = boundsOf(rows);
  const middles = own.map((texts) => median(texts.map(centreX)));
  for (const row of placed) spanGutters(row, middles, separators);
  const extents = own.map((all, column) => {
    const texts = all.filter(({ first, last }) => first === last);
    if (texts.length > 0) return boundsOf(texts);
    const x = ((separators[column - 1]?.x ?? bounds.x0) + (separators[column]?.x ?? bounds.x1)) / 2;
    return { x0: x, x1: x };
  });
  return { columns: { separators, extents }, pieces };
}

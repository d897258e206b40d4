import { boundsOf, centreX, centreY } from '../geometry/box';
import { count, firstWhere, gather, runsOf } from './lists';
import { type Phrase, phraseOf, PLAIN_SPACE, type TextRow } from './phrases';
import { isSplit } from './row-kinds';
import { collinear, passes, type Ruling } from './rulings';

/** A landscape A3 page in six-point type has room for about this many. */
const MOST_COLUMNS = 100;

/** The border between two columns, with the vertical lines that are drawn on it. */
export interface Separator {
  x: number;
  drawn: Ruling[];
}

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

/** The blank between two neighbours in a row. */
interface Gap {
  from: number;
  to: number;
  figures: boolean;
}

/** A stretch that fewer rows cover than those to its left and right. */
interface Valley {
  from: number;
  to: number;
  cover: number;
}

export const isDrawnAt = ({ drawn }: Separator, y: number): boolean => drawn.some((ruling) => passes(ruling, y));
const columnAt = (separators: readonly Separator[], x: number): number =>
  firstWhere(separators, (separator) => separator.x > x);

function valleysOf(rows: readonly TextRow[]): Valley[] {
  const phrases = gather(rows, (row) => row.phrases);
  const starts = Float64Array.from(phrases, ({ x0 }) => x0).sort();
  const ends = Float64Array.from(phrases, ({ x1 }) => x1).sort();
  const valleys: Valley[] = [];
  let ended = 0;
  starts.forEach((start, started) => {
    const before = ended;
    while (ended < started && ends[ended]! <= start) ended++;
    if (ended > before) valleys.push({ from: ends[ended - 1]!, to: start, cover: started - ended });
  });
  return valleys;
}

/** Vertical lines that have text on both sides, one for each border. */
function drawnSeparators(rows: readonly TextRow[], down: readonly Ruling[]): Separator[] {
  const centres = gather(rows, (row) => row.phrases.map(centreX)).sort((a, b) => a - b);
  const textsLeftOf = (x: number): number => firstWhere(centres, (centre) => centre > x);
  const beside = down.filter(({ at, from, to }) => {
    const row = rows[firstWhere(rows, (each) => centreY(each) >= from)];
    return row && centreY(row) <= to && textsLeftOf(at) % centres.length > 0;
  });
  const lines = runsOf(
    collinear(beside),
    (run, [line]) =>
      textsLeftOf(run[0]![0]!.at) === textsLeftOf(line!.at) || line!.at - run[0]![0]!.at < 0.8 * rows[0]!.size,
  );
  return lines.map((run) => ({ x: run[run.length >> 1]![0]!.at, drawn: run.flat() }));
}

/** Drawn borders, and then the fewest blank channels that keep the neighbours of each row apart. */
function separatorsOf(rows: readonly TextRow[], down: readonly Ruling[]): Separator[] {
  const separators = drawnSeparators(rows, down);
  const drawn = separators.length;
  const split = rows.filter(isSplit);
  let gaps: Gap[] = gather(split, ({ phrases }) =>
    phrases.slice(1).map((right, index) => ({
      from: phrases[index]!.x1,
      to: right.x0,
      figures: right.amount || phrases[index]!.amount,
    })),
  );
  gaps = gaps.filter(({ from, to }) => columnAt(separators, from - 2) === columnAt(separators, to + 2));
  if (gaps.length === 0) return separators;

  const middleOf = ({ from, to }: Valley): number => (from + to) / 2;
  const holds = (gap: Gap, valley: Valley): boolean => gap.from <= middleOf(valley) && middleOf(valley) <= gap.to;
  const starts = gaps.map(({ from }) => from).sort((a, b) => a - b);
  const ends = gaps.map(({ to }) => to).sort((a, b) => a - b);
  const candidates = valleysOf(split).map((valley) => {
    const support = firstWhere(starts, (x) => x > middleOf(valley)) - firstWhere(ends, (x) => x >= middleOf(valley));
    return { valley, merit: support - valley.cover };
  });
  const valleys = candidates.sort((a, b) => b.merit - a.merit).slice(0, 4 * MOST_COLUMNS);
  const addWhere = (parts: (parted: Gap[], cover: number) => boolean): void => {
    for (const { valley } of valleys) {
      if (
        !parts(
          gaps.filter((gap) => holds(gap, valley)),
          valley.cover,
        )
      )
        continue;
      separators.push({ x: middleOf(valley), drawn: [] });
      gaps = gaps.filter((gap) => !holds(gap, valley));
    }
  };
  // Where lines part the columns, a blank inside a cell needs more to speak for it, until one such proves a border.
  if (drawn > 0) {
    addWhere(
      (parted, cover) =>
        Math.max(
          count(parted, (gap) => gap.figures),
          parted.length / 2 - cover,
        ) >= Math.max(2, cover, split.length / 5),
    );
  }
  if (drawn === 0 || separators.length > 1.5 * drawn)
    addWhere((parted, cover) => parted.length >= (cover === 0 ? 1 : Math.max(2, 0.6 * cover)));
  return withoutStraddlers(
    separators.sort((a, b) => a.x - b.x),
    split,
  );
}

/** Text that is centred between two columns, in rows that have nothing in them, spans both and is no column. */
function withoutStraddlers(separators: Separator[], rows: readonly TextRow[]): Separator[] {
  const filled = rows.map(({ phrases }) => new Set(phrases.map((phrase) => columnAt(separators, centreX(phrase)))));
  const straddles = (column: number): boolean =>
    column > 1 &&
    separators[column]?.drawn.length === 0 &&
    separators[column - 1]!.drawn.length === 0 &&
    filled.some((row) => row.has(column - 1) && row.has(column + 1)) &&
    !filled.some((row) => row.has(column) && (row.has(column - 1) || row.has(column + 1)));
  return separators.flatMap((separator, index) => {
    if (straddles(index + 1)) return [];
    return straddles(index) ? { x: (separators[index - 1]!.x + separator.x) / 2, drawn: [] } : separator;
  });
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

/** Finds the columns of a table's rows and puts each phrase into them. Undefined if there are none, or too many. */
export function columnsOf(
  rows: readonly TextRow[],
  down: readonly Ruling[],
): { columns: Columns; pieces: Piece[] } | undefined {
  const separators = separatorsOf(rows, down);
  if (separators.length === 0 || separators.length >= MOST_COLUMNS) return undefined;
  const pieces = gather(rows, (row) => piecesOf(row, separators));
  const own = Array.from({ length: separators.length + 1 }, (): Piece[] => []);
  for (const piece of pieces) if (piece.first === piece.last) own[piece.first]!.push(piece);
  const bounds = boundsOf(rows);
  const extents = own.map((texts, column) => {
    if (texts.length > 0) return boundsOf(texts);
    const x = ((separators[column - 1]?.x ?? bounds.x0) + (separators[column]?.x ?? bounds.x1)) / 2;
    return { x0: x, x1: x };
  });
  return { columns: { separators, extents }, pieces };
}

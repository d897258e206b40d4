import { centreX, centreY, overlapX, overlapY } from '../geometry/box';
import { count, firstWhere, gather, runsOf, sorted } from '../lists/lists';
import { isListMarker } from '../paragraphs/style';
import { type Phrase, type TextRow, textRowOf } from './phrases';
import { isSplit } from './row-kinds';
import { collinear, passes, type Ruling } from './rulings';

/** A landscape A3 page in six-point type has room for about this many. */
export const MOST_COLUMNS = 100;

/** The border between two columns, with the vertical lines that are drawn on it. */
export interface Separator {
  x: number;
  drawn: Ruling[];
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
export const columnAt = (separators: readonly Separator[], x: number): number =>
  firstWhere(separators, (separator) => separator.x > x);

function valleysOf(rows: readonly TextRow[]): Valley[] {
  const phrases = gather(rows, (row) => row.phrases);
  const starts = sorted(phrases.map(({ x0 }) => x0));
  const ends = sorted(phrases.map(({ x1 }) => x1));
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
  if (down.length === 0) return [];
  const centres = sorted(gather(rows, (row) => row.phrases.map(centreX)));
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

/** Where cells are centred on one another, their lines alternate. A row is seen with the fuller one that overlaps it. */
function withOffsetPhrases(rows: readonly TextRow[], index: number): TextRow {
  const row = rows[index]!;
  let beside: Phrase[] = [];
  for (const other of [rows[index - 1], rows[index + 1]]) {
    if (!other || overlapY(row, other) < 0.2 * row.size || other.phrases.length > MOST_COLUMNS) continue;
    const clear = other.phrases.filter((phrase) => !row.phrases.some((own) => overlapX(own, phrase) > 0));
    if (clear.length > beside.length) beside = clear;
  }
  return beside.length === 0 ? row : textRowOf([...row.phrases, ...beside].sort((a, b) => a.x0 - b.x0));
}

/** What is left of a valley beside a line that reaches into it. */
function clearOf(valley: Valley, { x0, x1 }: TextRow): Valley {
  if (x0 <= valley.from && x1 < valley.to) return { ...valley, from: Math.max(valley.from, x1) };
  if (x1 >= valley.to && x0 > valley.from) return { ...valley, to: Math.min(valley.to, x0) };
  return valley;
}

/** Drawn borders, and then the fewest blank channels that keep the neighbours of each row apart. */
export function separatorsOf(rows: readonly TextRow[], down: readonly Ruling[]): Separator[] {
  const separators = drawnSeparators(rows, down);
  const drawn = separators.length;
  const whole = rows.map((_, index) => withOffsetPhrases(rows, index));
  const split = whole.filter(isSplit);
  // Headings that start at the far left come last, and give way to the lines of cells.
  const lone = whole.filter((row) => !isSplit(row)).sort((a, b) => b.x0 - a.x0);
  let gaps: Gap[] = gather(split, ({ phrases }) =>
    phrases.slice(1).map((right, index) => ({
      from: phrases[index]!.x1,
      to: right.x0,
      figures: right.amount || (phrases[index]!.amount && !isListMarker(phrases[index]!.text)),
    })),
  );
  gaps = gaps.filter(({ from, to }) => columnAt(separators, from - 2) === columnAt(separators, to + 2));
  if (gaps.length === 0) return separators;

  const middleOf = ({ from, to }: Valley): number => (from + to) / 2;
  const holds = (gap: Gap, valley: Valley): boolean => gap.from <= middleOf(valley) && middleOf(valley) <= gap.to;
  const starts = sorted(gaps.map(({ from }) => from));
  const ends = sorted(gaps.map(({ to }) => to));
  const candidates = valleysOf(split).map((valley) => {
    const support = firstWhere(starts, (x) => x > middleOf(valley)) - firstWhere(ends, (x) => x >= middleOf(valley));
    return { valley, merit: support - valley.cover };
  });
  const valleys = candidates
    .sort((a, b) => b.merit - a.merit || b.valley.to - b.valley.from - (a.valley.to - a.valley.from))
    .slice(0, 4 * MOST_COLUMNS);
  const addWhere = (parts: (parted: Gap[], cover: number) => boolean): void => {
    for (const { valley } of valleys) {
      if (gaps.length === 0) return;
      if (
        !parts(
          gaps.filter((gap) => holds(gap, valley)),
          valley.cover,
        )
      )
        continue;
      separators.push({ x: middleOf(lone.reduce(clearOf, valley)), drawn: [] });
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

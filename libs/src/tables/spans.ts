import { centreX, centreY, containsCentre, widthOf } from '../geometry/box';
import type { PlacedRow } from './bands';
import { type Columns, isDrawnAt, type Piece } from './columns';
import { count, shareOf } from './lists';
import { type Drawing, rulingsBetween, SNAP } from './rulings';

interface Range {
  first: number;
  last: number;
}

/** The columns that a piece could take without meeting its neighbours. */
function roomFor(line: PlacedRow, index: number, columns: Columns): Range {
  return {
    first: (line.phrases[index - 1]?.last ?? -1) + 1,
    last: (line.phrases[index + 1]?.first ?? columns.extents.length) - 1,
  };
}

/** Widens each piece to the cell that vertical lines draw around it. Returns the pieces whose cell is drawn. */
export function spanToVerticals(lines: readonly PlacedRow[], columns: Columns): Set<Piece> {
  const { separators } = columns;
  const boxed = new Set<Piece>();
  const regular = separators.map((separator) => shareOf(lines, (line) => isDrawnAt(separator, centreY(line))) >= 0.4);
  if (!regular.includes(true)) return boxed;
  for (const line of lines) {
    line.phrases.forEach((piece, index) => {
      const open = (border: number): boolean => regular[border]! && !isDrawnAt(separators[border]!, centreY(piece));
      let { first, last } = piece;
      while (first > 0 && open(first - 1)) first--;
      while (last < separators.length && open(last)) last++;
      const room = roomFor(line, index, columns);
      if (first < room.first || last > room.last) return;
      [piece.first, piece.last] = [first, last];
      if (regular[first - 1] !== false && regular[last] !== false) boxed.add(piece);
    });
  }
  return boxed;
}

function columnsWithin(x0: number, x1: number, { extents }: Columns): Range {
  const inside = (extent: { x0: number; x1: number }): boolean =>
    x0 < (extent.x0 + extent.x1) / 2 && (extent.x0 + extent.x1) / 2 < x1;
  return { first: extents.findIndex(inside), last: extents.findLastIndex(inside) };
}

/** What the drawing says a header covers: the short rule under it, the shade behind it or the lines beside it. */
function drawnRanges(piece: Piece, below: PlacedRow, columns: Columns, { across, shades }: Drawing): Range[] {
  const x = centreX(piece);
  const rules = rulingsBetween(across, centreY(piece), centreY(below)).filter(({ from, to }) => from < x && x < to);
  const behind = shades.filter((shade) => containsCentre(shade, piece)).sort((a, b) => widthOf(a) - widthOf(b));
  const beside = columns.separators.filter((separator) => isDrawnAt(separator, centreY(piece)));
  const [left, right] = [beside.findLast((separator) => separator.x < x), beside.find((separator) => separator.x > x)];
  return [
    ...(left ? [columnsWithin(left.x, right?.x ?? Infinity, columns)] : []),
    ...rules.map(({ from, to }) => columnsWithin(from - SNAP, to + SNAP, columns)),
    ...behind.map(({ x0, x1 }) => columnsWithin(x0, x1, columns)),
  ];
}

/** Where the names below repeat, as in "min max min max", each group has one header. */
function repeatedRange(line: PlacedRow, index: number, below: PlacedRow): Range | undefined {
  const piece = line.phrases[index]!;
  const names = below.phrases.filter(({ first }) => first > 0);
  const under = names.findIndex(({ last }) => last >= piece.first);
  for (let period = 2; 2 * period <= names.length; period++) {
    const start = names.findIndex(
      (name, at) => name.text === names[at + period]?.text && names[at + 1]!.text === names[at + period + 1]?.text,
    );
    if (start < 0 || under < start || names[start]!.text === names[start + 1]!.text) continue;
    const from = under - ((under - start) % period);
    const group = names.slice(from, from + period);
    if (group.every((name, at) => name.text === names[start + at]!.text))
      return { first: group[0]!.first, last: group.at(-1)!.last };
  }
  return undefined;
}

/** The widest run of free columns over whose middle a piece stands. */
function centredRange(piece: Piece, room: Range, { extents }: Columns): Range {
  let best: Range = piece;
  for (let first = piece.first; first >= Math.max(room.first, 1); first--) {
    for (let last = piece.last; last <= room.last; last++) {
      const [from, to] = [extents[first]!.x0, extents[last]!.x1];
      const slack = Math.max(piece.size / 2, (0.2 * (to - from)) / (last - first + 1));
      if (last - first > best.last - best.first && Math.abs((from + to) / 2 - centreX(piece)) < slack)
        best = { first, last };
    }
  }
  return best;
}

/** Widens the pieces of header lines to the columns that they name. `lines` ends with the first line of the body. */
export function spanHeaders(
  lines: readonly PlacedRow[],
  columns: Columns,
  drawing: Drawing,
  boxed: ReadonlySet<Piece>,
): void {
  for (let level = lines.length - 3; level >= 0; level--) {
    const [line, below] = [lines[level]!, lines[level + 1]!];
    const lower = lines.slice(level + 1, -1);
    const finest = lower.reduce((a, b) => (b.phrases.length > a.phrases.length ? b : a));
    line.phrases.forEach((piece, index) => {
      if (boxed.has(piece) || piece.first === 0) return;
      const room = roomFor(line, index, columns);
      const holds = (range: Range | undefined): boolean =>
        range !== undefined &&
        range.first >= Math.max(1, room.first) &&
        range.first <= piece.first &&
        range.last >= piece.last &&
        range.last <= room.last;
      const parent = below.phrases.find(({ first, last }) => first <= piece.first && piece.last <= last);
      const wraps = parent && Math.abs(centreX(parent) - centreX(piece)) < piece.size && parent.first < parent.last;
      const stands =
        parent &&
        piece.first === piece.last &&
        count(line.phrases, ({ first }) => first > 0) * 2 > finest.phrases.length;
      const range =
        drawnRanges(piece, below, columns, drawing).find(holds) ??
        [wraps ? parent : undefined, stands ? piece : repeatedRange(line, index, finest)].find(holds) ??
        (isOwnColumn(piece, parent, line, columns) ? piece : centredRange(piece, room, columns));
      [piece.first, piece.last] = [range.first, range.last];
    });
  }
}

/** The upper line of a wrapped header stands close above the lower one, and does not cover all columns evenly. */
function isOwnColumn(piece: Piece, below: Piece | undefined, line: PlacedRow, { extents }: Columns): boolean {
  if (!below || piece.first < piece.last) return false;
  const close = below.y0 - piece.y1 < 0.35 * piece.size;
  const aligned =
    Math.min(Math.abs(piece.x0 - below.x0), Math.abs(piece.x1 - below.x1), Math.abs(centreX(piece) - centreX(below))) <
    1.5;
  return aligned && (close || line.phrases.length >= extents.length - 1);
}

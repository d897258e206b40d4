import { centreX, centreY, containsCentre, widthOf } from '../geometry/box';
import { count, gather, shareOf } from '../lists/lists';
import type { PlacedRow } from './bands';
import type { Columns, Piece } from './columns';
import { areAligned } from './phrases';
import { type Drawing, rulingsBetween, SNAP } from './rulings';
import { isDrawnAt } from './separators';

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
      if (regular[first - 1] === false || regular[last] === false) return;
      [piece.first, piece.last] = [first, last];
      boxed.add(piece);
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
function repeatedRange(piece: Piece, names: readonly string[]): Range | undefined {
  for (let period = 2; 2 * period < names.length; period++) {
    const repeatsAt = (start: number): boolean => {
      const group = names.slice(start, start + period);
      return (
        start > 0 &&
        new Set(group).size === period &&
        group.every((name, at) => name && name === names[start + period + at])
      );
    };
    const start = names.findIndex((_, column) => repeatsAt(column));
    if (start < 0 || piece.first < start) continue;
    const first = piece.first - ((piece.first - start) % period);
    if (names[first] === names[start] && first + period <= names.length) return { first, last: first + period - 1 };
  }
  return undefined;
}

/** The widest run of free columns over whose middle a piece stands. */
function centredRange(piece: Piece, room: Range, { extents }: Columns): Range {
  let best: Range = piece;
  for (let first = piece.first; first >= Math.max(room.first, 1); first--) {
    for (let last = piece.last; last <= room.last; last++) {
      const [from, to] = [extents[first]!.x0, extents[last]!.x1];
      const slack = Math.max(piece.size / 2, (0.25 * (to - from)) / (last - first + 1));
      const middles = [(from + to) / 2, (from + extents[first]!.x1 + extents[last]!.x0 + to) / 4];
      if (last - first > best.last - best.first && middles.some((x) => Math.abs(x - centreX(piece)) < slack))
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
    const names = columns.extents.map(() => '');
    for (const { phrases } of lower)
      for (const { first, last, text } of phrases) if (first === last) names[first] += text;
    line.phrases.forEach((piece, index) => {
      if (boxed.has(piece) || piece.first === 0) return;
      const room = roomFor(line, index, columns);
      const holds = (range: Range | undefined): boolean =>
        range !== undefined &&
        range.first >= Math.max(1, room.first) &&
        range.first <= piece.first &&
        range.last >= piece.last &&
        range.last <= room.last;
      const under = pieceUnder(piece, lower);
      const wraps =
        under &&
        isWrappedOnto(piece, under) &&
        drawnRanges(piece, below, columns, { ...drawing, shades: [] }).length === 0;
      const crowded =
        count(line.phrases, (other) => other.first > 0 && pieceUnder(other, lower) !== undefined) * 2 >
        count(names, Boolean) + 1;
      const range =
        [wraps ? under : undefined, ...drawnRanges(piece, below, columns, drawing)].find(holds) ??
        [crowded ? undefined : repeatedRange(piece, names)].find(holds) ??
        (under || piece.first < piece.last ? centredRange(piece, room, columns) : piece);
      [piece.first, piece.last] = [range.first, range.last];
    });
  }
}

function pieceUnder(piece: Piece, lower: readonly PlacedRow[]): Piece | undefined {
  return gather(lower, (line) => line.phrases).find(({ first, last }) => first <= piece.last && piece.first <= last);
}

/** The lines of a wrapped header stand close together and are aligned alike. */
function isWrappedOnto(piece: Piece, under: Piece): boolean {
  return (
    under.y0 - piece.y1 < 0.4 * piece.size && piece.bold === under.bold && areAligned(piece, under, 0.3 * piece.size)
  );
}

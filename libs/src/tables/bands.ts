import { centreY } from '../geometry/box';
import { count, firstWhere, runsOf, sliceBy } from '../lists/lists';
import type { Columns, Piece } from './columns';
import { levelsOf, type TextRow, textRowOf } from './phrases';
import { byPosition, collinear, type Drawing, lengthOf, passes, type Ruling, SNAP } from './rulings';
import { startsInLowerCase } from './wording';

/** With more rules than this for each line of text, the rules alone show the rows. */
const WELL_RULED = 0.4;
/** In points: how far from a line the text is looked for that it belongs to. */
const NEAR = 20;

export type PlacedRow = TextRow<Piece>;

/** The lines of text between two horizontal rules. */
export interface Band {
  lines: PlacedRow[];
  /** The rules between it and the next band. */
  floor: Ruling[];
  /** For each column, whether a rule closes it below. */
  closed: boolean[];
}

function isUnderline(ruling: Ruling, pieces: readonly Piece[]): boolean {
  const near = sliceBy(pieces, centreY, ruling.at - NEAR, ruling.at + SNAP);
  return near.some(
    ({ x0, x1, y1, size }) => ruling.at < y1 + 0.25 * size && ruling.from > x0 - SNAP && ruling.to < x1 + SNAP,
  );
}

function partsWrappedText({ at }: Ruling, pieces: readonly Piece[]): boolean {
  const upper = sliceBy(pieces, centreY, at - NEAR, at).filter(({ y1, size }) => at - y1 < 0.3 * size);
  const lower = sliceBy(pieces, centreY, at, at + NEAR).filter(({ y0, size }) => y0 - at < 0.3 * size);
  const readsOn = (piece: Piece): boolean =>
    startsInLowerCase(piece.text) && upper.some(({ first, last }) => first === piece.first && last === piece.last);
  return lower.length > 0 && lower.every(readsOn);
}

const coveredBy = (rulings: readonly Ruling[], { extents }: Columns): boolean[] =>
  extents.map(({ x0, x1 }) => rulings.some((ruling) => passes(ruling, (x0 + x1) / 2)));

/** Cuts a table's pieces at its horizontal rules, and at the edges of shading where that takes their place. */
export function bandsOf(placed: readonly Piece[], columns: Columns, { across, edges }: Drawing): Band[] {
  const pieces = placed.toSorted((a, b) => centreY(a) - centreY(b));
  const rules = across.filter((ruling) => !isUnderline(ruling, pieces));
  const width = columns.extents.at(-1)!.x1 - columns.extents[0]!.x0;
  // Word processors shade each line of a cell apart, so the edge of a single cell says nothing.
  const wide = edges.filter(
    (edge) =>
      count(coveredBy([edge], columns), Boolean) > 1 && lengthOf(edge) > width / 2 && !partsWrappedText(edge, pieces),
  );
  const ruledByRow = collinear(rules).length > WELL_RULED * levelsOf(pieces).length;
  const cuts = collinear(ruledByRow ? rules : [...rules, ...wide].sort(byPosition)).filter((cut) =>
    coveredBy(cut, columns).includes(true),
  );

  const cutBelow = (piece: Piece): number => firstWhere(cuts, (cut) => cut[0]!.at > centreY(piece));
  const groups = runsOf(pieces, (run, piece) => cutBelow(run[0]!) === cutBelow(piece));
  return groups.map((group, index) => {
    const next = groups[index + 1];
    const floor = next ? cuts.slice(cutBelow(group[0]!), cutBelow(next[0]!)).flat() : [];
    return { lines: levelsOf(group).map(textRowOf), floor, closed: coveredBy(floor, columns) };
  });
}

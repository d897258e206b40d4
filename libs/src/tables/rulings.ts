import type { Box } from '@artifusion/schemas/types.generated';
import { centreX, centreY, heightOf, widthOf } from '../geometry/box';
import { runsOf, sliceBy } from '../lists/lists';

/** In points: lines this close are one line, as are the two strokes of a double border. */
export const SNAP = 3;
/** In points: a filled bar up to this thick holds no text, so it has one edge and not two. */
const THICKEST_BAR = 5;

/** A straight line at a height (or, if vertical, at a distance from the left) and its extent. */
export interface Ruling {
  at: number;
  from: number;
  to: number;
}

/** What is drawn on a page or in a table. Rulings are sorted by `at`, and shades from the top. */
export interface Drawing {
  across: Ruling[];
  down: Ruling[];
  /** The upper and lower edges of shading, which may or may not part rows. */
  edges: Ruling[];
  shades: Box[];
}

export const lengthOf = ({ from, to }: Ruling): number => to - from;
export const passes = ({ from, to }: Ruling, position: number): boolean => from <= position && position <= to;
export const rulingsBetween = (rulings: readonly Ruling[], from: number, to: number): Ruling[] =>
  sliceBy(rulings, ({ at }) => at, from, to);

/** Whether a horizontal line runs through a box and out at a side. */
export const reachesOut = ({ from, to }: Ruling, { x0, x1 }: Box): boolean =>
  from < x1 - 2 * SNAP && to > x0 + 2 * SNAP && (from < x0 - 2 * SNAP || to > x1 + 2 * SNAP);

/** Groups sorted rulings that lie on one line. */
export const collinear = (rulings: readonly Ruling[]): Ruling[][] =>
  runsOf(rulings, (run, ruling) => ruling.at - run[0]!.at <= SNAP);

/** Joins the pieces in which lines are drawn, often one for each cell. */
export function joined(pieces: readonly Ruling[]): Ruling[] {
  const rulings: Ruling[] = [];
  for (const line of collinear(pieces.toSorted(byPosition))) {
    let open: Ruling | undefined;
    let longest = 0;
    for (const piece of line.sort((a, b) => a.from - b.from)) {
      if (!open || piece.from > open.to + SNAP) {
        rulings.push((open = { at: piece.at, from: piece.from, to: piece.to }));
        longest = 0;
      }
      open.to = Math.max(open.to, piece.to);
      if (lengthOf(piece) > longest) [open.at, longest] = [piece.at, lengthOf(piece)];
    }
  }
  return rulings.sort(byPosition);
}

export const byPosition = (a: Ruling, b: Ruling): number => a.at - b.at;

export function drawingOf(rules: readonly Box[], fills: readonly Box[]): Drawing {
  const isBar = (box: Box): boolean => Math.min(widthOf(box), heightOf(box)) <= THICKEST_BAR;
  const across: Ruling[] = [];
  const down: Ruling[] = [];
  const edges: Ruling[] = [];
  for (const rule of rules) {
    if (widthOf(rule) >= heightOf(rule)) across.push({ at: centreY(rule), from: rule.x0, to: rule.x1 });
    else down.push({ at: centreX(rule), from: rule.y0, to: rule.y1 });
  }
  for (const fill of fills) {
    // The sides of fills are no borders: word processors shade the padding of a cell apart.
    if (isBar(fill) && widthOf(fill) > heightOf(fill)) edges.push({ at: centreY(fill), from: fill.x0, to: fill.x1 });
    else edges.push({ at: fill.y0, from: fill.x0, to: fill.x1 }, { at: fill.y1, from: fill.x0, to: fill.x1 });
  }
  const shades = fills.filter((fill) => !isBar(fill)).sort((a, b) => a.y0 - b.y0);
  return { across: joined(across), down: joined(down), edges: joined(edges), shades };
}

/** What is drawn inside a box. */
export function drawingIn({ across, down, edges, shades }: Drawing, { x0, y0, x1, y1 }: Box, margin: number): Drawing {
  const level = (rulings: Ruling[]): Ruling[] =>
    rulingsBetween(rulings, y0, y1).filter(({ from, to }) => from < x1 && to > x0);
  return {
    across: level(across),
    edges: level(edges),
    down: rulingsBetween(down, x0, x1).filter(({ from, to }) => from < y1 - SNAP && to > y0 + SNAP),
    shades: sliceBy(shades, (shade) => shade.y0, y0 - margin, y1).filter((shade) => shade.x0 < x1 && shade.x1 > x0),
  };
}

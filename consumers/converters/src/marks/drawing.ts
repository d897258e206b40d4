import { boundsOf, heightOf, widthOf } from '@artifusion/libs/geometry/box';
import type { Box } from '@artifusion/schemas/types.generated';

/** Filled shapes thinner than this many points are drawn as lines. */
const THICKEST_RULE = 3;
/** Shorter strokes are corners, dots and parts of drawings. */
const SHORTEST_RULE = 3;
/** A straight line may be off its axis by this many points. */
const AXIS_SLACK = 0.6;
/** Letters drawn as outlines are between these heights, and have at least this many points. */
const OUTLINE = { lowest: 2.5, highest: 40, points: 9 };
/** A shape whose straight, axis-parallel edges make up this share of its bounds' perimeter is a box, rounded or not. */
const BOX_EDGES = 0.7;

/** A colour as 0xRRGGBB with its opacity from 0 to 1. */
export interface Paint {
  rgb: number;
  opacity: number;
}

export const BLACK: Paint = { rgb: 0, opacity: 1 };

/** Paper is lighter than this in every channel. The lightest table stripes are about 0xf8. */
const PAPER = 0xfc;
export const isPaper = ({ rgb }: Paint): boolean =>
  rgb >> 16 >= PAPER && ((rgb >> 8) & 255) >= PAPER && (rgb & 255) >= PAPER;

export interface Fill extends Box {
  paint: Paint;
  /** How many things were painted before it. */
  order: number;
  /** It is a plain rectangle, so it hides all that lies under its bounds. */
  solid: boolean;
}

/** A connected part of a path in page coordinates. */
export interface Subpath {
  /** x and y in turn. */
  points: number[];
  /** For each point, whether a straight line leads to it. */
  straight: boolean[];
}

export interface PathStyle {
  fill?: Paint;
  stroke?: Paint;
  strokeWidth: number;
  order: number;
}

/** All on a page that is not text. */
export interface Drawing {
  rules: Box[];
  fills: Fill[];
  pictures: Box[];
  /** Other coloured areas, such as gradients and free shapes. White text can be seen on them. */
  backdrops: Box[];
  /** Small, intricate shapes, which may be letters. */
  outlines: Box[];
}

export const emptyDrawing = (): Drawing => ({ rules: [], fills: [], pictures: [], backdrops: [], outlines: [] });

function boundsOfPoints(points: readonly number[]): Box {
  const box = { x0: Infinity, y0: Infinity, x1: -Infinity, y1: -Infinity };
  for (let index = 0; index < points.length; index += 2) {
    box.x0 = Math.min(box.x0, points[index]!);
    box.x1 = Math.max(box.x1, points[index]!);
    box.y0 = Math.min(box.y0, points[index + 1]!);
    box.y1 = Math.max(box.y1, points[index + 1]!);
  }
  return box;
}

/** The horizontal and vertical edges of a subpath, as boxes of the given thickness. */
function edgesOf({ points, straight }: Subpath, thickness: number): Box[] {
  const edges: Box[] = [];
  const half = thickness / 2;
  for (let index = 2; index < points.length; index += 2) {
    if (!straight[index / 2]) continue;
    const x0 = Math.min(points[index - 2]!, points[index]!);
    const x1 = Math.max(points[index - 2]!, points[index]!);
    const y0 = Math.min(points[index - 1]!, points[index + 1]!);
    const y1 = Math.max(points[index - 1]!, points[index + 1]!);
    if (y1 - y0 <= AXIS_SLACK && x1 - x0 >= SHORTEST_RULE) edges.push({ x0, y0: y0 - half, x1, y1: y1 + half });
    else if (x1 - x0 <= AXIS_SLACK && y1 - y0 >= SHORTEST_RULE) edges.push({ x0: x0 - half, y0, x1: x1 + half, y1 });
  }
  return edges;
}

/** Spelled out, since copies by spread get ever new shapes, which throws away the optimised code that reads them. */
const fillOf = ({ x0, y0, x1, y1 }: Box, paint: Paint, order: number, solid: boolean): Fill => ({
  x0,
  y0,
  x1,
  y1,
  paint,
  order,
  solid,
});

const isThin = (box: Box): boolean => Math.min(widthOf(box), heightOf(box)) <= THICKEST_RULE;

function addStroke(drawing: Drawing, subpath: Subpath, paint: Paint, { strokeWidth, order }: PathStyle): void {
  for (const edge of edgesOf(subpath, strokeWidth)) {
    // White lines count too: they part the cells of shaded tables.
    if (strokeWidth <= THICKEST_RULE) drawing.rules.push(edge);
    else drawing.fills.push(fillOf(edge, paint, order, false));
  }
}

function addFill(drawing: Drawing, subpath: Subpath, paint: Paint, order: number, alone: boolean): void {
  const box = boundsOfPoints(subpath.points);
  const pointCount = subpath.straight.length;
  const height = heightOf(box);
  if (
    pointCount >= OUTLINE.points &&
    height >= OUTLINE.lowest &&
    height <= OUTLINE.highest &&
    widthOf(box) <= 2 * height
  ) {
    drawing.outlines.push(box);
    if (!isPaper(paint)) drawing.backdrops.push(box);
  } else if (isThin(box)) {
    if (Math.max(widthOf(box), height) >= SHORTEST_RULE) drawing.rules.push(box);
  } else {
    const closed = {
      points: [...subpath.points, subpath.points[0]!, subpath.points[1]!],
      straight: [...subpath.straight, true],
    };
    const edgeLength = edgesOf(closed, 0).reduce((sum, edge) => sum + widthOf(edge) + heightOf(edge), 0);
    const share = edgeLength / (2 * (widthOf(box) + height));
    if (share >= BOX_EDGES) drawing.fills.push(fillOf(box, paint, order, alone && pointCount <= 6 && share > 0.99));
    else if (!isPaper(paint)) drawing.backdrops.push(box);
  }
}

/** Browsers draw a border as a filled rectangle with a slightly smaller one cut out. Returns its four sides. */
function frameOf(subpaths: readonly Subpath[]): Box[] | undefined {
  if (subpaths.length !== 2) return undefined;
  const boxes = subpaths.map(({ points }) => boundsOfPoints(points));
  const outer = boundsOf(boxes);
  const inner = boxes.reduce((a, b) => (widthOf(a) + heightOf(a) < widthOf(b) + heightOf(b) ? a : b));
  const sides = [
    { ...outer, y1: inner.y0 },
    { ...outer, y0: inner.y1 },
    { ...outer, x1: inner.x0 },
    { ...outer, x0: inner.x1 },
  ];
  if (isThin(inner) || widthOf(outer) < OUTLINE.highest / 2 || !sides.every(isThin)) return undefined;
  return sides.filter((side) => widthOf(side) > 0 && heightOf(side) > 0);
}

/** Word processors draw some lines as stretched pictures. */
export function addPicture(drawing: Drawing, box: Box): void {
  const isLine = isThin(box) && Math.max(widthOf(box), heightOf(box)) > SHORTEST_RULE;
  (isLine ? drawing.rules : drawing.pictures).push(box);
}

/** Sorts a painted path into rules, fills and other shapes. */
export function addPath(drawing: Drawing, subpaths: readonly Subpath[], style: PathStyle): void {
  const { fill, stroke } = style;
  if (fill && fill.opacity > 0) {
    const frame = frameOf(subpaths);
    if (frame) drawing.rules.push(...frame);
    else for (const subpath of subpaths) addFill(drawing, subpath, fill, style.order, subpaths.length === 1);
  }
  if (stroke && stroke.opacity > 0) for (const subpath of subpaths) addStroke(drawing, subpath, stroke, style);
}

import { areaOf, turnedBox } from '@artifusion/libs/geometry/box';
import { wordsOf } from '@artifusion/libs/geometry/words';
import { gather } from '@artifusion/libs/lists/lists';
import { linesOf } from '@artifusion/libs/text/lines';
import type { Box, Line, Page } from '@artifusion/schemas/types.generated';
import { type Drawing, isPaper } from './drawing';
import { snapToGrid } from './grid';
import type { DrawnFragment } from './pen';
import { isGarbage, textLayerOf } from './text-layer';
import { type Render, showsMoreThan } from './unread-parts';
import { sortByVisibility } from './visibility';

/** A fill over this share of the page is the paper. */
const BACKGROUND = 0.9;

/** The size that a page is given when its own cannot be read. */
export const A4 = { width: 595, height: 842 };

/** What an engine found on a page as it is displayed. */
export interface PageMarks {
  width: number;
  height: number;
  fragments: DrawnFragment[];
  drawing: Drawing;
  /** Where the engine can show the page at little cost. */
  render?: Render;
}

export function unreadPage(number: number, width: number, height: number): Page {
  return {
    number,
    width,
    height,
    turn: 0,
    source: 'unread',
    lines: [],
    rules: [],
    shades: [],
    imageRules: [],
    pictures: [],
  };
}

/** The lines of text that runs one way, on the page once it is turned by `turn` quarters. */
function linesRunning(
  fragments: DrawnFragment[],
  direction: number,
  turn: number,
  { width, height }: PageMarks,
): Line[] {
  const lines = linesOf(fragments);
  if (direction === 0 && turn === 0) return lines;
  const placed = (box: Box): Box => turnedBox(turnedBox(box, direction, 0, 0), turn, width, height);
  return lines.map((line) => ({ ...placed(line), words: line.words.map((word) => ({ ...word, ...placed(word) })) }));
}

function within(page: Box, boxes: readonly Box[]): Box[] {
  return boxes
    .map(({ x0, y0, x1, y1 }) => ({
      x0: Math.max(x0, 0),
      y0: Math.max(y0, 0),
      x1: Math.min(x1, page.x1),
      y1: Math.min(y1, page.y1),
    }))
    .filter((box) => box.x0 <= box.x1 && box.y0 <= box.y1);
}

/** The text that runs each way, the most first. */
function directionsOf(fragments: readonly DrawnFragment[]): { direction: number; fragments: DrawnFragment[] }[] {
  const groups = [0, 1, 2, 3].map((direction) => ({ direction, fragments: [] as DrawnFragment[], characters: 0 }));
  for (const fragment of fragments) {
    const group = groups[fragment.style.direction]!;
    group.fragments.push(fragment);
    group.characters += fragment.text.length;
  }
  return groups.sort((a, b) => b.characters - a.characters);
}

/** Builds the upright page: the way that most of its text runs is taken as left to right. */
export function pageOf(number: number, marks: PageMarks): Page {
  const { width, height } = marks;
  const sheet = { x0: 0, y0: 0, x1: width, y1: height };
  const drawing = { ...marks.drawing, pictures: within(sheet, marks.drawing.pictures) };
  const fragments = textLayerOf(sortByVisibility(marks.fragments, drawing, sheet), drawing);
  const byDirection = directionsOf(fragments);
  const turn = -byDirection[0]!.direction & 3;
  const lines = gather(byDirection, (group) => linesRunning(group.fragments, group.direction, turn, marks));
  const words = wordsOf({ lines });
  if (isGarbage(words)) return unreadPage(number, width, height);

  const upright = (boxes: readonly Box[]): Box[] =>
    within(sheet, boxes).map((box) => turnedBox(box, turn, width, height));
  const shades = drawing.fills.filter((fill) => !isPaper(fill.paint) && areaOf(fill) < BACKGROUND * width * height);
  return snapToGrid({
    number,
    width: turn & 1 ? height : width,
    height: turn & 1 ? width : height,
    turn: 90 * turn,
    source: showsMoreThan(fragments, words.length, drawing, sheet, marks.render) ? 'unread' : 'text',
    lines,
    rules: upright(drawing.rules),
    shades: upright(shades),
    imageRules: [],
    pictures: upright(drawing.pictures),
  });
}

import type { Box, Line } from '@artifusion/schemas/types.generated';
import { centreX, centreY, overlapX } from '../geometry/box';
import { gather, runsOf } from '../lists/lists';
import { alignedRegionsOf } from './aligned-regions';
import { lacksLabels, withRowsAround, withValuesBeside } from './beyond-rules';
import { boxOfAcross, framesOf, stacksOf } from './frames';
import { EVERYWHERE, FreeText } from './free-text';
import { type Grid, gridOf } from './grid';
import { type Phrase, phrasesOf, type TextRow, textRowsOf, typedRules } from './phrases';
import { isTable } from './plausibility';
import { isSplit } from './row-kinds';
import { ruledRegionsOf } from './ruled-regions';
import { type Drawing, drawingIn, drawingOf, reachesOut, SNAP } from './rulings';
import { seamOf } from './seams';
import { zonesOf } from './zones';

/** What a decomposer goes by on a page. */
export interface Evidence {
  rules: readonly Box[];
  shades: readonly Box[];
  /** Whether text that merely stands in columns is a table. */
  alignment: boolean;
}

interface Search {
  drawing: Drawing;
  alignment: boolean;
  text: FreeText;
  grids: Grid[];
}

/** The tables of a page, from the top. The best evidenced are taken first: frames, stacked rules, then alignment. */
export function gridsOf(lines: readonly Line[], { rules, shades, alignment }: Evidence): Grid[] {
  const drawing = drawingOf([...rules, ...typedRules(lines)], shades);
  const text = new FreeText(phrasesOf(lines, drawing.down), drawing.down);
  const search: Search = { drawing, alignment, text, grids: [] };
  takeRuled(search, withValuesBeside(framesOf(drawing), text), true);
  takeRuled(search, stacksOf(drawing), false);
  if (alignment) for (const zone of zonesOf(text.phrasesIn(EVERYWHERE), drawing.across)) takeAligned(search, zone);
  const abreast = runsOf(
    search.grids.sort((a, b) => a.y0 - b.y0),
    (run, grid) => grid.y0 - run[0]!.y0 < 2 * SNAP,
  );
  return gather(abreast, (grids) => grids.sort((a, b) => a.x0 - b.x0));
}

function takeRuled(search: Search, boxes: readonly Box[], framed: boolean): void {
  const { drawing, text, grids } = search;
  for (const box of boxes) {
    const rows = text.rowsIn(box);
    if (!rows.some(isSplit)) continue;
    const inside = drawingIn(drawing, { ...box, y0: box.y0 - SNAP, y1: box.y1 + SNAP }, 0);
    for (const region of ruledRegionsOf(rows, box, inside, framed)) {
      if (!region.every((row) => text.has(row.phrases[0]!))) continue;
      const foreign = framed ? [] : drawing.across.filter((ruling) => reachesOut(ruling, box)).map(boxOfAcross);
      const others = framed ? boxes : [...grids, ...foreign];
      if (!search.alignment) take(search, region);
      else if (!lacksLabels(region, box, others, text)) take(search, withRowsAround(region, box, others, text, framed));
    }
  }
}

function takeAligned(search: Search, phrases: readonly Phrase[]): void {
  const ruled = [...search.grids];
  const uninterrupted = (run: TextRow[], row: TextRow): boolean =>
    !ruled.some((table) => table.y0 >= run[run.length - 1]!.y0 && table.y1 <= row.y1 && overlapX(table, row) > 0);
  for (const region of alignedRegionsOf(textRowsOf(phrases, search.drawing.down))) {
    for (const rows of runsOf(region, uninterrupted)) take(search, rows);
  }
}

function take(search: Search, region: readonly TextRow[]): void {
  const grid = region.length > 1 ? gridOf(region, search.drawing) : undefined;
  if (!grid || !isTable(grid)) return;
  const seam = seamOf(grid, search.drawing);
  if (seam === undefined) {
    search.grids.push(grid);
    search.text.take(region);
    return;
  }
  const phrases = gather(region, (row) => row.phrases).sort((a, b) => centreY(a) - centreY(b));
  const [left, right] = [
    phrases.filter((phrase) => centreX(phrase) < seam),
    phrases.filter((phrase) => centreX(phrase) >= seam),
  ];
  if (left.length > 0 && right.length > 0) for (const side of [left, right]) takeAligned(search, side);
}

import type { Box, Line, Word } from '@artifusion/schemas/types.generated';
import { boundsOf, centreX, centreY, containsCentre } from '../geometry/box';
import { alignedRegionsOf, firstRowOf, lastRowOf } from './aligned-regions';
import { framesOf, stacksOf } from './frames';
import { type Grid, gridOf } from './grid';
import { gather, shareOf, sliceBy } from './lists';
import { onOneLine, type Phrase, phrasesOf, type TextRow, textRowsOf, typedRules } from './phrases';
import { isTable } from './plausibility';
import { isSplit, isValue } from './row-kinds';
import { ruledRegionsOf } from './ruled-regions';
import { type Drawing, drawingIn, drawingOf, SNAP } from './rulings';
import { zonesOf } from './zones';

/** What a decomposer goes by on a page. */
export interface Evidence {
  rules: readonly Box[];
  shades: readonly Box[];
  /** Whether text that merely stands in columns is a table. */
  alignment: boolean;
}

/** A page while its tables are taken from it, the best evidenced first. */
class Search {
  readonly grids: Grid[] = [];
  private readonly taken = new Set<Word>();
  private readonly phrases: Phrase[];

  constructor(
    lines: readonly Line[],
    private readonly drawing: Drawing,
    private readonly alignment: boolean,
  ) {
    this.phrases = phrasesOf(lines, drawing.down);
  }

  private freeIn({ x0, y0, x1, y1 }: Box): Phrase[] {
    return sliceBy(this.phrases, centreY, y0, y1).filter(
      (phrase) => centreX(phrase) > x0 && centreX(phrase) < x1 && !this.taken.has(phrase.words[0]!),
    );
  }

  private rowsIn(box: Box): TextRow[] {
    return textRowsOf(this.freeIn(box), this.drawing.down);
  }

  private take(region: readonly TextRow[]): void {
    const grid = region.length > 1 ? gridOf(region, this.drawing) : undefined;
    if (!grid || !isTable(grid)) return;
    this.grids.push(grid);
    for (const row of region) for (const phrase of row.phrases) for (const word of phrase.words) this.taken.add(word);
  }

  /** Lines may box in only the values, and leave their labels outside. */
  private lacksLabels(region: readonly TextRow[], box: Box, others: readonly Box[]): boolean {
    const records = region.filter((row) => row.phrases.some(isValue));
    if (records.length === 0 || shareOf(records, (row) => row.phrases[0]!.amount) < 0.8) return false;
    const left = this.freeIn({ ...box, x0: -Infinity, x1: box.x0 }).filter(
      (phrase) => !others.some((other) => containsCentre(other, phrase)),
    );
    return shareOf(records, (row) => left.some((phrase) => onOneLine(phrase, row) && phrase.words.length < 7)) >= 0.8;
  }

  /** Lines may leave out the header above them, or all rows but the header. */
  private grown(region: TextRow[], box: Box, others: readonly Box[], framed: boolean): TextRow[] {
    const { y0, y1 } = boundsOf(region);
    const inLine = others.filter((other) => other !== box && other.x0 < box.x1 && other.x1 > box.x0);
    const top = Math.max(y0 - 10 * region[0]!.size, ...inLine.map((other) => other.y1).filter((y) => y <= y0));
    const bottom = Math.min(...inLine.map((other) => other.y0).filter((y) => y >= y1));
    const near = (from: number, to: number): TextRow[] =>
      this.rowsIn({ x0: box.x0 - SNAP, x1: box.x1 + SNAP, y0: from, y1: to });
    const below = near(y1, Math.min(bottom, y1 + 4 * region[0]!.size)).some(isSplit) ? near(y1, bottom) : [];
    const headless = region[0]!.phrases.some((phrase, index) => index > 0 && isValue(phrase)) || !isSplit(region[0]!);
    const above = headless || !framed ? near(top, y0) : [];
    const rows = [...above, ...region, ...below];
    const span = { first: above.length, last: above.length + region.length - 1 };
    const first = firstRowOf(rows, span, 0);
    const last = lastRowOf(rows, span);
    return rows.slice(headless || rows.slice(first, span.first).some(isSplit) ? first : span.first, last + 1);
  }

  takeRuled(boxes: readonly Box[], framed: boolean): void {
    for (const box of boxes) {
      const rows = this.rowsIn(box);
      if (!rows.some(isSplit)) continue;
      const inside = drawingIn(this.drawing, { ...box, y0: box.y0 - SNAP, y1: box.y1 + SNAP }, 0);
      const others = framed ? [...boxes, ...this.grids] : this.grids;
      for (const region of ruledRegionsOf(rows, box, inside, framed)) {
        if (region.some((row) => this.taken.has(row.phrases[0]!.words[0]!))) continue;
        if (!this.alignment) this.take(region);
        else if (!this.lacksLabels(region, box, others)) this.take(this.grown(region, box, others, framed));
      }
    }
  }

  takeAligned(): void {
    const free = this.phrases.filter((phrase) => !this.taken.has(phrase.words[0]!));
    const ruled = [...this.grids];
    for (const zone of zonesOf(free, this.drawing.across)) {
      const regions = alignedRegionsOf(textRowsOf(zone, this.drawing.down));
      for (const region of gather(regions, (rows) => apartFrom(ruled, rows))) this.take(region);
    }
  }
}

/** Cuts a region where a table that is already known stands between its rows. */
function apartFrom(tables: readonly Box[], rows: TextRow[]): TextRow[][] {
  const cut = rows.findIndex(
    (row, index) =>
      index > 0 &&
      tables.some(
        (table) => table.y0 >= rows[index - 1]!.y0 && table.y1 <= row.y1 && table.x0 < row.x1 && table.x1 > row.x0,
      ),
  );
  return cut < 0 ? [rows] : [rows.slice(0, cut), ...apartFrom(tables, rows.slice(cut))];
}

/** The tables of a page, from the top. */
export function gridsOf(lines: readonly Line[], { rules, shades, alignment }: Evidence): Grid[] {
  const drawing = drawingOf([...rules, ...typedRules(lines)], shades);
  const search = new Search(lines, drawing, alignment);
  search.takeRuled(framesOf(drawing), true);
  search.takeRuled(stacksOf(drawing), false);
  if (alignment) search.takeAligned();
  return search.grids.sort((a, b) => (Math.abs(a.y0 - b.y0) < 2 * SNAP ? a.x0 - b.x0 : a.y0 - b.y0));
}

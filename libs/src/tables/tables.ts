import type { Line, Page, Paragraph, Table, Tables, Word } from '@artifusion/schemas/types.generated';
import { pageInfoOf } from '../geometry/words';
import { gather } from '../lists/lists';
import { paragraphsOf } from '../paragraphs/paragraphs';
import { lineOf } from '../text/lines';
import { captionOf } from './captions';
import { cellsOf } from './cells';
import { continuing, resuming } from './continuation';
import { type Evidence, gridsOf } from './page-grids';

function tablesOn(page: Page, evidence: Evidence): Table[] {
  return gridsOf(page.lines, evidence).map((grid) => {
    const { x0, y0, x1, y1, headerRows } = grid;
    return { page: page.number, x0, y0, x1, y1, caption: null, headerRows, continued: false, cells: cellsOf(grid) };
  });
}

function linesOutside(lines: Line[], tables: readonly Table[]): Line[] {
  if (tables.length === 0) return lines;
  const inside = new Set<Word>();
  for (const table of tables) for (const cell of table.cells) for (const word of cell.words) inside.add(word);
  return gather(lines, (line) => {
    const words = line.words.filter((word) => !inside.has(word));
    return words.length === line.words.length ? [line] : words.length > 0 ? [lineOf(words)] : [];
  });
}

/** The tables of a document and the paragraphs outside them. Every word is in exactly one cell or paragraph. */
export function tablesOf(pages: readonly Page[], evidenceOn: (page: Page) => Evidence): Tables {
  const found = pages.map((page) => tablesOn(page, evidenceOn(page)));
  const paragraphs = paragraphsOf(
    pages.map((page, index) => ({ ...page, lines: linesOutside(page.lines, found[index]!) })),
  );
  const textOn = new Map<number, Paragraph[]>(pages.map(({ number }) => [number, []]));
  for (const paragraph of paragraphs) textOn.get(paragraph.page)!.push(paragraph);

  const tables: Table[] = [];
  for (const onPage of found) {
    const start = tables.length;
    for (const bare of onPage) {
      const text = textOn.get(bare.page)!;
      const table = { ...bare, caption: captionOf(bare, text, onPage) };
      const before = tables.at(-1);
      if (!before || before.page === table.page) tables.push(resuming(tables.slice(start), table));
      else {
        const between = [
          ...textOn.get(before.page)!.filter(({ y0 }) => y0 > before.y1),
          ...text.filter(({ y0 }) => y0 < table.y0),
        ];
        tables.push(continuing(before, table, between));
      }
    }
  }
  return { pages: pages.map(pageInfoOf), tables, paragraphs };
}

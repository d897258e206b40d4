import { boundsOf, centreX, overlapX, overlapY, widthOf } from '@artifusion/libs/geometry/box';
import { isUnit } from '../wording/amounts';
import { withLimitWord } from '../wording/bands';
import { anchorOf } from './headers';
import { hasAmounts, isPriceRow, type Cell, type Row } from './rows';

/** Price rows that follow each other, and the text between them and the block before. */
export interface Block {
  /** Headings, section rows and running text, from the top. */
  lead: Cell[];
  /** The cells over the amounts, line by line from the top. */
  tiers: Cell[][];
  /** The cells over the labels. */
  stubs: Cell[];
  rows: Row[];
}

/** In font sizes: the most white space between a table's lines. */
const TABLE_GAP = 3;
/** As a share of the table's width: how far off its middle a centred heading may stand. */
const CENTRED = 0.04;

export function blocksOf(rows: readonly Row[]): Block[] {
  const runs: { texts: Row[]; prices: Row[] }[] = [];
  const priceRows = rows.filter(isPriceRow);
  for (const row of rows) {
    const isBesidePrices = row.cells[0]?.prose && priceRows.some((other) => overlapY(other, row) > 2);
    if (isBesidePrices) continue;
    if (runs.length === 0 || (!isPriceRow(row) && runs.at(-1)?.prices.length)) runs.push({ texts: [], prices: [] });
    runs.at(-1)?.[isPriceRow(row) ? 'prices' : 'texts'].push(row);
  }
  return runs.map(({ texts, prices }) => blockOf(texts, prices));
}

function blockOf(texts: readonly Row[], rows: Row[]): Block {
  const block: Block = { lead: [], tiers: [], stubs: [], rows };
  const table = boundsOf(rows);
  const values = boundsOf(rows.flatMap(({ cells }) => cells.filter(hasAmounts).map(anchorOf)));
  const labels = rows.flatMap(({ cells }) => cells.slice(0, cells.findIndex(hasAmounts)));
  const labelEnd = Math.max(table.x0, ...labels.map(({ x1 }) => x1).filter((x) => x <= values.x0));
  const isOverValues = (cell: Cell): boolean =>
    overlapX(cell, values) > 0 ? labels.length === 0 || cell.x0 > table.x0 + cell.size : cell.x0 > labelEnd;
  const isHeading = (cell: Cell): boolean =>
    cell.x0 < table.x0 + cell.size ||
    (cell.x0 < values.x0 && Math.abs(centreX(cell) - centreX(table)) < CENTRED * widthOf(table));

  let top = table.y0;
  let inTable = rows.length > 0;
  for (const row of texts.toReversed()) {
    const [first] = row.cells;
    if (!first) continue;
    inTable &&= !first.prose && top - row.y1 < TABLE_GAP * first.size;
    top = row.y0;
    const headers = inTable && !(row.cells.length === 1 && isHeading(first)) ? row.cells.filter(isOverValues) : [];
    const others = row.cells.filter((cell) => !headers.includes(cell));
    if (headers.length > 0)
      block.tiers.unshift(headers.map((cell) => ({ ...cell, text: withLimitWord(cell.text, first.text) })));
    if (inTable && (row.cells.length > 1 || block.tiers.length > 0)) block.stubs.push(...others);
    // A caption ends the table: what stands above it heads no column.
    if (
      headers.length === 0 &&
      block.tiers.length > 0 &&
      row.cells.length === 1 &&
      first.size > 1.1 * (block.tiers[0]?.[0]?.size ?? 0)
    )
      inTable = false;
    block.lead.unshift(
      ...others
        .filter((cell) => row.cells.length === 1 || !isUnit(cell.text))
        .slice(0, headers.length > 0 ? 1 : undefined)
        .map((cell) => cell),
    );
  }
  return block;
}

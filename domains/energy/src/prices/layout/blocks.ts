import { boundsOf, centreX, overlapX, overlapY, widthOf } from '@artifusion/libs/geometry/box';
import { fold } from '../../text/fold';
import { isUnit } from '../wording/amounts';
import { withLimitWord } from '../wording/bands';
import { CONTRACT_TERMS } from '../wording/vocabulary';
import { anchorOf } from './headers';
import { firstValueIn, hasAmounts, isPriceRow, isWrapped, joinedCell, withText, type Cell, type Row } from './rows';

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
const TABLE_GAP = 4;
/** In font sizes: a single line further above the headers than this is a title. */
const TIER_GAP = 1.6;
/** As a share of the table's width: how far off its middle a centred heading may stand. */
const CENTRED = 0.04;
/** A line this much larger than the headers is the table's caption, and what stands above it heads no column. */
const CAPTION_SIZE = 1.2;

/** What a table's row says where it has no amounts. */
const NO_PRICE =
  /^(?:ja|nein|keine?r?|entfällt|inklusive|inkl\.|enthalten|kostenlos|kostenfrei|frei|auf Anfrage|[^\p{L}\d€]*)$/iu;

export function blocksOf(rows: readonly Row[]): Block[] {
  const runs: { texts: Row[]; prices: Row[] }[] = [];
  const priceRows = rows.filter(isPriceRow);
  for (const row of rows) {
    const [first] = row.cells;
    const isBesidePrices = first?.prose && priceRows.some((other) => overlapY(other, row) > 2);
    if (isBesidePrices) continue;
    if (runs.length === 0 || (!isPriceRow(row) && runs.at(-1)?.prices.length)) runs.push({ texts: [], prices: [] });
    runs.at(-1)?.[isPriceRow(row) ? 'prices' : 'texts'].push(row);
  }
  return runs.map(({ texts, prices }) => blockOf(texts, prices));
}

/** "Preisgarantie | bis 31.12." and "Ökostrom | ja | nein" compare offers, and say nothing about the prices below. */
function comparesTerms({ cells: [label, ...values] }: Row): boolean {
  const isTerm = label !== undefined && label.text.split(' ').length <= 2 && CONTRACT_TERMS.test(fold(label.text));
  return isTerm || values.every(({ text }) => NO_PRICE.test(text));
}

function blockOf(texts: readonly Row[], rows: Row[]): Block {
  const block: Block = { lead: [], tiers: [], stubs: [], rows };
  const table = boundsOf(rows);
  const values = boundsOf(rows.flatMap(({ cells }) => cells.filter(hasAmounts).map(anchorOf)));
  const labels = rows.flatMap((row) => row.cells.slice(0, firstValueIn(row)));
  const labelEnd = Math.max(table.x0, ...labels.map(({ x1 }) => x1).filter((x) => x <= values.x0));
  const isOverValues = (cell: Cell): boolean =>
    overlapX(cell, values) > 0 ? labels.length === 0 || cell.x0 > table.x0 + cell.size : cell.x0 > labelEnd;
  const hasColumns = rows.some(({ cells }) => cells.filter(hasAmounts).length > 1);
  const isHeading = (cell: Cell): boolean =>
    cell.x0 < table.x0 + cell.size ||
    (cell.x1 < values.x0 && hasColumns) ||
    Math.abs(centreX(cell) - centreX(table)) < CENTRED * widthOf(table);

  let top = table.y0;
  let inTable = rows.length > 0;
  for (const row of texts.toReversed()) {
    const [first] = row.cells;
    if (!first) continue;
    const isAlone = row.cells.length === 1;
    if (!isAlone && comparesTerms(row)) {
      top = row.y0;
      continue;
    }
    const gap = top - row.y1;
    inTable &&= !first.prose && gap < (isAlone && block.tiers.length > 0 ? TIER_GAP : TABLE_GAP) * first.size;
    top = row.y0;
    const headers =
      inTable && !(isAlone && isHeading(first) && !wrapsAbove(first, block.tiers[0]))
        ? row.cells.filter(isOverValues)
        : [];
    const others = row.cells.filter((cell) => !headers.includes(cell));
    if (headers.length > 0)
      block.tiers.unshift(headers.map((cell) => withText(cell, withLimitWord(cell.text, first.text))));
    if (inTable && (!isAlone || block.tiers.length > 0)) block.stubs.push(...others);
    const usualSize = (block.tiers[0]?.[0] ?? block.lead[0] ?? rows[0]?.cells[0] ?? first).size;
    if (
      isAlone &&
      headers.length === 0 &&
      first.size > CAPTION_SIZE * usualSize &&
      (block.tiers.length === 0 || first.x0 < table.x0 + first.size) &&
      gap > 0
    )
      inTable = false;
    block.lead.unshift(
      ...others.filter((cell) => isAlone || !isUnit(cell.text)).slice(0, headers.length > 0 ? 1 : undefined),
    );
  }
  block.lead = withLinesJoined(block.lead);
  return block;
}

/** The upper line of one header among several, in a table that has no labels on its left. */
const wrapsAbove = (cell: Cell, tier: readonly Cell[] = []): boolean =>
  tier.length > 1 &&
  tier.some((below) => Math.abs(centreX(below) - centreX(cell)) < 1 && -overlapY(below, cell) < cell.size / 2);

function withLinesJoined(cells: readonly Cell[]): Cell[] {
  const result: Cell[] = [];
  for (const cell of cells) {
    const last = result.at(-1);
    const isAlike =
      last && !last.prose && !cell.prose && last.bold === cell.bold && Math.abs(last.size - cell.size) < 0.5;
    if (isAlike && overlapX(last, cell) > 0 && -overlapY(last, cell) < cell.size / 2 && isWrapped(last.text, cell.text))
      result[result.length - 1] = joinedCell(last, cell);
    else result.push(cell);
  }
  return result;
}

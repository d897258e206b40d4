import { overlapX, overlapY, widthOf } from '@artifusion/libs/geometry/box';
import { evidenceAt } from '@artifusion/libs/geometry/words';
import { paragraphsOf } from '@artifusion/libs/paragraphs/paragraphs';
import type { Box, Page, Paragraph, TextDocument } from '@artifusion/schemas/types.generated';
import { nameIn } from '../../products/names';
import type { Mention, Sheet } from '../mention';
import { mendedLines } from '../misreads';
import { Outline } from '../outline';
import { passageOf } from '../passages';
import { mentionsInSentences } from '../sentence-reader';
import { areWithinLimits, mayBePriceSheet, unread } from '../size-limits';
import { cuesOf } from '../wording/cues';
import { blocksOf, type Block } from './blocks';
import { columnsOf, headersOf, headersOver, type Header } from './headers';
import { cellsOfPage, levelsOf, uprightsOf } from './page-cells';
import { stretchesOf, type Stretch } from './panels';
import { mentionsInRow } from './row-mentions';
import { rowsOf, withUnitsJoined, type Cell, type Row } from './rows';
import { spanningLabelsOf } from './spanning-labels';
import { withWrappedLabels } from './wrapped-labels';

/** What is in force while a page is read from top to bottom. It carries over to the next page. */
interface Flow {
  outline: Outline;
  headers: Header[];
  stubs: Cell[];
  headerSize: number;
  columnCount: number;
}

/** A heading this much larger than a table's headers starts something new. */
const NEW_TABLE_SIZE = 1.15;

/** Running heads and feet would break a table that goes on over the page. */
const isContent = ({ role, text, y0 }: Paragraph, page: Page): boolean =>
  role !== 'margin' || /\d,\d\d/.test(text) || (page.number === 1 && y0 < page.height / 2);

const mendedPage = (page: Page): Page => (page.source === 'ocr' ? { ...page, lines: mendedLines(page.lines) } : page);

/** Finds every amount with its labels, headers and headings from where the words stand, with no table recognised. */
export function readLayout(document: TextDocument): Sheet {
  const scanned = document.pages.some(({ source }) => source === 'ocr');
  if (!mayBePriceSheet(document.pages.flatMap(({ lines }) => lines))) return unread(scanned);
  const pages = scanned ? document.pages.map(mendedPage) : document.pages;
  const paragraphs = paragraphsOf(pages);
  const flow: Flow = { outline: new Outline(), headers: [], stubs: [], headerSize: 0, columnCount: 0 };
  const content = new Map(pages.map(({ number }): [number, Paragraph[]] => [number, []]));
  for (const paragraph of paragraphs) content.get(paragraph.page)!.push(paragraph);
  const texts = pages.map((page) =>
    cellsOfPage(
      page,
      content.get(page.number)!.filter((paragraph) => isContent(paragraph, page)),
    ),
  );
  const rows = texts.map(({ cells }) => rowsOf(cells));
  const rowLengths = rows.flatMap((onPage) => onPage.map(({ cells }) => cells.length));
  if (
    !areWithinLimits(
      texts.flatMap(({ cells }) => cells),
      rowLengths,
    )
  )
    return unread(scanned);
  const inCells = pages.flatMap((page, at) => readStretches(stretchesOf(rows[at]!), page, flow));
  const running = new Set(texts.flatMap((text) => text.running));
  const inSentences = mentionsInSentences(
    texts.flatMap((text) => text.parts),
    (part) => running.has(part),
  );
  return {
    mentions: [...inCells, ...inSentences],
    passages: paragraphs.map(passageOf),
    scanned,
  };
}

function readStretches(stretches: readonly Stretch[], page: Page, flow: Flow): Mention[] {
  return stretches.flatMap((stretch) => {
    if ('panels' in stretch)
      return stretch.panels.flatMap((panel) =>
        readStretches(panel, page, { ...flow, outline: flow.outline.branch(), headers: [] }),
      );
    const blocks = blocksOf(withWrappedLabels(stretch.rows.map(withUnitsJoined), levelsOf(page)));
    return blocks.flatMap((block, index) => {
      const hasHeaders = block.tiers.some((tier) => tier.some((cell) => isHeaderLike(cell, flow)));
      enterLead(block, hasHeaders, page, flow);
      if (hasHeaders) enterHeaders(block, bodyFrom(index, blocks), page, flow);
      if (block.rows.length === 0) return [];
      const setting = { page: page.number, headers: flow.headers, stubs: flow.stubs, headings: flow.outline.govern() };
      const spanning = spanningLabelsOf(block.rows);
      return block.rows.flatMap((row) => mentionsInRow(row, spanning.get(row) ?? [], setting));
    });
  });
}

const saysAnything = ({ text }: Cell): boolean =>
  Object.values(cuesOf(text)).some(Boolean) || nameIn(text)?.strength === 'strong';

/** Rows of words stand in price tables too: "entfällt", "per Post". Headers are stressed, or speak of prices. */
const isHeaderLike = (cell: Cell, flow: Flow): boolean => cell.bold || flow.headers.length === 0 || saysAnything(cell);

function enterLead({ lead, tiers }: Block, hasHeaders: boolean, page: Page, flow: Flow): void {
  for (const cell of lead) {
    // The corner of a table may name its subject. "Tarif" or "Einheit" there only names a column.
    const isCorner = tiers.some((tier) => tier.some((other) => overlapY(other, cell) > 0));
    if (isCorner && !(hasHeaders && (saysAnything(cell) || nameIn(cell.text)?.strength === 'weak'))) continue;
    const { text, size, bold, prose } = cell;
    flow.outline.enter({ text, size, bold, prose, evidence: evidenceAt(page.number, cell, text) });
    if (hasHeaders && (cell.prose || cell.size > NEW_TABLE_SIZE * flow.headerSize || cuesOf(cell.text).kind))
      flow.headers = [];
  }
}

/** The price rows under one set of headers: up to the next headers or running text. */
function bodyFrom(index: number, blocks: readonly Block[]): Row[] {
  const end = blocks.findIndex(
    ({ tiers, lead }, at) => at > index && (tiers.length > 0 || lead.some(({ prose }) => prose)),
  );
  return blocks.slice(index, end < 0 ? undefined : end).flatMap(({ rows }) => rows);
}

/** A section may repeat only the lower headers, such as "netto" and "brutto". The upper ones then stay in force. */
function enterHeaders({ tiers, stubs }: Block, body: Row[], page: Page, flow: Flow): void {
  const columns = columnsOf(body);
  const linesUp =
    columns.length === flow.columnCount && columns.every((column) => headersOver(column, flow.headers).length > 0);
  const isOverOne = (box: Box): boolean => columns.some((column) => overlapX(column, box) > -widthOf(column));
  const kept = linesUp ? flow.headers.filter(({ tier, cell }) => tier >= tiers.length && isOverOne(cell)) : [];
  flow.headers = [...headersOf(tiers, columns, uprightsOf(page)), ...kept];
  flow.stubs = stubs;
  flow.columnCount = columns.length;
  flow.headerSize = Math.max(...tiers.flat().map(({ size }) => size));
}

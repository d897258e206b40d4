import { heightOf, overlapX, overlapY, widthOf } from '@artifusion/libs/geometry/box';
import { evidenceAt, evidenceOf } from '@artifusion/libs/geometry/words';
import { paragraphsOf } from '@artifusion/libs/paragraphs/paragraphs';
import type { Box, Page, TextDocument } from '@artifusion/schemas/types.generated';
import { nameIn } from '../../products/names';
import { contextOf, type Context, type Mention, type Place, type Sheet } from '../mention';
import { mendedLines } from '../misreads';
import { Outline } from '../outline';
import { passageOf } from '../passages';
import { mentionsInSentences } from '../sentence-reader';
import { isUnit, unitAhead } from '../wording/amounts';
import { withLimitWord } from '../wording/bands';
import { cuesOf } from '../wording/cues';
import { blocksOf, type Block } from './blocks';
import { anchorOf, columnsOf, headersOf, headersOver, type Header } from './headers';
import { cellsOfPage, uprightsOf } from './page-cells';
import { stretchesOf, type Stretch } from './panels';
import { hasAmounts, rowsOf, withUnitsJoined, type Cell, type Row } from './rows';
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

/** Finds every amount with its labels, headers and headings from where the words stand, with no table recognised. */
export function readLayout({ pages }: TextDocument): Sheet {
  const flow: Flow = {
    outline: new Outline(),
    headers: [],
    stubs: [],
    headerSize: 0,
    columnCount: 0,
  };
  const paragraphs = paragraphsOf(
    pages.map((page) => (page.source === 'ocr' ? { ...page, lines: mendedLines(page.lines) } : page)),
  );
  const read = pages.map((page) => {
    const { cells, ...text } = cellsOfPage(
      page,
      paragraphs.filter(
        (paragraph) =>
          paragraph.page === page.number &&
          (paragraph.role !== 'margin' ||
            /\d,\d\d/.test(paragraph.text) ||
            (page.number === 1 && paragraph.y0 < page.height / 2)),
      ),
    );
    return { ...text, mentions: readStretches(stretchesOf(rowsOf(cells)), page, flow) };
  });
  const running = new Set(read.flatMap((page) => page.running));
  const parts = read.flatMap((page) => page.parts);
  return {
    mentions: [...read.flatMap((page) => page.mentions), ...mentionsInSentences(parts, (part) => running.has(part))],
    passages: paragraphs.map(passageOf),
    scanned: pages.some(({ source }) => source === 'ocr'),
  };
}

function readStretches(stretches: readonly Stretch[], page: Page, flow: Flow): Mention[] {
  const levels = [...page.rules, ...page.imageRules].filter((rule) => widthOf(rule) > heightOf(rule));
  return stretches.flatMap((stretch) => {
    if ('panels' in stretch)
      return stretch.panels.flatMap((panel) =>
        readStretches(panel, page, { ...flow, outline: flow.outline.branch(), headers: [] }),
      );
    const blocks = blocksOf(withWrappedLabels(stretch.rows.map(withUnitsJoined), levels));
    return blocks.flatMap((block, index) => {
      const hasHeaders = block.tiers.flat().some((cell) => isHeaderLike(cell, flow));
      // The corner of a table may name its subject. "Tarif" or "Einheit" there only names a column.
      const isCorner = (cell: Cell): boolean => block.tiers.flat().some((other) => overlapY(other, cell) > 0);
      const lead = block.lead.filter(
        (cell) => !isCorner(cell) || (hasHeaders && (saysAnything(cell) || nameIn(cell.text)?.strength === 'weak')),
      );
      for (const cell of lead) {
        flow.outline.enter({
          ...cell,
          lines: [cell.text],
          marks: [],
          evidence: evidenceAt(page.number, cell, cell.text),
        });
        const startsTable = cell.prose || cell.size > NEW_TABLE_SIZE * flow.headerSize || cuesOf(cell.text).kind;
        if (startsTable && hasHeaders) flow.headers = [];
      }
      if (hasHeaders) enterHeaders(block, bodyFrom(index, blocks), page, flow);
      return readRows(block.rows, page.number, flow);
    });
  });
}

/** Rows of words stand in price tables too: "entfällt", "per Post". Headers are stressed, or speak of prices. */
const isHeaderLike = (cell: Cell, flow: Flow): boolean => cell.bold || flow.headers.length === 0 || saysAnything(cell);

const saysAnything = ({ text }: Cell): boolean =>
  Object.values(cuesOf(text)).some(Boolean) || nameIn(text)?.strength === 'strong';

/** The price rows under one set of headers: up to the next headers or running text. */
function bodyFrom(index: number, blocks: readonly Block[]): Row[] {
  const rows = [...(blocks[index]?.rows ?? [])];
  for (let next = index + 1, block = blocks[next]; block; block = blocks[++next]) {
    if (block.tiers.length > 0 || block.lead.some(({ prose }) => prose)) break;
    rows.push(...block.rows);
  }
  return rows;
}

/** A section may repeat only the lower headers, such as "netto" and "brutto". The upper ones then stay in force. */
function enterHeaders({ tiers, stubs }: Block, body: Row[], page: Page, flow: Flow): void {
  const columns = columnsOf(body);
  const headers = headersOf(tiers, columns, uprightsOf(page));
  const linesUp =
    columns.every((column) => headersOver(column, flow.headers).length > 0) && columns.length === flow.columnCount;
  const isOverOne = (box: Box): boolean => columns.some((column) => overlapX(column, box) > -widthOf(column));
  const kept = linesUp ? flow.headers.filter(({ tier, cell }) => tier >= tiers.length && isOverOne(cell)) : [];
  flow.headers = [...headers, ...kept];
  flow.stubs = stubs;
  flow.columnCount = columns.length;
  flow.headerSize = Math.max(...tiers.flat().map(({ size }) => size));
}

function readRows(rows: readonly Row[], page: number, flow: Flow): Mention[] {
  if (rows.length === 0) return [];
  const headings = flow.outline.govern();
  const spanning = spanningLabelsOf(rows);
  const contextsOf = (cells: readonly Cell[], place: Place): Context[] =>
    cells.map((cell) => contextOf(cell.text, place, { ...cell, evidence: evidenceAt(page, cell, cell.text) }));

  return rows.flatMap((row, index) => {
    const texts = withLimitsJoined(row.cells, flow.stubs);
    const last = texts.findLastIndex(hasAmounts);
    const units = texts.map(({ amounts }) => unitAhead(amounts.at(-1)?.after ?? ''));

    return texts.flatMap((cell, at) => {
      if (!hasAmounts(cell)) return [];
      const left = texts
        .slice(0, at)
        .reverse()
        .map((other) => (hasAmounts(other) ? { ...other, text: other.amounts[0]?.before ?? '' } : other));
      const labels = contextsOf(
        [...left, ...texts.slice(last + 1)].filter(({ text }) => /\w/.test(text)),
        'row',
      );
      const shared = contextsOf(spanning.get(row) ?? [], 'row');
      const headers = contextsOf(headersOver(anchorOf(cell), flow.headers), 'column');
      return cell.amounts.map((amount, number): Mention => {
        const printed = amount.value.replace('.', ',');
        const word = cell.words.find(({ text }) => text.replaceAll('.', '').includes(printed));
        const earlier = cell.amounts.slice(0, number).reverse();
        const beside = [amount.after, amount.before, ...earlier.map(({ before }) => before)].filter(Boolean);
        // Net and gross often share the unit that follows the second.
        const hinted = isUnit(unitAhead(amount.after)) ? [] : units.slice(at).filter(isUnit).slice(0, 1);
        return {
          value: amount.value,
          evidence: evidenceOf(page, word ? [word] : cell.words),
          setting: texts.length > 1 || !/\p{L}{4}/u.test(cell.amounts[0]?.before ?? '') ? 'table' : 'list',
          row: `${page} ${row.x0} ${row.y0}`,
          contexts: [
            ...beside.map((text) => contextOf(text, 'own')),
            ...labels,
            ...headers,
            ...shared,
            ...hinted.map((text) => contextOf(text, 'column')),
            ...headings,
          ],
        };
      });
    });
  });
}

/** Reads a band that is spread over a "von" and a "bis" column as one label. */
function withLimitsJoined(cells: readonly Cell[], stubs: readonly Cell[]): Cell[] {
  const result: Cell[] = [];
  for (const cell of cells) {
    const heading = stubs.find(
      (stub) => overlapX(stub, cell) > -cell.size && /\b(?:von|ab|über|bis)\b/i.test(stub.text),
    );
    const text = hasAmounts(cell) ? cell.text : withLimitWord(cell.text, heading?.text);
    const last = result.at(-1);
    const goesOn =
      last &&
      !hasAmounts(last) &&
      !hasAmounts(cell) &&
      /^(?:(?:ab|von|über|bis) ?)?[\d. –-]*(?:bis)?$/.test(last.text) &&
      /^(?:bis|[–-]|\d|kWh)/.test(text);
    if (goesOn)
      result[result.length - 1] = {
        ...last,
        text: `${last.text} ${/\d$/.test(last.text) && /^\d/.test(text) ? 'bis ' : ''}${text}`,
      };
    else result.push({ ...cell, text });
  }
  return result;
}

import { boundsOf } from '@artifusion/libs/geometry/box';
import { evidenceAt, textOf } from '@artifusion/libs/geometry/words';
import { joinLines } from '@artifusion/libs/paragraphs/join-lines';
import type { Cell, Paragraph, Table, Tables } from '@artifusion/schemas/types.generated';
import { contextOf, type Context, type Mention, type Passage, type Place, type Sheet } from './mention';
import { mendedLines } from './misreads';
import { Outline } from './outline';
import { isRemark, passageOf } from './passages';
import { mentionsInSentences } from './sentence-reader';
import { areWithinLimits, mayBePriceSheet, unread } from './size-limits';
import { amountsIn, isUnit, wordsOwnedBy, type Amount } from './wording/amounts';
import { withLimitWord } from './wording/bands';

const flat = (text: string): string => joinLines(text.split('\n'));

const plainTextOf = ({ text }: Cell): string => flat(text.replace(/ ?[⁰¹²⁴-⁹⁾*]+| ³⁾?/g, ''));

/** Finds every amount with the headers, section and caption that a table decomposer gave its cell. */
export function readTables({ tables, paragraphs, pages }: Tables): Sheet {
  const scanned = pages.some(({ source }) => source === 'ocr');
  if (!mayBePriceSheet([...tables.flatMap(({ cells }) => cells), ...paragraphs.flatMap(({ lines }) => lines)]))
    return unread(scanned);
  const cells = new Map(tables.map((table) => [table, cellsOf(table, scanned)]));
  const read = [...cells.values()].flat();
  if (
    !areWithinLimits(
      read,
      read.map(({ col }) => col + 1),
    )
  )
    return unread(scanned);
  const outline = new Outline();
  const inOrder = [...paragraphs, ...tables].sort((a, b) => a.page - b.page || a.y0 - b.y0);
  const mentions: Mention[] = [];
  for (const element of inOrder) {
    if ('cells' in element) mentions.push(...mentionsInTable(element, cells.get(element)!, outline.govern()));
    else if (element.role !== 'footnote' && element.role !== 'margin') outline.enter(passageOf(element));
  }
  const passages = inOrder.flatMap(passagesOf);
  return {
    mentions: [...mentions, ...mentionsInSentences(paragraphs, () => true)],
    passages,
    scanned,
  };
}

function passagesOf(element: Paragraph | Table): Passage[] {
  if (!('cells' in element)) return [passageOf(element)];
  return element.cells
    .filter(({ text }) => /\p{L}/u.test(text))
    .map((cell) =>
      passageOf({
        page: element.page,
        ...boundsOf([cell]),
        role: 'body',
        text: flat(cell.text),
        lines: cell.words.length > 0 ? [{ ...boundsOf(cell.words), words: cell.words }] : [],
      }),
    );
}

const mendedCells = (cells: readonly Cell[]): Cell[] =>
  mendedLines(cells).map((cell) => (/\d{3}|\d[,.;:]/.test(cell.text) ? { ...cell, text: textOf(cell.words) } : cell));

const covers = (cell: Cell, row: number): boolean => cell.row <= row && row < cell.row + cell.rowSpan;

type ReadCell = Cell & { amounts: Amount[] };

/** The cells that hold any text, with their amounts. */
function cellsOf({ cells }: Table, isScanned: boolean): ReadCell[] {
  return (isScanned ? mendedCells(cells) : cells).flatMap((cell) => {
    const text = plainTextOf(cell);
    return text ? { amounts: amountsIn(text), ...cell, text } : [];
  });
}

function mentionsInTable(table: Table, cells: readonly ReadCell[], headings: Context[]): Mention[] {
  const { page, caption } = table;
  const prices = cells.filter(({ amounts }) => amounts.length > 0);
  const firstWithText = new Map(cells.toReversed().map((cell) => [cell.text, cell]));
  const printOf = (text: string): Pick<Passage, 'size' | 'bold' | 'evidence'> => {
    const cell = firstWithText.get(text);
    return {
      size: cell?.words[0]?.size ?? 0,
      bold: cell?.words[0]?.bold ?? false,
      evidence: evidenceAt(page, cell ?? table, text),
    };
  };
  const contextsOf = (texts: readonly (string | null)[], place: Place): Context[] =>
    [...new Set(texts)].flatMap((text) => (text ? contextOf(flat(text), place, printOf(flat(text))) : []));
  const firstRow = Math.min(...prices.map(({ row }) => row));
  const firstColumn = Math.min(...prices.map(({ col }) => col));
  const corner = cells
    .filter(({ row, col }) => row < firstRow && row < table.headerRows && col === 0 && firstColumn > 0)
    .map(({ text }) => text);

  return prices.flatMap((cell) => {
    const beside = cells.filter((other) => covers(other, cell.row) && other.amounts.length === 0);
    const unit = beside.find((other) => other.col === cell.col + cell.colSpan && isUnit(other.text))?.text ?? '';
    const left = beside
      .filter(({ col }) => col < cell.col)
      .reverse()
      .map((other) => withLimitWord(other.text, other.columnHeaders.at(-1)));
    const right = beside
      .filter(({ col }) => !prices.some((other) => other.row === cell.row && other.col > col))
      .map(({ text }) => text);
    const limits = cells
      .filter((other) => other.col === cell.col && other.row < cell.row)
      .map((other) => withLimitWord(other.text, cells.find(({ row }) => row === other.row)?.text))
      .filter((text) => /^(?:(?:ab|über|bis) \d|\d[\d.]* ?(?:[–-]|bis) ?\d[\d.]*(?: kWh\S*)?$)/.test(text));
    const around = [
      ...contextsOf([bandOf(left), ...left, ...cell.rowHeaders.toReversed(), ...right], 'row'),
      ...contextsOf(
        [bandOf(limits.slice(-2).reverse()) ?? limits.at(-1) ?? null, ...cell.columnHeaders.toReversed()],
        'column',
      ),
      ...contextsOf([cell.section, ...corner, caption], 'heading'),
      ...headings,
    ];
    const evidence = evidenceAt(page, cell.words.length > 0 ? boundsOf(cell.words) : cell, cell.text);
    const setting = isRemark(cell.text) ? 'prose' : 'table';
    return cell.amounts.map((amount, at): Mention => {
      const [after, ...before] = wordsOwnedBy(cell.amounts, at);
      return {
        value: amount.value,
        evidence,
        setting,
        row: `${page} ${table.y0} ${table.x0} ${cell.row}`,
        contexts: [...contextsOf([after || unit, ...before], 'own'), ...around],
      };
    });
  });
}

/** Joins the limits of a band that stand in two cells. `texts` are nearest first. */
function bandOf(texts: readonly string[]): string | null {
  const lower = texts.find((text) => /^(?:ab|über) \d/.test(text));
  const upper = texts.find((text) => /^bis \d/.test(text));
  return lower && upper ? `${lower} ${upper}` : (upper ?? lower ?? null);
}

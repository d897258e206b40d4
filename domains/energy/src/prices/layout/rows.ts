import { boundsOf, centreY, heightOf, overlapY } from '@artifusion/libs/geometry/box';
import { textOf } from '@artifusion/libs/geometry/words';
import { joinLines } from '@artifusion/libs/paragraphs/join-lines';
import { isBold, sizeOf } from '@artifusion/libs/paragraphs/style';
import type { Box, Line, Word } from '@artifusion/schemas/types.generated';
import type { Passage } from '../mention';
import { vatBetween } from '../reading/vat';
import { amountsIn, isUnit, type Amount } from '../wording/amounts';

/** Words that stand together. A whole paragraph of running text is one cell. */
export interface Cell extends Box {
  words: Word[];
  text: string;
  size: number;
  bold: boolean;
  prose: boolean;
  amounts: Amount[];
}

export interface Row extends Box {
  /** From left to right. */
  cells: Cell[];
}

/** In font sizes: wider than a space, even in typewriter type. OCR boxes hug the ink, so their gaps are wider. */
export const CELL_GAP = { text: 0.75, ocr: 1.2 };
/** Cells are in one row where they share this much of the lower one's height. */
const SAME_ROW = 0.6;

export const hasAmounts = (cell: Cell): boolean => cell.amounts.length > 0;
export const isPriceRow = (row: Row): boolean => row.cells.some(hasAmounts);

export function rowOf(cells: Cell[]): Row {
  const { x0, y0, x1, y1 } = boundsOf(cells);
  return { x0, y0, x1, y1, cells: cells.toSorted((a, b) => a.x0 - b.x0) };
}

/** A round sum amid words, as in a header's note, is no price. */
const isInPassing = ({ value, before }: Amount): boolean =>
  !value.includes('.') && before.includes(' ') && !/(?:preis|gebühr|pauschale)\b|:$/i.test(before);

function cellOf(words: Word[]): Cell {
  const { x0, y0, x1, y1 } = boundsOf(words);
  const line = { x0, y0, x1, y1, words };
  const text = textOf(words);
  const amounts = amountsIn(text).filter((amount) => !isInPassing(amount));
  return { x0, y0, x1, y1, words, text, size: sizeOf(line), bold: isBold(line), prose: false, amounts };
}

export function proseCellOf({ x0, y0, x1, y1 }: Box, { text, size, bold }: Passage): Cell {
  return { x0, y0, x1, y1, words: [], text, size, bold, prose: true, amounts: [] };
}

/** One cell for two lines, in the type of `cell`. */
export function joinedCell(cell: Cell, other: Cell, lines = [cell.text, other.text]): Cell {
  const { x0, y0, x1, y1 } = boundsOf([cell, other]);
  return { ...cell, x0, y0, x1, y1, text: joinLines(lines) };
}

export const withText = (cell: Cell, text: string): Cell => (text === cell.text ? cell : { ...cell, text });

const BARE_AMOUNT = /^\d[\d.]*,\d{2,4}$/;
const TAX_WORD = /^(?:netto|brutto)/i;

function arePair(...printed: string[]): boolean {
  const [low = '', high = ''] = printed
    .map((text) => text.replaceAll('.', '').replace(',', '.'))
    .sort((a, b) => Number(a) - Number(b));
  return vatBetween(low, high) !== undefined;
}

/** Narrow columns can stand a mere space apart, which only their wording tells. */
function startsColumn(cell: readonly Word[], word: Word): boolean {
  const first = cell[0]?.text ?? '';
  if (BARE_AMOUNT.test(word.text))
    return (
      BARE_AMOUNT.test(first) && !arePair(first, word.text) && (cell.length === 1 || isUnit(textOf(cell.slice(1))))
    );
  if (TAX_WORD.test(word.text)) return cell.length === 1 && TAX_WORD.test(first);
  return (
    word.text.endsWith('preis') &&
    /^\p{Lu}\p{L}+preis$/u.test(word.text) &&
    /^\p{L}+preis$/u.test(first) &&
    cell.length <= 2 &&
    !/^[\p{Ll}+/&]/u.test(cell.at(-1)?.text ?? '')
  );
}

export function cellsOf(line: Line, uprights: readonly Box[], gap: number): Cell[] {
  const middle = centreY(line);
  const crossing = line.words.length > 1 ? uprights.filter(({ y0, y1 }) => y0 < middle && middle < y1) : [];
  const runs: Word[][] = [];
  let end = -Infinity;
  for (const word of line.words) {
    const run = runs.at(-1);
    const leader = /^(?:[._…]+|\|)$/.test(word.text);
    const from = end;
    if (!leader) end = word.x1;
    if (leader || word.raised) continue;
    const apart =
      word.x0 - from > gap * word.size || crossing.some((rule) => from - 1 <= rule.x0 && rule.x1 <= word.x0 + 1);
    if (!run || apart || startsColumn(run, word)) runs.push([word]);
    else run.push(word);
  }
  return runs.map(cellOf);
}

/** From top to bottom. Running text keeps rows of its own. */
export function rowsOf(cells: readonly Cell[]): Row[] {
  const groups: Cell[][] = [];
  for (const cell of cells.filter(({ prose }) => !prose).sort((a, b) => centreY(a) - centreY(b))) {
    const group = groups.at(-1);
    const mate = group?.[0];
    if (mate && overlapY(mate, cell) > SAME_ROW * Math.min(heightOf(mate), heightOf(cell))) group.push(cell);
    else groups.push([cell]);
  }
  const paragraphs = cells.filter(({ prose }) => prose).map((cell) => [cell]);
  return [...groups, ...paragraphs].map(rowOf).sort((a, b) => a.y0 - b.y0);
}

/** A unit in a cell of its own belongs to the amount before it, unless the row puts its units first. */
export function withUnitsJoined(row: Row): Row {
  const first = row.cells.findIndex(hasAmounts);
  const unitsLead = isUnit(row.cells[first - 1]?.text ?? '') && !isUnit(row.cells.at(-1)?.text ?? '');
  if (first < 0 || unitsLead) return row;
  const cells: Cell[] = [];
  for (const cell of row.cells) {
    const last = cells.at(-1);
    if (last && hasAmounts(last) && isUnit(cell.text)) cells[cells.length - 1] = cellOf([...last.words, ...cell.words]);
    else cells.push(cell);
  }
  return { ...row, cells };
}

const BREAKS_OFF = /(?:[,/-]|(?:^| )(?:und|oder|für|mit|ohne|der|des|bis|von|ab|im|in|je|pro))$/;
/** A lower-case start goes on from the line above, except for the words with which labels begin. */
const GOES_ON = /^(?!(?:mit|ohne|bei|bis|ab|über|von|netto|brutto|je|in|davon|zzgl\.)(?: |$))[\p{Ll}(]/u;

export const isWrapped = (upper: string, lower: string): boolean => BREAKS_OFF.test(upper) || GOES_ON.test(lower);

/** Where a row's labels end: at its first amount, or at the dash that stands in for one. */
export function firstValueIn({ cells }: Row): number {
  let first = cells.findIndex(hasAmounts);
  while (first > 1 && /^[–—-]$/.test(cells[first - 1]?.text ?? '')) first--;
  return first;
}

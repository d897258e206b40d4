import type { Cell, Word } from '@artifusion/schemas/types.generated';
import { boundsOf, centreY } from '../geometry/box';
import { gather, shareOf } from '../lists/lists';
import { joinLines } from '../paragraphs/join-lines';
import { bodyColumnsOf, type Grid } from './grid';
import { levelsOf } from './phrases';
import { isValue } from './row-kinds';
import type { GridCell } from './row-spans';

const [PLAIN, RAISED] = ['0123456789()abcdefghijklmnoprstuvwxyz', '⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ'];

/** Footnote marks stay raised, so that no reader takes them for digits of an amount. Leading dots are left out. */
function shown({ text, raised }: Word): string {
  if (raised) return text.replace(/[0-9a-z()]/g, (character) => RAISED[PLAIN.indexOf(character)] ?? character);
  if (!text.endsWith('....')) return text;
  let end = text.length;
  while (text[end - 1] === '.') end--;
  return text.slice(0, end);
}

interface Entry extends GridCell {
  cell: Cell;
  /** The text as a header gives it: on one line and without marks. */
  label: string;
}

function entryOf(source: GridCell): Entry {
  const { top, bottom, first, last, pieces } = source;
  const lines = pieces.length === 1 ? [pieces] : levelsOf(pieces.toSorted((a, b) => centreY(a) - centreY(b)));
  const wordLines = lines.map((line) => gather(line, (piece) => piece.words));
  const { x0, y0, x1, y1 } = boundsOf(pieces);
  const text = wordLines.map((words) => words.map(shown).join(' ')).join('\n');
  const [rowSpan, colSpan] = [bottom - top + 1, last - first + 1];
  const words = pieces.length === 1 ? pieces[0]!.words : wordLines.flat();
  const cell = {
    row: top,
    col: first,
    rowSpan,
    colSpan,
    text,
    x0,
    y0,
    x1,
    y1,
    words,
    rowHeaders: [],
    columnHeaders: [],
    section: null,
  };
  const label =
    pieces.length === 1 ? pieces[0]!.text : joinLines(lines.map((line) => line.map((piece) => piece.text).join(' ')));
  return { top, bottom, first, last, pieces, cell, label };
}

const holdsValue = (cell: GridCell): boolean => isValue(cell.pieces[0]!);

/** How many columns from the left name the rows: the first, and those up to the first column of values. */
function stubWidth(grid: Grid): number {
  const values = bodyColumnsOf(grid).map((column) => shareOf(column, holdsValue) > 0.5);
  return values[0] ? 1 : Math.max(1, values.indexOf(true));
}

/** The cells of a grid, each with the headers and the section that it stands under. */
export function cellsOf(grid: Grid): Cell[] {
  const entries = grid.cells.map(entryOf);
  const rows = Array.from({ length: grid.rowCount }, (): Entry[] => []);
  for (const entry of entries) for (let row = entry.top; row <= entry.bottom; row++) rows[row]!.push(entry);
  const stub = stubWidth(grid);

  let headers: Entry[] = [];
  let labels: Entry[] = [];
  let section: string | null = null;
  let afterSection = false;
  rows.forEach((row, index) => {
    row.sort((a, b) => a.first - b.first);
    const own = row.filter(({ top }) => top === index);
    const inBody = index >= grid.headerRows;
    const headsSection = inBody && isSectionRow(own, row, rows[index + 1], stub);
    if (headsSection) section = [...(afterSection ? [section] : []), ...own.map(({ label }) => label)].join(' ');
    afterSection = headsSection;
    const renames = inBody && isHeaderAgain(own, rows[index - 1], rows[index + 1], stub);
    if (renames) headers = [];
    if (renames && own[0]!.first === 0) section = own[0]!.label;
    // A blank in front of a label means "as above".
    labels =
      headsSection || !inBody
        ? []
        : [...labels.filter(({ last }) => last < (row[0]?.first ?? 0)), ...row.filter(({ first }) => first < stub)];
    for (const { cell, first, last } of own) {
      if (headsSection) continue;
      cell.columnHeaders = headers
        .filter((header) => header.first <= last && first <= header.last)
        .map(({ label }) => label);
      cell.rowHeaders = labels.filter((label) => label.last < first).map(({ label }) => label);
      cell.section = section;
    }
    if (!inBody || renames) headers.push(...own);
  });
  return entries.map(({ cell }) => cell);
}

/** A row of names in the midst of values gives the columns new headers. */
function isHeaderAgain(
  row: readonly Entry[],
  above: readonly Entry[] | undefined,
  below: readonly Entry[] | undefined,
  stub: number,
): boolean {
  const names = row.filter(({ first }) => first >= stub);
  if (names.length < 2 || !above || !below?.some(holdsValue) || names.some(holdsValue)) return false;
  const stressed = row.every(({ pieces }) => pieces[0]!.bold) && !below.every(({ pieces }) => pieces[0]!.bold);
  return stressed || (row[0]!.first > 0 && above.length === 1);
}

/** A text alone in its row, or labels without values that stand above some with values. */
function isSectionRow(
  own: readonly Entry[],
  row: readonly Entry[],
  below: readonly Entry[] | undefined,
  stub: number,
): boolean {
  const lead = own[0];
  if (!lead || own.length < row.length || holdsValue(own.at(-1)!)) return false;
  if (own.length === 1 && (lead.first === 0 || lead.first < lead.last)) return true;
  return own.every(({ first }) => first < stub) && (below?.some(holdsValue) ?? false);
}

import type { Colour, Type } from './fonts';
import { moved, rule, textPiece, widthOfLine, type Align, type Mark, type Piece } from './piece';

export interface GridCell {
  text: string;
  span?: number;
}

export interface GridRow {
  role: 'header' | 'section' | 'body';
  cells: GridCell[];
}

export interface Grid {
  /** How many columns hold names, not amounts. */
  stubs: number;
  rows: GridRow[];
}

export interface TableLook {
  lines: 'grid' | 'rows' | 'header' | 'none';
  shading: 'header' | 'dark-header' | 'stripes' | 'none';
  align: Align;
  /** Above and below a cell's text. */
  padding: number;
  accent: Colour;
  tint: Colour;
}

const SIDE_PADDING = 6;
const WHITE: Colour = [1, 1, 1];

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

function placed({ cells }: GridRow): { text: string; from: number; to: number }[] {
  let column = 0;
  return cells.map(({ text, span = 1 }) => ({ text, from: column, to: (column += span) }));
}

/** The least width of each column at which no line of a cell has to wrap. */
function naturalWidths({ rows }: Grid, type: Type): number[] {
  const cells = rows.flatMap((row) => (row.role === 'section' ? [] : placed(row)));
  const widths = new Array<number>(Math.max(...cells.map(({ to }) => to))).fill(0);
  const bold = { ...type, bold: true };
  for (const { text, from, to } of cells.sort((a, b) => a.to - a.from - (b.to - b.from))) {
    const needed = Math.max(...text.split('\n').map((line) => widthOfLine(line, bold))) + 2 * SIDE_PADDING;
    const lacking = Math.max(0, needed - sum(widths.slice(from, to)));
    for (let column = from; column < to; column++) widths[column]! += lacking / (to - from);
  }
  return widths;
}

export const naturalWidthOf = (grid: Grid, type: Type): number => sum(naturalWidths(grid, type));

function fillOf(row: GridRow, at: number, look: TableLook): Colour | null {
  if (look.shading === 'none') return null;
  if (row.role === 'header') return look.shading === 'dark-header' ? look.accent : look.tint;
  return (look.shading === 'stripes' ? at % 2 === 1 : row.role === 'section') ? look.tint : null;
}

/** Fills the width, in smaller type where it has to. */
export function tablePiece(grid: Grid, look: TableLook, type: Type, width: number): Piece {
  const natural = naturalWidths(grid, type);
  const spare = width - sum(natural);
  if (spare < 0) return tablePiece(grid, look, { ...type, size: type.size - 0.5 }, width);
  const edges = [0];
  for (const needed of natural) edges.push(edges.at(-1)! + needed + spare / natural.length);

  const [fills, rules, texts]: [Mark[], Mark[], Mark[]] = [[], [], []];
  let y = 0;
  grid.rows.forEach((row, at) => {
    const fill = fillOf(row, at, look);
    const rowType = { ...type, bold: row.role !== 'body', colour: fill === look.accent ? WHITE : type.colour };
    const cells = placed(row).map(({ text, from, to }) => {
      const [left, right] = [edges[from]!, edges[to]!];
      const align = from < grid.stubs || row.role === 'section' ? 'left' : to - from > 1 ? 'centre' : look.align;
      return { left, piece: textPiece(text, rowType, right - left - 2 * SIDE_PADDING, align) };
    });
    const height = Math.max(...cells.map(({ piece }) => piece.height)) + 2 * look.padding;
    for (const { left, piece } of cells) texts.push(...moved(piece.marks, left + SIDE_PADDING, y + look.padding));
    if (fill) fills.push({ x: 0, y, width, height, colour: fill });
    if (look.lines === 'grid')
      rules.push(...[...cells.map(({ left }) => left), width].map((x) => rule(x, y, 0, height)));
    y += height;
    const endsHeader = row.role === 'header' && grid.rows[at + 1]?.role !== 'header';
    if (
      look.lines === 'grid' ||
      (look.lines === 'rows' && row.role !== 'header') ||
      (look.lines !== 'none' && endsHeader)
    )
      rules.push(rule(0, y, width, 0));
  });
  if (look.lines === 'grid') rules.push(rule(0, 0, width, 0));
  return { height: y, marks: [...fills, ...rules, ...texts] };
}

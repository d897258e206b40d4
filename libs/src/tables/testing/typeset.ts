import type { Box, Line, Page, Word } from '@artifusion/schemas/types.generated';
import { lineOf } from '../../text/lines';

/** A cell's text. `<` goes on with the cell to the left, and `^` with the cell above. */
export type Rows = string[][];

export interface TableStyle {
  lines: 'grid' | 'rows' | 'booktabs' | 'columns' | 'stripes' | 'none';
  headerRows: number;
  /** Of all columns but the first. */
  align: 'left' | 'centre' | 'right';
  verticalAlign: 'top' | 'middle' | 'bottom';
  boldHeader: boolean;
  /** Texts wrap at this many points: in the first column, and in the others. */
  wrapAt: [number, number];
  padding: { x: number; y: number };
}

export interface SetCell {
  row: number;
  col: number;
  rowSpan: number;
  colSpan: number;
  text: string;
}

const SIZE = 9;
const LEADING = 11;
const SPACE = 0.27;
const PLAIN: TableStyle = {
  lines: 'grid',
  headerRows: 1,
  align: 'right',
  verticalAlign: 'top',
  boldHeader: true,
  wrapAt: [130, 70],
  padding: { x: 7, y: 2.5 },
};

const advance = (character: string): number =>
  character === ' ' ? SPACE : /[iljtfr.,()]/.test(character) ? 0.3 : /[A-Zmw%]/.test(character) ? 0.72 : 0.53;
const widthOf = (text: string, size = SIZE): number =>
  size * [...text].reduce((sum, character) => sum + advance(character), 0);

function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    if (lines.length > 0 && widthOf(`${lines.at(-1)} ${word}`) <= width) lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
  }
  return lines;
}

export function cellsIn(rows: Rows): SetCell[] {
  return rows.flatMap((texts, row) =>
    texts.flatMap((text, col) => {
      let [rowSpan, colSpan] = [1, 1];
      while (texts[col + colSpan] === '<') colSpan++;
      while (rows[row + rowSpan]?.[col] === '^') rowSpan++;
      return ['', '<', '^'].includes(text) ? [] : { row, col, rowSpan, colSpan, text };
    }),
  );
}

const sums = (start: number, sizes: number[]): number[] =>
  sizes.reduce((edges, size) => [...edges, edges.at(-1)! + size], [start]);

/** Sets text and tables on a page from the top down, as a converter would report them. */
export class Sheet {
  readonly page: Page;
  x = 50;
  y = 90;

  constructor(number = 1) {
    this.page = {
      number,
      width: 595,
      height: 842,
      turn: 0,
      source: 'text',
      lines: [],
      rules: [],
      shades: [],
      imageRules: [],
      pictures: [],
    };
  }

  at(x: number, y: number): this {
    [this.x, this.y] = [x, y];
    return this;
  }

  /** A word that starts with `^` is a footnote mark. */
  put(text: string, x: number, y: number, { size = SIZE, bold = false, space = SPACE * size } = {}): Line {
    let x1 = x - space;
    const words = text.split(' ').map((part): Word => {
      const raised = part.startsWith('^');
      const x0 = x1 + (raised ? 0 : space);
      const shown = raised ? part.slice(1) : part;
      x1 = x0 + widthOf(shown, raised ? 0.6 * size : size);
      return {
        text: shown,
        x0,
        y0: y,
        x1,
        y1: y + (raised ? 0.6 : 1) * size,
        size: (raised ? 0.6 : 1) * size,
        bold,
        raised,
        confidence: 1,
      };
    });
    this.page.lines.push(lineOf(words));
    return this.page.lines.at(-1)!;
  }

  text(text: string, { width = 490, size = SIZE, bold = false, justified = false } = {}): this {
    wrap(text, (width * SIZE) / size).forEach((line, index, all) => {
      const gaps = line.split(' ').length - 1;
      const stretch = justified && gaps > 0 && index < all.length - 1 ? (width - widthOf(line, size)) / gaps : 0;
      this.put(line, this.x, this.y, { size, bold, space: SPACE * size + stretch });
      this.y += (LEADING * size) / SIZE;
    });
    this.y += LEADING;
    return this;
  }

  rule(x0: number, y0: number, x1: number, y1: number): this {
    this.page.rules.push({ x0, y0, x1, y1 });
    return this;
  }

  table(rows: Rows, chosen: Partial<TableStyle> = {}): this {
    const style = { ...PLAIN, ...chosen };
    const { padding, headerRows, wrapAt } = style;
    const cells = cellsIn(rows).map((cell) => ({
      ...cell,
      lines: wrap(cell.text, cell.colSpan > 1 ? Infinity : wrapAt[Math.min(cell.col, 1)]!),
    }));
    const widths = rows[0]!.map(() => 0);
    const heights = rows.map(() => LEADING + 2 * padding.y);
    for (const { row, col, rowSpan, colSpan, lines } of cells) {
      const width = Math.max(...lines.map((line) => widthOf(line))) + 2 * padding.x;
      for (let at = col; at < col + colSpan; at++) widths[at] = Math.max(widths[at]!, width / colSpan);
      for (let at = row; at < row + rowSpan; at++)
        heights[at] = Math.max(heights[at]!, (lines.length * LEADING + 2 * padding.y) / rowSpan);
    }
    const [xs, ys] = [sums(this.x, widths), sums(this.y, heights)];
    for (const { row, col, rowSpan, colSpan, lines } of cells) {
      const [x0, x1, y0, y1] = [xs[col]! + padding.x, xs[col + colSpan]! - padding.x, ys[row]!, ys[row + rowSpan]!];
      const across = col === 0 ? 0 : colSpan > 1 ? 0.5 : { left: 0, centre: 0.5, right: 1 }[style.align];
      const top =
        y0 +
        padding.y +
        1 +
        { top: 0, middle: 0.5, bottom: 1 }[style.verticalAlign] * (y1 - y0 - 2 * padding.y - lines.length * LEADING);
      const bold = style.boldHeader && (row < headerRows || (col === 0 && colSpan > 1));
      lines.forEach((line, index) =>
        this.put(line, x0 + across * (x1 - x0 - widthOf(line)), top + index * LEADING, { bold }),
      );
      if (style.lines === 'booktabs' && colSpan > 1 && row < headerRows - 1) this.rule(x0, y1, x1, y1);
    }
    this.draw(rows, xs, ys, style);
    this.y = ys.at(-1)! + 1.5 * LEADING;
    return this;
  }

  private draw(rows: Rows, xs: number[], ys: number[], { lines, headerRows }: TableStyle): void {
    const across = (row: number): Box => ({ x0: xs[0]!, x1: xs.at(-1)!, y0: ys[row]!, y1: ys[row + 1]! });
    ys.forEach((y, row) => {
      const main = row === 0 || row === headerRows || row === rows.length;
      if (lines === 'stripes' && row < rows.length && (row < headerRows || (row - headerRows) % 2 === 1))
        this.page.shades.push(across(row));
      xs.forEach((x, col) => {
        const text = rows[row]?.[col];
        const level = lines === 'grid' || lines === 'rows' || (main && (lines === 'booktabs' || lines === 'columns'));
        if (level && text !== '^' && col < xs.length - 1) this.rule(x, y, xs[col + 1]!, y);
        if ((lines === 'grid' || lines === 'columns') && text !== '<' && row < rows.length)
          this.rule(x, y, x, ys[row + 1]!);
      });
    });
  }
}

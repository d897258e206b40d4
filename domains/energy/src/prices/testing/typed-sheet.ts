import { lineOf } from '@artifusion/libs/text/lines';
import type { Line, PageSource, TextDocument, Word } from '@artifusion/schemas/types.generated';
import type { Row } from '@artifusion/schemas/values/value';

const CHARACTER = 4.5;
const STYLES: Record<string, { size: number; bold: boolean }> = {
  '###': { size: 9, bold: true },
  '##': { size: 12, bold: true },
  '#': { size: 18, bold: true },
  '': { size: 9, bold: false },
};

/** A page from typed text. Two spaces part cells, and leading hashes make a line a title, a heading or bold. */
export function typedSheet(typed: string, source: PageSource = 'text'): TextDocument {
  const lines: Line[] = [];
  let y = 90;
  for (const printed of typed.split('\n')) {
    const mark = /^#{1,3}(?= )/.exec(printed)?.[0] ?? '';
    const { size, bold } = STYLES[mark]!;
    y += printed.trim() ? size * 1.4 : 9;
    for (const cell of printed.slice(mark ? mark.length + 1 : 0).matchAll(/\S+(?: \S+)*/g)) {
      const words = [...cell[0].matchAll(/[¹²*]|[^\s¹²*]+/g)].map(({ 0: text, index }): Word => {
        const x0 = 40 + (cell.index + index) * CHARACTER;
        return {
          text,
          x0,
          x1: x0 + text.length * CHARACTER,
          y0: y - size,
          y1: y,
          size,
          bold,
          raised: /[¹²*]/.test(text),
          confidence: 1,
        };
      });
      lines.push(lineOf(words));
    }
    if (/\S {2,}\S/.test(printed)) y += 4;
  }
  const marks = { rules: [], shades: [], imageRules: [], pictures: [] };
  return { pages: [{ number: 1, width: 700, height: 1200, turn: 0, source, lines, ...marks }] };
}

/** A row as one line, without what goes without saying: "30.00/35.70 peak household 0-4000". */
export function rowText({ net, gross, fromKwh = '0', toKwh = '100000', ...rest }: Row): string {
  const band = fromKwh === '0' && toKwh === '100000' ? null : `${fromKwh}-${toKwh ?? ''}`;
  const terms = Object.values(rest).filter((term) => term !== 'single' && term !== 'year');
  return [`${net ?? ''}/${gross ?? ''}`, ...terms, band].filter(Boolean).join(' ');
}

export interface Case {
  shape: string;
  sheet: string;
  source?: PageSource;
  /** Rows in the form of `rowText`, parted by "; ". Fields that are left out must be empty. */
  commodity: string;
  basic?: string;
  metering?: string;
  names?: string;
  categories: string;
  /** Without "HAS_". Features that are not listed are not checked. */
  features?: Record<string, boolean>;
}

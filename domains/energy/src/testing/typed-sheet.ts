import { lineOf } from '@artifusion/libs/text/lines';
import { pageWith } from '@artifusion/libs/text/testing/typeset';
import type { Line, PageSource, TextDocument, Word } from '@artifusion/schemas/types.generated';

const CHARACTER = 4.5;
const STYLES: Record<string, { size: number; bold: boolean }> = {
  '###': { size: 9, bold: true },
  '##': { size: 12, bold: true },
  '#': { size: 18, bold: true },
  '~': { size: 6.5, bold: false },
  '': { size: 9, bold: false },
};

/** In characters: where the text after ` || ` starts. */
const SECOND_COLUMN = 58;

/**
 * A page from typed text. Two spaces part cells, and ` || ` two columns.
 * Leading hashes make a line a title, a heading or bold, and a tilde makes it small print.
 */
export function typedSheet(typed: string, source: PageSource = 'text'): TextDocument {
  const lines: Line[] = [];
  let y = 90;
  for (const row of typed.split('\n')) {
    const printed = row.split(' || ').reduce((left, right) => `${left.padEnd(SECOND_COLUMN)}  ${right}`);
    const mark = /^(?:#{1,3}|~)(?= )/.exec(printed)?.[0] ?? '';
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
  return { pages: [{ ...pageWith(), width: 700, height: 1200, source, lines }] };
  return { pages: [{ number: 1, width: 700, height: 1200, turn: 0, source, lines, ...marks }] };
}

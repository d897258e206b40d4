import type { Page } from '@artifusion/schemas/types.generated';
import type { Fragment } from '../fragment';
import { linesOf } from '../lines';

/** The words of a line in a font whose letters are 5 points wide and whose spaces are 3. */
export function typeset(line: string, baseline = 50): Fragment[] {
  let x1 = 0;
  return [...line.matchAll(/( *)(\S+)/g)].map(([, spaces, text]) => {
    const x0 = x1 + 3 * spaces!.length;
    x1 = x0 + 5 * text!.length;
    return { text: text!, x0, x1, baseline, size: 10, bold: false, afterSpace: true, confidence: 1 };
  });
}

export function pageWith(...rows: string[]): Page {
  const lines = linesOf(rows.flatMap((row, index) => typeset(row, 50 + 14 * index)));
  return {
    number: 1,
    width: 595,
    height: 842,
    turn: 0,
    source: 'text',
    lines,
    rules: [],
    shades: [],
    imageRules: [],
    pictures: [],
  };
}

import { perInput } from '@artifusion/libs/component/per-input';
import { boundsOf, heightOf, overlapY, widthOf } from '@artifusion/libs/geometry/box';
import { textOf } from '@artifusion/libs/geometry/words';
import { joinLines } from '@artifusion/libs/paragraphs/join-lines';
import type { Box, Line, Page, Paragraph } from '@artifusion/schemas/types.generated';
import { isProse, passageOf } from '../passages';
import { amountsIn } from '../wording/amounts';
import { CELL_GAP, cellsOf, hasAmounts, proseCellOf, type Cell } from './rows';

/** A label may wrap once and still read like a sentence. */
const LONGEST_LABEL_LINES = 2;

/** An amount stands between a label and the note under it, and so shares little of its height with either. */
const NOTE_OVERLAP = 0.1;

/** The last line of a paragraph is as short as this, so it takes an amount beside it to make it a label. */
const LABEL_WORDS = 3;
/** Neither goes on from the line above nor breaks off. */
const ITEM = /^(?!\p{Ll}{5}).*[^,-]$/u;

const rulesOf = ({ rules, imageRules }: Page): Box[] => [...rules, ...imageRules];
export const uprightsOf = perInput((page: Page) => rulesOf(page).filter((rule) => heightOf(rule) > widthOf(rule)));
export const levelsOf = perInput((page: Page) => rulesOf(page).filter((rule) => widthOf(rule) > heightOf(rule)));

function withLines(paragraph: Paragraph, lines: Line[]): Paragraph {
  if (lines.length === paragraph.lines.length) return paragraph;
  const { x0, y0, x1, y1 } = boundsOf(lines);
  return { ...paragraph, x0, y0, x1, y1, lines, text: joinLines(lines.map((line) => textOf(line.words))) };
}

/** Sets the lines of a price list apart from the sentence that leads into them, and from the one that follows. */
function partsOf(paragraph: Paragraph, amounts: readonly Line[]): Paragraph[] {
  const runs: { listed: boolean; lines: Line[] }[] = [];
  let previous = ':';
  for (const line of paragraph.lines) {
    const text = textOf(line.words);
    const run = runs.at(-1);
    const opens = run?.listed || previous.endsWith(':');
    const isItem =
      opens &&
      paragraph.role !== 'footnote' &&
      ITEM.test(text) &&
      (run !== undefined || text.includes(':')) &&
      amountsIn(text).length > 0 &&
      !isProse(text);
    const isLabel =
      line.words.length <= LABEL_WORDS &&
      !isProse(text) &&
      amounts.some((amount) => amount.x0 > line.x1 && overlapY(amount, line) > heightOf(line) * 0.8);
    const listed = isItem || isLabel;
    if (run?.listed === listed) run.lines.push(line);
    else runs.push({ listed, lines: [line] });
    previous = text;
  }
  return runs.map(({ lines }) => withLines(paragraph, lines));
}

/** Tells running text, which is read by the sentence, from all else, which is read by its place. */
export function cellsOfPage(
  page: Page,
  paragraphs: readonly Paragraph[],
): { cells: Cell[]; parts: Paragraph[]; running: Paragraph[] } {
  const uprights = uprightsOf(page);
  const gap = page.source === 'ocr' ? CELL_GAP.ocr : CELL_GAP.text;
  const cellsIn = (parts: readonly Paragraph[]): Cell[] => {
    const cells: Cell[] = [];
    for (const { lines } of parts)
      for (const line of lines) for (const cell of cellsOf(line, uprights, gap)) cells.push(cell);
    return cells;
  };

  const amounts = page.lines.filter(
    ({ words }) => words.length <= LABEL_WORDS && /^\d+,\d\d/.test(words[0]?.text ?? ''),
  );
  const parts = paragraphs.flatMap((paragraph) =>
    paragraph.lines.length > 1 ? partsOf(paragraph, amounts) : paragraph,
  );
  const sentences = new Set(parts.filter((part) => passageOf(part).prose));
  const cells = cellsIn(parts.filter((part) => !sentences.has(part)));
  const labelsAnAmount = (part: Paragraph): boolean =>
    part.lines.length <= LONGEST_LABEL_LINES &&
    cells.some(
      (cell) =>
        cell.x0 > part.x1 &&
        overlapY(cell, part) > heightOf(cell) * (part.lines.length === 1 ? NOTE_OVERLAP : 0.5) &&
        (hasAmounts(cell) || /^(?:netto|brutto)$/i.test(cell.text)) &&
        !/\p{L}{7}/u.test(cell.text),
    );
  const labels = [...sentences].filter(labelsAnAmount);
  for (const label of labels) sentences.delete(label);

  const running = [...sentences];
  const blocks = running.filter(({ role }) => role !== 'footnote').map((part) => proseCellOf(part, passageOf(part)));
  return { cells: [...cells, ...cellsIn(labels), ...blocks], parts, running };
}

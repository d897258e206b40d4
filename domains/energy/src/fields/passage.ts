import { perInput } from '@artifusion/libs/component/per-input';
import { evidenceAt, evidenceOf, textOf, wordsOf } from '@artifusion/libs/geometry/words';
import { sizeOf, usualSize } from '@artifusion/libs/paragraphs/style';
import type {
  Evidence,
  Line,
  PageInfo,
  Paragraph,
  Paragraphs,
  TextDocument,
  Word,
} from '@artifusion/schemas/types.generated';
import { plainOf } from '../text/fold';
import { clauseAround } from '../text/sentences';

/** A paragraph or a single line, with what the extractors ask about all of them. */
export interface Passage extends Paragraph {
  /** With the offsets of `text`. */
  plain: string;
  wordCount: number;
  /** Where it starts, in pages from the top of the document: 1.5 is halfway down the second page. */
  depth: number;
}

export interface LinePassage extends Passage {
  words: Word[];
  size: number;
}

const depthOf = (number: number, y0: number, page: PageInfo | undefined): number =>
  number - 1 + (page ? y0 / page.height : 0);

export const paragraphPassages = perInput(({ pages, paragraphs }: Paragraphs): Passage[] =>
  paragraphs.map(({ page, x0, y0, x1, y1, role, text, lines }) => {
    const depth = depthOf(page, y0, pages[page - 1]);
    const wordCount = lines.reduce((count, { words }) => count + words.length, 0);
    return { page, x0, y0, x1, y1, role, text, lines, plain: plainOf(text), wordCount, depth };
  }),
);

function linePassageOf(line: Line, page: PageInfo): LinePassage {
  const { x0, y0, x1, y1, words } = line;
  const text = textOf(words);
  return {
    page: page.number,
    x0,
    y0,
    x1,
    y1,
    role: 'body',
    text,
    lines: [line],
    plain: plainOf(text),
    wordCount: words.length,
    depth: depthOf(page.number, y0, page),
    words,
    size: sizeOf(line),
  };
}

export const linePassages = perInput(({ pages }: TextDocument): LinePassage[] =>
  pages.flatMap((page) => page.lines.map((line) => linePassageOf(line, page))),
);

/** The size in which most of the document is set. */
export const bodySizeOf = perInput((passages: Passage[]): number => usualSize(passages.flatMap(({ lines }) => lines)));

/** An amount with cents, such as a price. The date 1.01.2025 is none. */
export const AMOUNT = /\d,\d{2,4}(?!\d)/;

/** Joining lines adds and removes only spaces and hyphens, so counting the other characters leads back to the words. */
const inkOf = (text: string): number => text.replace(/[\s\u00ad‐-]/g, '').length;

/** The words that print `text.slice(start, end)`. */
export function evidenceIn(passage: Passage, start = 0, end = passage.text.length): Evidence {
  const from = inkOf(passage.text.slice(0, start));
  const to = inkOf(passage.text.slice(0, end));
  let passed = 0;
  const words = wordsOf(passage).filter((word) => !word.raised && passed < to && (passed += inkOf(word.text)) > from);
  return words.length > 0
    ? evidenceOf(passage.page, words)
    : evidenceAt(passage.page, passage, passage.text.slice(start, end));
}

/** The plain text of the clause that holds `start` to `end`, to the left and to the right of that span. */
export function wordsAround({ text, plain }: Passage, start: number, end: number): { before: string; after: string } {
  const { from, to } = clauseAround(text, start, end);
  return { before: plain.slice(from, start), after: plain.slice(end, to) };
}

import { perInput } from '@artifusion/libs/component/per-input';
import { evidenceAt, evidenceOf, textOf } from '@artifusion/libs/geometry/words';
import { sizeOf, usualSize } from '@artifusion/libs/paragraphs/style';
import type {
  Evidence,
  Line,
  PageInfo,
  Paragraph,
  Paragraphs,
  TextDocument,
} from '@artifusion/schemas/types.generated';

/** A paragraph or a single line, with what the extractors ask about all of them. */
export interface Passage extends Paragraph {
  /** In lower case, without the dots of umlauts that OCR loses, and with one s for ß, so offsets are those of `text`. */
  plain: string;
  size: number;
  wordCount: number;
  /** Where it starts, in pages from the top of the document: 1.5 is halfway down the second page. */
  depth: number;
}

const UNDOTTED: Record<string, string> = { ä: 'a', ö: 'o', ü: 'u', ß: 's' };

export const plainOf = (text: string): string => text.toLowerCase().replace(/[äöüß]/g, (umlaut) => UNDOTTED[umlaut]!);

function passageOf(paragraph: Paragraph, size: number, page: PageInfo | undefined): Passage {
  const depth = paragraph.page - 1 + (page ? paragraph.y0 / page.height : 0);
  const wordCount = paragraph.lines.reduce((count, { words }) => count + words.length, 0);
  return { ...paragraph, plain: plainOf(paragraph.text), size, wordCount, depth };
}

export const paragraphPassages = perInput(({ pages, paragraphs }: Paragraphs): Passage[] =>
  paragraphs.map((paragraph) => passageOf(paragraph, usualSize(paragraph.lines), pages[paragraph.page - 1])),
);

export const linePassages = perInput(({ pages }: TextDocument): Passage[] =>
  pages.flatMap((page) =>
    page.lines.map((line: Line) => {
      const { x0, y0, x1, y1 } = line;
      const paragraph = {
        page: page.number,
        x0,
        y0,
        x1,
        y1,
        role: 'body' as const,
        text: textOf(line.words),
        lines: [line],
      };
      return passageOf(paragraph, sizeOf(line), page);
    }),
  ),
);

/** The size in which most of the document is set. */
export const bodySizeOf = perInput((passages: Passage[]): number => usualSize(passages.flatMap(({ lines }) => lines)));

/** An amount with cents, such as a price. The date 1.01.2025 is none. */
export const AMOUNT = /\d,\d{2,4}(?!\d)/;

/** Joining lines adds and removes only spaces and hyphens, so counting the other characters leads back to the words. */
const inkOf = (text: string): number => text.replace(/[\s\u00ad‐-]/g, '').length;

/** The words that print `text.slice(start, end)`. */
export function evidenceIn(passage: Passage, start = 0, end = passage.text.length): Evidence {
  const [from, to] = [inkOf(passage.text.slice(0, start)), inkOf(passage.text.slice(0, end))];
  let passed = 0;
  const words = passage.lines
    .flatMap((line) => line.words)
    .filter((word) => !word.raised && passed < to && (passed += inkOf(word.text)) > from);
  return words.length > 0
    ? evidenceOf(passage.page, words)
    : evidenceAt(passage.page, passage, passage.text.slice(start, end));
}

/** A full stop after a number or an abbreviation ends no sentence. */
const SENTENCE_END =
  /(?:\p{L}{4}(?<!inkl|zzgl|einschl|mwst|bzgl)|\d{4}|\b(?:an|ab|zu|ein|aus|ist|vor|uns|uhr|kwh|ag|eg|kg)|\))[.!?](?= )|[;|•]/gu;
/** No sentence that matters here reaches further from its key word. */
const SENTENCE_REACH = 240;

/** The plain text of the sentence that holds `start` to `end`, to the left and to the right of that span. */
export function sentenceAround({ plain }: Passage, start: number, end: number): { before: string; after: string } {
  const left = plain.slice(Math.max(0, start - SENTENCE_REACH), start);
  const opening = [...left.matchAll(SENTENCE_END)].at(-1);
  const right = plain.slice(start, end + SENTENCE_REACH);
  const closing = [...right.matchAll(SENTENCE_END)].find((found) => found.index + found[0].length >= end - start);
  return {
    before: opening ? left.slice(opening.index + opening[0].length) : left,
    after: right.slice(end - start, closing && closing.index + closing[0].length),
  };
}

import { perInput } from '@artifusion/libs/component/per-input';
import { evidenceAt, textOf } from '@artifusion/libs/geometry/words';
import { isBold, usualSize } from '@artifusion/libs/paragraphs/style';
import type { Line, Paragraph } from '@artifusion/schemas/types.generated';
import { fold } from '../text/fold';
import { remembered } from '../text/remembered';
import type { Passage } from './mention';
import { isSentence } from './wording/vocabulary';

/** A sentence has at least this many words. Without a verb that we know, it takes a full stop and more of them. */
const SENTENCE_WORDS = { withVerb: 5, withFullStop: 9 };

/** In characters: running text shows its first verb by then. */
const OPENING = 300;

/** In characters: what fits on one line of a table's cell. */
const LONGEST_CELL = 90;

/** A cell may give its price first and a remark after it. A sentence does not begin with an amount. */
const isPriceWithNote = (text: string): boolean =>
  text.length <= LONGEST_CELL && /^\d[\d.]*,\d{2,4} ?(?:€|euro?|ct|cent).*[^.]$/i.test(text);

export const isProse = remembered((text) => {
  const count = text.split(' ').length;
  if (count < SENTENCE_WORDS.withVerb || isPriceWithNote(text)) return false;
  return (
    (count >= SENTENCE_WORDS.withFullStop &&
      /\p{Ll}{3}\.(?:$| \p{Lu})/u.test(text) &&
      !/(?:inkl|zzgl|einschl)\. /.test(text)) ||
    isSentence(fold(text.slice(0, OPENING)))
  );
});

function marksIn(lines: readonly Line[]): string[] {
  const marks: string[] = [];
  for (const { words } of lines)
    for (const { raised, text } of words) if (raised) marks.push(text.normalize('NFKC').replace(')', ''));
  return marks;
}

export const passageOf = perInput((paragraph: Paragraph): Passage => {
  const { page, text, lines, role } = paragraph;
  return {
    text,
    lines: lines.map(({ words }) => textOf(words)),
    marks: marksIn(lines),
    size: usualSize(lines),
    bold: lines.every(isBold),
    prose: (role === 'footnote' && !/^\d+ (?:bis|[–-]) \d/.test(text)) || (role !== 'heading' && isProse(text)),
    evidence: evidenceAt(page, paragraph, text),
  };
});

/** A line of this many words with no colon is a remark, even without a verb. */
const REMARK_WORDS = 10;

export const isRemark = (text: string): boolean =>
  text.split(' ').length >= REMARK_WORDS && !text.includes(':') && !isPriceWithNote(text);

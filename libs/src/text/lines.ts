import type { Line, Word } from '@artifusion/schemas/types.generated';
import { boundsOf } from '../geometry/box';
import { wordsOf } from '../geometry/words';
import { gather } from '../lists/lists';
import { baselinesOf } from './baselines';
import type { Fragment } from './fragment';
import { wordsAlong } from './line-words';
import { inReadingOrder, rowsOf } from './reading-order';
import { gapBefore } from './word-parts';

export function lineOf(words: Word[]): Line {
  const { x0, y0, x1, y1 } = boundsOf(words);
  return { x0, y0, x1, y1, words };
}

/** Justified text stretches its spaces up to this many font sizes, and all of a line's alike. */
const JUSTIFIED_GAP = { widest: 3, slack: 0.15 };
/** Fewer words at equal distances may be the cells of a table. */
const JUSTIFIED_WORDS = 4;

/** How many lines from `start` on are single words at equal distances. */
function evenlySpaced(row: readonly Line[], start: number): number {
  const { size } = row[start]!.words[0]!;
  let end = start + 1;
  for (; row[end]?.words.length === 1 && row[start]!.words.length === 1; end++) {
    const gap = gapBefore(row, end);
    if (gap > JUSTIFIED_GAP.widest * size || Math.abs(gap - gapBefore(row, start + 1)) > JUSTIFIED_GAP.slack * size)
      break;
  }
  return end - start;
}

/** Spaces of about a gutter's width cut a line at some words and not at others. */
function goesOnWith(line: Line, next: Line): boolean {
  const { size } = next.words[0]!;
  const isLikeGap = ({ words }: Line): boolean =>
    words.length > 1 && Math.abs(next.x0 - line.x1 - gapBefore(words, 1)) < JUSTIFIED_GAP.slack * size;
  return next.x0 - line.x1 > size / 2 && (isLikeGap(line) || isLikeGap(next)) && /\p{L}/u.test(next.words[0]!.text);
}

function readsAsSentence(words: readonly Word[]): boolean {
  const texts = [...new Set(words.map(({ text }) => text))];
  const lowerCase = texts.filter((text) => /^\p{Ll}{2,}[.,;:]?$/u.test(text)).length;
  return lowerCase > 1 && 3 * lowerCase > words.length && texts.length >= words.length - 1;
}

/** Joins the words of a justified line whose spaces are as wide as gutters. Unlike cells, they read as a sentence. */
function withJustifiedLines(row: readonly Line[]): Line[] {
  const lines: Line[] = [];
  for (let start = 0; start < row.length; start++) {
    const count = evenlySpaced(row, start);
    const words = count >= JUSTIFIED_WORDS && wordsOf({ lines: row.slice(start, start + count) });
    if (words && readsAsSentence(words)) {
      lines.push(lineOf(words));
      start += count - 1;
    } else if (start > 0 && goesOnWith(lines.at(-1)!, row[start]!))
      lines.push(lineOf([...lines.pop()!.words, ...row[start]!.words]));
    else lines.push(row[start]!);
  }
  return lines;
}

/** Words and lines in reading order, from geometry alone. */
export function linesOf(fragments: readonly Fragment[]): Line[] {
  const lines = baselinesOf(fragments)
    .map(wordsAlong)
    .filter((words) => words.length > 0)
    .map(lineOf);
  return inReadingOrder(gather(rowsOf(lines), withJustifiedLines));
}

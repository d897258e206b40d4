import { overlapX, overlapY } from '@artifusion/libs/geometry/box';
import type { Word } from '@artifusion/schemas/types.generated';
import { plainOf, type Passage } from '../passage';

export interface Token {
  word: Word;
  text: string;
  plain: string;
  /** `wrapped`: the line before ran out of room. `broken`: it ended on purpose, as in an address. */
  lineStart: 'wrapped' | 'broken' | null;
}

/** The next line of a stack starts within this many ems of the last. A logo's single words stand up to that many apart. */
const REACH = { below: 0.9, beside: 2 };
/** No page has more columns, so a line goes on with one of this many latest stacks. */
const OPEN_STACKS = 6;
/** A line of running text has at least this many words. */
const PROSE_WORDS = 4;

/** Lines that stand directly below each other. Unlike a paragraph, a stack goes on where the type changes, as in a logo. */
export function stacksOf(lines: Passage[]): Passage[][] {
  const stacks: Passage[][] = [];
  for (const line of lines) {
    const follows = (stack: Passage[]): boolean => {
      const last = stack.at(-1)!;
      if (last.page !== line.page) return false;
      if (overlapY(last, line) > last.size / 2)
        return line.x0 > last.x1 && line.x0 - last.x1 < REACH.beside * last.size && last.lines[0]!.words.length === 1;
      return (
        overlapX(last, line) > 0 &&
        line.y0 > last.y0 &&
        line.y0 - last.y1 < REACH.below * Math.min(last.size, line.size)
      );
    };
    const stack = stacks.slice(-OPEN_STACKS).findLast(follows);
    if (stack) stack.push(line);
    else stacks.push([line]);
  }
  return stacks;
}

function runsOn({ text, x1 }: Passage, next: Passage): boolean {
  const isProse = text.split(' ').length >= PROSE_WORDS && / \p{Ll}{2,} /u.test(text);
  const hadRoom = x1 + next.lines[0]!.words[0]!.x1 - next.x0 < next.x1;
  return text.endsWith('-') || (isProse && !hadRoom);
}

/** The words of a stack, with separators such as "·" as tokens of their own. */
export function tokensOf(stack: Passage[]): Token[] {
  return stack.flatMap((line, at) => {
    const start = at > 0 && runsOn(stack[at - 1]!, line) ? 'wrapped' : 'broken';
    return line.lines[0]!.words.filter(({ raised }) => !raised)
      .flatMap((word) =>
        word.text
          .split(/([·•|])/)
          .filter(Boolean)
          .map((text) => ({ word, text })),
      )
      .map(({ word, text }, index): Token => ({ word, text, plain: plainOf(text), lineStart: index ? null : start }));
  });
}

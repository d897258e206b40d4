import { overlapX, overlapY } from '@artifusion/libs/geometry/box';
import type { Word } from '@artifusion/schemas/types.generated';
import type { LinePassage } from '../passage';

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
export function stacksOf(lines: LinePassage[]): LinePassage[][] {
  const stacks: LinePassage[][] = [];
  for (const line of lines) {
    const follows = (stack: LinePassage[]): boolean => {
      const last = stack.at(-1)!;
      if (last.page !== line.page) return false;
      if (overlapY(last, line) > last.size / 2)
        return line.x0 > last.x1 && line.x0 - last.x1 < REACH.beside * last.size && last.words.length === 1;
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

function runsOn({ text, x1 }: LinePassage, next: LinePassage): boolean {
  const isProse = text.split(' ').length >= PROSE_WORDS && / \p{Ll}{2,} /u.test(text);
  const hadRoom = x1 + next.words[0]!.x1 - next.x0 < next.x1;
  return text.endsWith('-') || (isProse && !hadRoom);
}

const SEPARATOR = /([·•|])/;

/** The words of a stack, with separators such as "·" as tokens of their own. */
export function tokensOf(stack: LinePassage[]): Token[] {
  const tokens: Token[] = [];
  stack.forEach((line, at) => {
    let lineStart: Token['lineStart'] = at > 0 && runsOn(stack[at - 1]!, line) ? 'wrapped' : 'broken';
    let offset = 0;
    for (const word of line.words) {
      if (word.raised) continue;
      for (const text of SEPARATOR.test(word.text) ? word.text.split(SEPARATOR).filter(Boolean) : [word.text]) {
        tokens.push({ word, text, plain: line.plain.slice(offset, (offset += text.length)), lineStart });
        lineStart = null;
      }
      offset++;
    }
  });
  return tokens;
}

import type { Line, Word } from '@artifusion/schemas/types.generated';
import { boundsOf } from '../geometry/box';
import { baselinesOf } from './baselines';
import type { Fragment } from './fragment';
import { wordsAlong } from './line-words';
import { inReadingOrder } from './reading-order';

export function lineOf(words: Word[]): Line {
  const { x0, y0, x1, y1 } = boundsOf(words);
  return { x0, y0, x1, y1, words };
}

/** Words and lines in reading order, from geometry alone. */
export function linesOf(fragments: readonly Fragment[]): Line[] {
  const lines = baselinesOf(fragments).map(wordsAlong);
  return inReadingOrder(lines.filter((words) => words.length > 0).map(lineOf));
}

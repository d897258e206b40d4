import { LOWER, type Span, type Tokens } from '../tokens';
import type { Mention } from './candidate';

/** Between the ends of a range stand at most a word such as "to" and a weekday with its comma. */
const RANGE_GAP = 3;

/** For both ends of each range, the whole range. */
export function rangesOf({ tokens }: Tokens, mentions: Mention[]): Map<Mention, Span> {
  const ranges = new Map<Mention, Span>();
  for (let at = 1; at < mentions.length; at++) {
    const [start, end] = [mentions[at - 1]!, mentions[at]!];
    const gap = end.from - start.to;
    const joined =
      gap <= 1 ||
      (gap <= RANGE_GAP && tokens[start.to]!.kind === LOWER && tokens[start.from]!.line === tokens[end.from]!.line);
    if (!joined || start.value > end.value || ranges.has(start)) continue;
    const range = { from: start.from, to: end.to };
    ranges.set(start, range).set(end, range);
  }
  return ranges;
}

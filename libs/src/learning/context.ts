import { centreX, centreY } from '../geometry/box';
import { firstWhere } from '../lists/lists';
import { hashOf } from '../text/fnv-hash';
import { bucketOf, kindsOf, pair, slotOf } from './feature';
import { beside, stacked } from './neighbours';
import { isWord, MARK, NUMBER, type Span, type Token, type TokenLine, type Tokens } from './tokens';

// prettier-ignore
const KIND = kindsOf(
  'before', 'after', 'beforePair', 'afterPair', 'around', 'earlier', 'later', 'muchEarlier', 'caption', 'left',
  'leftPhrase', 'leftLast', 'right', 'above', 'abovePhrase', 'aboveLine', 'higher', 'below', 'page', 'across', 'down',
  'place', 'style', 'edges',
);

/** The slot of "this word captions the value, from the left or from above". */
export const captionSlot = (key: number): number => slotOf(KIND.caption, key);

const NOTHING = hashOf('');
const ANY_NUMBER = hashOf('0');
/** A caption has a few words. More would be the end of some other text. */
const CAPTION_WORDS = 4;
/** A column's heading is looked for over this many rows. */
const HEADING_ROWS = 6;

const looseKey = (token: Token | undefined): number =>
  token === undefined ? NOTHING : token.kind === NUMBER ? ANY_NUMBER : token.key;

/** The words before and after a span in reading order. */
export function addWording(out: number[], { tokens }: Tokens, { from, to }: Span, reach: number): void {
  const before = looseKey(tokens[from - 1]);
  const twoBefore = looseKey(tokens[from - 2]);
  const after = looseKey(tokens[to]);
  const twoAfter = looseKey(tokens[to + 1]);
  out.push(
    slotOf(KIND.before, before),
    slotOf(KIND.before, pair(twoBefore, before)),
    slotOf(KIND.before, pair(looseKey(tokens[from - 3]), pair(twoBefore, before))),
    slotOf(KIND.after, after),
    slotOf(KIND.after, pair(after, twoAfter)),
    slotOf(KIND.after, pair(pair(after, twoAfter), looseKey(tokens[to + 2]))),
    slotOf(KIND.around, pair(before, after)),
  );
  for (let at = from - 1, seen = 0, last = NOTHING; at >= 0 && seen < reach && from - at < 3 * reach; at--) {
    const token = tokens[at]!;
    if (!isWord(token)) continue;
    out.push(slotOf(seen < 5 ? KIND.earlier : KIND.muchEarlier, token.key));
    if (seen < 10 && seen > 0) out.push(slotOf(KIND.beforePair, pair(token.key, last)));
    last = token.key;
    seen++;
  }
  for (let at = to, seen = 0, last = NOTHING; at < tokens.length && seen < reach / 2 && at - to < 2 * reach; at++) {
    const token = tokens[at]!;
    if (!isWord(token)) continue;
    out.push(slotOf(KIND.later, token.key));
    if (seen < 6 && seen > 0) out.push(slotOf(KIND.afterPair, pair(last, token.key)));
    last = token.key;
    seen++;
  }
}

/** The nearest words to the left in the span's row, nearest first, and how many numbers stand between. */
function leftCaption(document: Tokens, span: Span): { words: Token[]; skipped: number } {
  const { tokens } = document;
  const own = tokens[span.from]!.line;
  const words: Token[] = [];
  let skipped = 0;
  for (let steps = 0; steps < 4; steps++) {
    const line = steps === 0 ? own : beside(document, own, -steps);
    if (!line) break;
    for (let at = (steps === 0 ? span.from : line.to) - 1; at >= line.from && skipped < 6; at--) {
      const token = tokens[at]!;
      if (isWord(token) && words.push(token) === CAPTION_WORDS) return { words, skipped };
      if (token.kind !== NUMBER) continue;
      // What stands before another value is that value's caption.
      if (words.length > 0 && token.end - token.start > 4) return { words, skipped };
      if (words.length === 0) skipped++;
    }
    // A lone short word, such as a currency or "to", is not all of a caption.
    if (words.length > 1 || (words[0] && words[0].end - words[0].start > 3)) break;
  }
  return { words, skipped };
}

/** The words of a line that stand over or under a span. All of them, where the line is short. */
function wordsFacing({ tokens }: Tokens, line: TokenLine, span: Span): Token[] {
  const first = tokens[span.from]!.word;
  const x1 = Math.max(first.x1, tokens[span.to - 1]!.word.x1);
  const reach = line.box.words.length <= CAPTION_WORDS ? Infinity : first.size;
  const words: Token[] = [];
  const from = firstWhere(tokens, ({ word }) => word.x1 >= first.x0 - reach, line.from, line.to);
  for (let at = from; at < line.to && words.length < 2 * CAPTION_WORDS; at++) {
    const token = tokens[at]!;
    if (token.word.x0 > x1 + reach) break;
    if (isWord(token)) words.push(token);
  }
  return words;
}

const phraseOf = (words: Token[]): number => words.reduce((hash, word) => pair(hash, word.key), NOTHING);

/** The words that the eye finds beside, above and below a span. */
export function addSurroundings(out: number[], document: Tokens, span: Span): void {
  const { tokens } = document;
  const { line, word } = tokens[span.from]!;
  const { words: left, skipped } = leftCaption(document, span);
  for (const { key } of left) {
    out.push(slotOf(KIND.left + Math.min(skipped, 3), key));
    if (skipped < 2) out.push(captionSlot(key));
  }
  const leftPhrase = pair(phraseOf(left), skipped);
  out.push(slotOf(KIND.leftPhrase, leftPhrase), slotOf(KIND.leftLast, pair(phraseOf(left.slice(0, 2)), skipped)));

  const last = tokens[span.to - 1]!;
  const endsLine = span.to === last.line.to;
  const next = endsLine ? beside(document, last.line, 1)?.from : span.to;
  const right = next === undefined ? undefined : tokens[next];
  out.push(slotOf(KIND.right, looseKey(right)));
  const previous = span.from === line.from ? NOTHING : tokens[span.from - 1]!;
  const lead = typeof previous === 'number' ? previous : previous.kind === MARK ? previous.key : previous.kind;
  const trail = endsLine ? NOTHING : right?.kind === MARK ? right.key : (right?.kind ?? 0);
  const edges = pair(lead, trail);
  out.push(slotOf(KIND.edges, edges));

  let headings = 0;
  const above = stacked(document, line, word, -1, HEADING_ROWS);
  for (let depth = 0; depth < above.length; depth++) {
    const words = wordsFacing(document, above[depth]!, span);
    if (words.length === 0) continue;
    for (const { key } of words) {
      out.push(slotOf(headings > 0 ? KIND.higher : KIND.above + Math.min(depth, 1), key));
      if (depth === 0 && skipped < 2) out.push(captionSlot(key));
    }
    const phrase = phraseOf(words);
    if (headings === 0)
      out.push(slotOf(KIND.abovePhrase, pair(phrase, edges)), slotOf(KIND.aboveLine, pair(phrase, leftPhrase)));
    else out.push(slotOf(KIND.higher, phrase));
    if (++headings === 2) break;
  }
  const under = stacked(document, last.line, last.word, 1, 2)[0];
  if (under) for (const { key } of wordsFacing(document, under, span)) out.push(slotOf(KIND.below, key));
}

/** Where on which page a span stands, and in what type. */
export function addPlace(out: number[], { tokens, pages }: Tokens, span: Span): void {
  const { line, word } = tokens[span.from]!;
  const { page } = line;
  const first = +(page === pages[0]);
  const x = centreX(word) / page.width;
  const y = centreY(word) / page.height;
  out.push(
    slotOf(KIND.page, pair(Math.min(page.number, 3), +(page === pages.at(-1)))),
    slotOf(KIND.page, 1 + bucketOf(line.index)),
    slotOf(KIND.across, Math.floor(x * 5)),
    slotOf(KIND.down, pair(first, Math.floor(y * 6))),
    slotOf(KIND.place, pair(first, Math.floor(x * 12) * 100 + Math.floor(y * 30))),
    slotOf(KIND.style, +word.bold),
  );
}

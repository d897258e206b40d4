import { heightOf } from '../../geometry/box';
import { hashOf, hashStep } from '../../text/fnv-hash';
import { addPlace, addSurroundings } from '../context';
import { bucketOf, featuresOf, kindsOf, pair, slotOf, type Features } from '../feature';
import { isWord, LOWER, MARK, NUMBER, printed, type Span, type TokenLine, type Tokens } from '../tokens';
import type { Candidate, Finder } from './candidate';
import { LEGAL_FORMS, nameKeyOf } from './name-words';

const KIND = kindsOf('starts', 'ends', 'precedes', 'follows', 'inside', 'run', 'cutOff');

/** An address takes up to this many lines. */
const MOST_LINES = 6;
/** Six full lines of print have fewer. */
const MOST_TOKENS = 200;
/** Values that fill whole lines stand in a letterhead or at the foot, so a long document is read only at both ends. */
const LINES_READ = { first: 200, last: 100 };
/** Below this OCR confidence, a word at the edge of a line may be a speck. */
const DOUBTFUL = 0.6;

const [COLON, OPEN] = [hashOf(':'), hashOf('(')];

/** A place where a value may start or end, and why. */
interface Cut {
  at: number;
  reason: number;
}

const isSpeck = ({ text, confidence }: { text: string; confidence: number }): boolean =>
  confidence < DOUBTFUL || (confidence < 1 && text.length <= 2);

function cutsOf({ tokens }: Tokens, { from, to }: TokenLine): { starts: Cut[]; ends: Cut[] } {
  const starts = [{ at: from, reason: 0 }];
  const ends = [{ at: to, reason: 0 }];
  let lastClean = to - 1;
  while (lastClean > from && isSpeck(tokens[lastClean]!.word)) lastClean--;
  for (let at = from + 1, clean = false; at < to; at++) {
    const [before, token] = [tokens[at - 1]!, tokens[at]!];
    const startsWord = token.word !== before.word;
    clean ||= !isSpeck(before.word);
    if (before.key === COLON) starts.push({ at, reason: 1 });
    else if (startsWord && !clean) starts.push({ at, reason: 2 });
    if (token.key === OPEN) ends.push({ at, reason: 1 });
    else if (startsWord && at > lastClean) ends.push({ at, reason: 2 });
    else if (startsWord && LEGAL_FORMS.has((before.kind === MARK ? (tokens[at - 2] ?? before) : before).key))
      ends.push({ at, reason: 3 });
    else if (startsWord && isWord(token) && at + 1 < to && tokens[at + 1]!.key === COLON) ends.push({ at, reason: 4 });
  }
  return { starts: starts.slice(0, 4), ends: ends.length > 4 ? [ends[0]!, ...ends.slice(-3)] : ends };
}

/** What a stretch of one line says and looks like. Letter triples survive misreadings that whole words do not. */
function addContent(out: number[], kind: number, { text, tokens }: Tokens, { from, to }: Span): void {
  const counts = [0, 0, 0, 0, 0];
  let confidence = 0;
  for (let at = from; at < Math.min(to, from + 24); at++) {
    const token = tokens[at]!;
    counts[token.kind]!++;
    confidence += token.word.confidence;
    out.push(slotOf(kind, token.key));
    if (token.kind === NUMBER) out.push(slotOf(kind + 1, bucketOf(token.end - token.start)));
    if (LEGAL_FORMS.has(token.key)) out.push(slotOf(kind + 2, 0));
    if (isWord(token) && token.end - token.start > 3) {
      const letter = (offset: number): number => text.charCodeAt(offset) | 32;
      for (const start of [token.start, token.end - 3])
        out.push(slotOf(kind + 3, hashStep(hashStep(letter(start) << 16, letter(start + 1)), letter(start + 2))));
    }
  }
  const words = counts[0]! + counts[1]! + counts[2]!;
  out.push(
    slotOf(kind + 4, pair(Math.min(words, 4), Math.min(counts[NUMBER]!, 2))),
    slotOf(kind + 5, pair(+(counts[LOWER]! > 0), +(counts[1]! > 0))),
    slotOf(kind + 6, Math.floor((5 * confidence) / Math.min(to - from, 24))),
    slotOf(kind + 7, tokens[from]!.key),
    slotOf(kind + 8, tokens[to - 1]!.key),
    slotOf(kind + 9, bucketOf(tokens[to - 1]!.end - tokens[from]!.start)),
  );
}

/** The line on the far side of an edge, and how well it goes with the line on this side. */
function addNeighbour(out: number[], kind: number, document: Tokens, line: TokenLine, step: 1 | -1): void {
  const other = document.lines[line.index + step];
  if (other?.page !== line.page) return void out.push(slotOf(kind, 0));
  addContent(out, kind, document, other);
  const height = heightOf(line.box);
  const gap = step > 0 ? other.box.y0 - line.box.y1 : line.box.y0 - other.box.y1;
  out.push(slotOf(kind + 10, Math.max(-2, Math.min(4, Math.floor((2 * gap) / height)))));
  out.push(slotOf(kind + 11, Math.round(3 * Math.log2(heightOf(other.box) / height))));
}

/** Whether a line could be meant to be read, unlike the letters that OCR sees in a logo or a stain. */
const isLegible = ({ box }: TokenLine): boolean =>
  box.words.some((word) => word.confidence > DOUBTFUL && /\p{L}{3}/u.test(word.text));

export function startFeatures(document: Tokens, { at, reason }: Cut): Features {
  const { line } = document.tokens[at]!;
  const span = { from: at, to: line.to };
  const out = [slotOf(KIND.starts, reason)];
  addContent(out, KIND.starts, document, span);
  addNeighbour(out, KIND.precedes, document, line, -1);
  if (at > line.from) addContent(out, KIND.cutOff, document, { from: line.from, to: at });
  const legibleBefore = document.lines.slice(Math.max(0, line.index - 12), line.index).filter(isLegible).length;
  out.push(slotOf(KIND.starts + 12, bucketOf(legibleBefore)));
  // Steps, so that what is learned of one place also holds for those beyond it.
  for (const step of [1, 2, 3, 5, 7, 9]) if (legibleBefore >= step) out.push(slotOf(KIND.starts + 13, step));
  for (const step of [8, 16, 24]) if (line.index >= step) out.push(slotOf(KIND.starts + 14, step));
  if (document.tokens[at]!.word.confidence === 1) addSurroundings(out, document, span);
  addPlace(out, document, span);
  return featuresOf(out);
}

export function endFeatures(document: Tokens, { at, reason }: Cut): Features {
  const { line } = document.tokens[at - 1]!;
  const out = [slotOf(KIND.ends, reason)];
  addContent(out, KIND.ends, document, { from: line.from, to: at });
  addNeighbour(out, KIND.follows, document, line, 1);
  if (at < line.to) addContent(out, KIND.cutOff + 20, document, { from: at, to: line.to });
  return featuresOf(out);
}

const wholes = new Map<number, Features>();

/** What a run is like as a whole. There are few kinds, so each is described once. */
function wholeOf(value: string, key: string, extraLines: number): Features {
  const length = Math.min(Math.floor(2.5 * Math.log2(key.length)), 20);
  const unbalanced = +(value.includes('(') !== value.includes(')'));
  const kind = ((length * MOST_LINES + extraLines) * 2 + unbalanced) * 2 + +/\p{L}{3}/u.test(key);
  let features = wholes.get(kind);
  if (!features) {
    const lengths = [-1, 0, 1].map((near) => slotOf(KIND.run + 1, length + near));
    features = Int32Array.of(
      slotOf(KIND.run, extraLines),
      ...lengths,
      slotOf(KIND.run + 2, kind & 2),
      slotOf(KIND.run + 3, kind & 1),
    );
    wholes.set(kind, features);
  }
  return features;
}

/** Runs of whole lines, also without a caption in front or a remark behind. */
export const lineCandidates: Finder = (document) => {
  const { first, last } = LINES_READ;
  const read = document.lines.filter(({ index }) => index < first || index >= document.lines.length - last);
  const described = read.map((line) => {
    const { starts, ends } = cutsOf(document, line);
    const inside: number[] = [];
    addContent(inside, KIND.inside, document, line);
    return {
      line,
      inside: featuresOf(inside),
      starts: starts.map((cut) => ({ at: cut.at, features: startFeatures(document, cut) })),
      ends: ends.map((cut) => ({ at: cut.at, features: endFeatures(document, cut) })),
    };
  });
  const candidates: Candidate[] = [];
  described.forEach(({ line, starts }, index) => {
    const insides: Features[] = [];
    for (const [extra, next] of described.slice(index, index + MOST_LINES).entries()) {
      if (next.line.page !== line.page || next.line.index !== line.index + extra) break;
      insides.push(next.inside);
      for (const start of starts) {
        for (const end of next.ends) {
          if (end.at <= start.at || end.at - start.at > MOST_TOKENS) continue;
          const span = { from: start.at, to: end.at };
          const value = printed(document, span);
          const key = nameKeyOf(value);
          if (key)
            candidates.push({
              ...span,
              value,
              key,
              features: [start.features, end.features, wholeOf(value, key, extra), ...insides],
            });
        }
      }
    }
  });
  return candidates;
};

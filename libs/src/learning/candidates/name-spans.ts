import { heightOf, widthOf } from '../../geometry/box';
import { hashOf } from '../../text/fnv-hash';
import { CAPITALISED, isWord, LOWER, MARK, NUMBER, UPPER, type Span, type Token, type Tokens } from '../tokens';
import { ABBREVIATIONS, ARTICLES, CONNECTORS, LEGAL_FORMS, NAME_SUFFIXES, TITLES } from './name-words';
import { placeEnd } from './places';

/** A span that looks like a proper name, and the run of capitalised words that it is cut from. */
export interface NameSpan extends Span {
  run: Span;
}

const [DOT, COMMA] = [hashOf('.'), hashOf(',')];
const INNER_MARKS = new Set([..."-'/&.+"].map(hashOf));
const EXCLAMATION = hashOf('!');

/** No name has more tokens, or more parts between connectors and line breaks. */
const LONGEST = { tokens: 18, parts: 4 };
/** A line that fills this share of the page's width was wrapped, so a name may go on in the next. */
const WRAPPED_WIDTH = 0.55;

const isCapital = (token: Token | undefined): boolean => token?.kind === CAPITALISED || token?.kind === UPPER;
const isInitial = (token: Token | undefined): boolean => token?.kind === UPPER && token.end - token.start === 1;

function wraps(before: Token, token: Token): boolean {
  const { box, page } = before.line;
  const gap = token.line.box.y0 - box.y1;
  return (
    widthOf(box) > WRAPPED_WIDTH * page.width && Math.abs(gap) < 1.5 * heightOf(box) && token.line.box.y0 > box.y0 + 1
  );
}

/** Whether a legal form, also one with dots such as "L.P.", or a suffix such as "Jr" starts here. */
export function startsSuffix(tokens: Token[], at: number): boolean {
  const token = tokens[at];
  if (!token) return false;
  if (isInitial(token))
    return tokens[at + 1]?.key === DOT && isInitial(tokens[at + 2]) && tokens[at + 2]!.word === token.word;
  return (
    (LEGAL_FORMS.has(token.key) || NAME_SUFFIXES.has(token.key)) &&
    (token.kind !== LOWER || token.end - token.start === 3)
  );
}

/** The end of the word that starts here, with its inner marks and the full stop of an abbreviation. */
function wordEnd(tokens: Token[], from: number): number {
  const { word } = tokens[from]!;
  let at = from + 1;
  for (; tokens[at]?.word === word; at++) {
    const token = tokens[at]!;
    if (token.kind !== MARK) continue;
    const before = tokens[at - 1]!;
    const next = tokens[at + 1];
    if (INNER_MARKS.has(token.key) && next?.word === word && next.kind !== MARK) continue;
    const abbreviates = token.key === DOT && (isInitial(before) || ABBREVIATIONS.has(before.key));
    return abbreviates || token.key === EXCLAMATION ? at + 1 : at;
  }
  return at;
}

/** The parts of the run that starts here. A name may start and end with any part. */
function partsFrom(tokens: Token[], start: number): Span[] {
  const parts = [{ from: start, to: wordEnd(tokens, start) }];
  for (let head = tokens[start]!, closed = false; ;) {
    const part = parts.at(-1)!;
    let at = part.to;
    if (tokens[at]?.key === COMMA && startsSuffix(tokens, at + 1)) at++;
    else while (at < part.to + 2 && CONNECTORS.has(tokens[at]?.key ?? 0)) at++;
    const token = tokens[at];
    const suffix = startsSuffix(tokens, at);
    if (!token || !(isCapital(token) || suffix)) return parts;
    const before = tokens[part.to - 1]!;
    const breaks = token.line !== before.line;
    if (breaks && !wraps(before, token)) return parts;
    const changesCase = token.kind !== head.kind && token.end - token.start > 3 && head.end - head.start > 3;
    const leadsIn = part.from === start && tokens[start] === head && (ARTICLES.has(head.key) || TITLES.has(head.key));
    const to = wordEnd(tokens, at);
    if (leadsIn || (!suffix && (at > part.to || breaks || changesCase || closed))) parts.push({ from: at, to });
    else if (suffix && at > part.to && !LEGAL_FORMS.has(token.key)) parts.push({ from: at, to });
    else part.to = to;
    head = token;
    closed = suffix && !isInitial(token);
  }
}

function startsName(tokens: Token[], at: number): boolean {
  const token = tokens[at]!;
  const next = tokens[at + 1];
  return (
    isCapital(token) || (token.kind === NUMBER && next?.word === token.word && isWord(next) && next.kind !== LOWER)
  );
}

/** Every stretch of capitalised words that could be a name. */
export function nameSpansOf({ tokens }: Tokens): NameSpan[] {
  const spans: NameSpan[] = [];
  for (let at = 0; at < tokens.length;) {
    if (!startsName(tokens, at)) {
      at++;
      continue;
    }
    const parts = partsFrom(tokens, at);
    const run = { from: at, to: parts.at(-1)!.to };
    for (let first = 0; first < parts.length; first++) {
      const { from } = parts[first]!;
      for (let last = first; last < Math.min(parts.length, first + LONGEST.parts); last++) {
        const { to } = parts[last]!;
        if (to - from <= LONGEST.tokens) spans.push({ from, to, run });
      }
    }
    // A place is a name of its own, also amid capitals.
    for (let from = at; from < run.to; from++) {
      const to = placeEnd(tokens, from);
      if (to === undefined) continue;
      if (!parts.some((part) => part.from === from && part.to === to)) spans.push({ from, to, run });
      from = to - 1;
    }
    at = run.to;
  }
  return spans;
}

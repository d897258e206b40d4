import { grouped } from '../../lists/lists';
import { hashOf } from '../../text/fnv-hash';
import { addPlace, addSurroundings, addWording } from '../context';
import { bucketOf, featuresOf, kindsOf, pair, slotOf } from '../feature';
import { CAPITALISED, isWord, LOWER, MARK, printed, UPPER, type Span, type Token, type Tokens } from '../tokens';
import { firstAndLast, type Candidate, type Finder } from './candidate';
import { nameSpansOf, startsSuffix, type NameSpan } from './name-spans';
import { LEGAL_FORMS, nameKeyOf } from './name-words';
import { placeEnd } from './places';

// prettier-ignore
const KIND = kindsOf(
  'nameWord', 'firstWord', 'lastWord', 'nameShape', 'sort', 'nameCount', 'wholeCount', 'headCount', 'common',
  'firstAt', 'lastAt', 'nameOrder', 'cut', 'alone', 'signed', 'longer', 'opening', 'defined', 'cases', 'name',
  'headOrder', 'lead',
);

const MOST_LEADS = 8;
const SHORT_LINE = 7;

interface Name {
  key: string;
  value: string;
  spans: NameSpan[];
  words: Token[];
  /** 3 for a place, 2 for a company, 1 for something shaped like a person's name, else 0. */
  sort: number;
}

/** How often each word stands in lower case, and how often with a capital. */
function casesOf({ tokens }: Tokens): { lower: Map<number, number>; capital: Map<number, number> } {
  const cases = { lower: new Map<number, number>(), capital: new Map<number, number>() };
  for (const token of tokens) {
    if (token.kind > UPPER) continue;
    const counts = token.kind === LOWER ? cases.lower : cases.capital;
    counts.set(token.key, (counts.get(token.key) ?? 0) + 1);
  }
  return cases;
}

/** What stands before each capitalised word, anywhere: "Dear" or "Mr." before a part of a name tells of the whole. */
function leadsOf({ tokens }: Tokens): Map<number, number[]> {
  const leads = new Map<number, number[]>();
  for (let at = 2; at < tokens.length; at++) {
    const { kind, key } = tokens[at]!;
    if (kind !== CAPITALISED && kind !== UPPER) continue;
    const before = tokens[at - 1]!;
    const lead = before.kind === MARK ? pair(tokens[at - 2]!.key, before.key) : before.key;
    const known = leads.get(key);
    if (!known) leads.set(key, [lead]);
    else if (known.length < MOST_LEADS && !known.includes(lead)) known.push(lead);
  }
  return leads;
}

function namesOf(document: Tokens, lower: Map<number, number>): Name[] {
  const { tokens } = document;
  const spellings = grouped(nameSpansOf(document), ({ from, to }) => {
    let hash = 0;
    for (let at = from; at < to; at++) hash = pair(hash, tokens[at]!.key);
    return hash;
  })
    // A single word that the document also prints in lower case is a common word.
    .filter(([span]) => span!.to - span!.from > 1 || (lower.get(tokens[span!.from]!.key) ?? 0) < 2)
    .map((spans) => {
      const mixedCase = spans.find(({ from, to }) =>
        tokens.slice(from, to).some((token) => token.kind === CAPITALISED),
      );
      const value = printed(document, mixedCase ?? spans[0]!);
      return { spans, value, key: nameKeyOf(value) };
    })
    .filter(({ key }) => key.length > 1);
  return grouped(spellings, ({ key }) => key).map((same) => {
    const spans =
      same.length === 1 ? same[0]!.spans : same.flatMap((spelling) => spelling.spans).sort((a, b) => a.from - b.from);
    const { from, to } = spans[0]!;
    const words = tokens.slice(from, to).filter(isWord);
    let company = false;
    for (let at = from + 1; at < to; at++)
      company ||=
        startsSuffix(tokens, at) && (LEGAL_FORMS.has(tokens[at]!.key) || tokens[at]!.end - tokens[at]!.start === 1);
    const hasInitial =
      words.length === 3 && words[1]!.end - words[1]!.start === 1 && words[2]!.end - words[2]!.start > 1;
    const person =
      hasInitial ||
      (words.length >= 2 &&
        words.length <= 4 &&
        words.every((word) => word.end - word.start === 1 || !lower.has(word.key)));
    return {
      key: same[0]!.key,
      value: same[0]!.value,
      spans,
      words,
      sort: placeEnd(tokens, from) === to ? 3 : company ? 2 : +person,
    };
  });
}

const isWhole = ({ from, to, run }: NameSpan): boolean => from === run.from && to === run.to;

function shapeOf({ tokens }: Tokens, { from, to }: Span): number {
  let shape = 0;
  for (let at = from; at < to; at++) {
    const token = tokens[at]!;
    shape = pair(shape, token.kind === MARK || token.kind === LOWER ? token.key : +(token.end - token.start > 1));
  }
  return shape;
}

const [OPEN, QUOTE] = [hashOf('('), hashOf('"')];

/** The term that a bracket soon after a name defines for it, as in: Acme Ltd, a printer (the "Supplier"). */
function definedTerm({ tokens }: Tokens, { to }: Span): { term: Token; distance: number } | undefined {
  for (let at = to, open = -1; at < Math.min(to + 45, tokens.length - 1); at++) {
    const { key } = tokens[at]!;
    if (key === OPEN && open < 0) open = at;
    else if (open >= 0 && key === QUOTE) return { term: tokens[at + 1]!, distance: open - to };
    else if (open < 0 && LEGAL_FORMS.has(key) && tokens[at]!.kind !== LOWER) break;
  }
  return undefined;
}

function addMention(out: number[], document: Tokens, span: NameSpan, sort: number): void {
  const { tokens } = document;
  addWording(out, document, span, 8);
  // A name in a short line stands in an address or under a signature, where captions tell whose it is.
  if (sort > 0 && tokens[span.from]!.line.box.words.length <= SHORT_LINE) addSurroundings(out, document, span);
  const alone = pair(+(tokens[span.from]!.line.from === span.from), +(tokens[span.to - 1]!.line.to === span.to));
  const nearEnd = +(tokens.length - span.to < 250);
  out.push(slotOf(KIND.alone, pair(alone, sort)), slotOf(KIND.signed, pair(pair(alone, sort), nearEnd)));
  out.push(slotOf(KIND.cases, pair(sort, tokens[span.from]!.kind)));
  out.push(
    slotOf(KIND.opening, pair(sort, tokens[span.from - 1]?.key ?? 0)),
    slotOf(KIND.opening + 1, pair(sort, tokens[span.to]?.key ?? 0)),
  );
  const defined = definedTerm(document, span);
  if (!defined) return;
  const echoes = +(defined.term.key === tokens[span.from]!.key || defined.term.key === tokens[span.to - 1]!.key);
  const near = Math.min(defined.distance, 1);
  out.push(
    slotOf(KIND.defined, pair(near, pair(sort, echoes))),
    slotOf(KIND.defined, pair(pair(near, sort), defined.term.key)),
  );
}

/** One candidate for each name, described by all that is said around its mentions. */
export const nameCandidates: Finder = (document) => {
  const { tokens } = document;
  const { lower, capital } = casesOf(document);
  const names = namesOf(document, lower);
  const seen = [0, 0, 0, 0];
  const leads = leadsOf(document);
  const byHead = Map.groupBy(names, ({ words }) => words[0]?.key);
  return names.map((name): Candidate => {
    const { key, value, spans, words, sort } = name;
    const [first, last] = [spans[0]!, spans.at(-1)!];
    const head = words[0]?.key ?? 0;
    const common = words.filter((word) => word.end - word.start > 1 && lower.has(word.key)).length;
    const whole = spans.filter(isWhole).length;
    const kin = (byHead.get(head) ?? []).slice(0, 20).filter((other) => other !== name);
    const longer = kin.filter((other) => other.key.startsWith(key));
    const out = [
      slotOf(KIND.name, hashOf(key)),
      slotOf(KIND.sort, pair(sort, Math.min(words.length, 6))),
      slotOf(KIND.firstWord, head),
      slotOf(KIND.lastWord, words.at(-1)?.key ?? 0),
      slotOf(KIND.nameShape, shapeOf(document, first)),
      slotOf(KIND.nameCount, pair(sort, bucketOf(spans.length))),
      slotOf(KIND.wholeCount, pair(sort, Math.min(whole, 3))),
      slotOf(KIND.headCount, pair(sort, bucketOf(capital.get(head) ?? 0))),
      slotOf(KIND.common, pair(Math.min(common, 2), Math.min(words.length - common, 3))),
      slotOf(KIND.common + 1, pair(sort, +lower.has(head))),
      slotOf(KIND.firstAt, pair(sort, bucketOf(first.from >> 5))),
      slotOf(KIND.lastAt, pair(sort, bucketOf((tokens.length - last.to) >> 5))),
      slotOf(KIND.lastAt + 1, pair(sort, pair(+(first.from < 400), +(last.from > tokens.length / 2)))),
      slotOf(KIND.nameOrder, pair(sort, bucketOf(whole > 0 ? seen[sort]!++ : 99))),
      slotOf(KIND.longer, pair(sort, Math.max(-1, ...longer.map((other) => other.sort)))),
      slotOf(
        KIND.headOrder,
        pair(
          sort,
          pair(
            +kin.some((other) => other.sort === sort && other.spans[0]!.from < first.from),
            +kin.some((other) => other.sort === sort && other.spans.length > spans.length),
          ),
        ),
      ),
    ];
    for (const word of words) out.push(slotOf(KIND.nameWord, word.key));
    if (sort === 1)
      for (const word of [words[0]!, words.at(-1)!])
        for (const lead of leads.get(word.key) ?? []) out.push(slotOf(KIND.lead, lead));
    for (const span of firstAndLast(spans, 3, 2)) {
      addMention(out, document, span, sort);
      out.push(slotOf(KIND.cut, pair(+(span.from === span.run.from), +(span.to === span.run.to))));
    }
    addPlace(out, document, first);
    return { from: first.from, to: first.to, value, key, features: [featuresOf(out)] };
  });
};

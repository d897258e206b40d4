import type { Field, ScalarType } from '@artifusion/schemas/domain/domain';
import type { Information } from '@artifusion/schemas/types.generated';
import { canonicalScalar } from '@artifusion/schemas/values/compare';
import { perInput } from '../component/per-input';
import { firstWhere, grouped } from '../lists/lists';
import { hashOf } from '../text/fnv-hash';
import type { Mention } from './candidates/candidate';
import { rangesOf } from './candidates/ranges';
import { mentionsOf, TYPED } from './candidates/typed';
import { labelsOf, wordsOfName } from './field-words';
import { informationOf } from './information';
import { beside, stacked } from './neighbours';
import { isWord, keysOf, MARK, printed, type Span, type Token, type TokenLine, type Tokens } from './tokens';
import { boundsOf } from '../geometry/box';

/** A place where a label is printed. `strength` is 1 for a whole label that stands as a caption. */
interface Caption extends Span {
  strength: number;
}

/** The abbreviations that forms use for the word. */
const NUMBER_WORDS = new Set(['number', 'no', 'nr', 'num', 'nummer', '#'].map(hashOf));
/** Where a label leads to a range of dates, such a field means its last day. */
const NAMES_AN_END = /\b(?:to|end|until|through|bis|ende)\b/;
const COLON = hashOf(':');

/** One word of a name such as "invoice date" is weaker evidence than all of it, and a word inside a sentence than a caption. */
const STRENGTH = { partOfName: 0.5, inSentence: 0.7, below: 0.8 };
/** Between a label and its value may stand this many tokens, such as ": EUR" or "dem". */
const MOST_BETWEEN = 4;
/** Labels alone have never been checked against gold. */
const HIGHEST_CONFIDENCE = 0.85;

const tokenKeysOf = perInput((tokens: Token[]) => Int32Array.from(tokens.map(({ key }) => key)));

/** The tokens that have one of some keys, in order. */
function placesOf(tokens: Token[], keys: number[]): number[] {
  const all = tokenKeysOf(tokens);
  const places: number[] = [];
  for (const key of keys) for (let at = all.indexOf(key); at >= 0; at = all.indexOf(key, at + 1)) places.push(at);
  return places.sort((a, b) => a - b);
}

/** Where a phrase is printed, whatever its case. */
function phrasesIn({ tokens }: Tokens, phrase: string): Span[] {
  const keys = keysOf(phrase);
  const matches = (key: number, at: number): boolean =>
    key === tokens[at]?.key || (NUMBER_WORDS.has(key) && NUMBER_WORDS.has(tokens[at]?.key ?? 0));
  if (keys.length === 0) return [];
  return placesOf(tokens, NUMBER_WORDS.has(keys[0]!) ? [...NUMBER_WORDS] : [keys[0]!])
    .filter((from) => keys.every((key, at) => matches(key, from + at)))
    .map((from) => ({ from, to: from + keys.length }));
}

function captionsOf(document: Tokens, field: Field): Caption[] {
  const parts = field.labels.length > 0 ? [] : wordsOfName(field.name).split(' ');
  const phrases = [
    ...labelsOf(field).map((label, rank) => ({ label, strength: 1 - 0.02 * Math.min(rank, 10) })),
    ...(parts.length > 1 ? parts : [])
      .filter((part) => part.length > 2 && !NUMBER_WORDS.has(hashOf(part)))
      .map((label, rank) => ({ label, strength: STRENGTH.partOfName - 0.05 * rank })),
  ];
  return phrases.flatMap(({ label, strength }) =>
    phrasesIn(document, label).map((span) => {
      const { line } = document.tokens[span.from]!;
      const standsAlone = span.from === line.from || document.tokens[span.to]?.key === COLON;
      return { ...span, strength: strength * (standsAlone ? 1 : STRENGTH.inSentence) };
    }),
  );
}

/** The value that starts within a stretch of one line, if any. */
type Reader = (from: number, line: TokenLine) => Mention | undefined;

function readerFor(document: Tokens, field: Field, locale: string): Reader {
  const type = TYPED.find((each) => each === field.type);
  if (!type) {
    return (from, line) => {
      while (from < line.to && document.tokens[from]!.kind === MARK) from++;
      return from < line.to ? { from, to: line.to, value: printed(document, { from, to: line.to }) } : undefined;
    };
  }
  const mentions = mentionsOf(document, type, locale).filter(({ guess }) => !guess);
  const ranges =
    type === 'date' && NAMES_AN_END.test(wordsOfName(field.name)) ? rangesOf(document, mentions) : undefined;
  const meant = (mention: Mention, at: number): Mention =>
    ranges?.get(mention)?.from === mention.from ? { ...mentions[at + 1]!, from: mention.from } : mention;
  const starts = new Map(mentions.map((mention, at) => [mention.from, meant(mention, at)] as const).reverse());
  return (from, line) => {
    for (let at = from; at < line.to && at <= from + MOST_BETWEEN; at++) if (starts.has(at)) return starts.get(at);
    return undefined;
  };
}

/** The value after a caption, or else beside it, or else under it. */
function valueAt(
  document: Tokens,
  caption: Caption,
  read: Reader,
  isText: boolean,
): (Mention & { strength: number }) | undefined {
  const { tokens } = document;
  const { line } = tokens[caption.to - 1]!;
  const rest = tokens.slice(caption.to, Math.min(line.to, caption.to + MOST_BETWEEN + 1));
  // Any words could follow a word in a sentence, so a text needs a caption that ends.
  if (isText && isWord(rest[0])) return undefined;
  const inLine = read(caption.to, line);
  if (inLine)
    return {
      ...inLine,
      strength: caption.strength * 0.9 ** rest.slice(0, inLine.from - caption.to).filter(isWord).length,
    };
  if (rest.length > MOST_BETWEEN) return undefined;
  const right = beside(document, line, 1);
  const isCaption = right && tokens[right.to - 1]!.key === COLON;
  const besideIt = right && !isCaption && read(right.from, right);
  if (besideIt && !tokens.slice(right.from, besideIt.from).some((token) => token.end - token.start > 3))
    return { ...besideIt, strength: caption.strength };
  const box = boundsOf([tokens[caption.from]!.word, tokens[caption.to - 1]!.word]);
  const [under] = stacked(document, line, box, 1, 2);
  if (!under) return undefined;
  const from = isText
    ? under.from
    : Math.min(
        firstWhere(tokens, ({ word }) => word.x1 >= box.x0, under.from, under.to),
        under.to - 1,
      );
  const below = read(from, under);
  return below && { ...below, strength: caption.strength * STRENGTH.below };
}

/** The values of an enum that are printed, most surely those after a label. */
function namedValues(document: Tokens, field: Field, captions: Caption[]): (Mention & { strength: number })[] {
  return field.values.flatMap((value) =>
    phrasesIn(document, value).map((span) => {
      const caption = captions.slice(0, 100).find(({ to }) => span.from >= to && span.from - to <= MOST_BETWEEN);
      return { ...span, value, strength: caption?.strength ?? 0.3 };
    }),
  );
}

/** Reads a field by the words that the domain expects beside it. Null where none of them leads to a value. */
export function readByLabels(document: Tokens, field: Field, locale: string): Information | null {
  const captions = captionsOf(document, field);
  if (captions.length === 0 && field.type !== 'enum') return null;
  const read = readerFor(document, field, locale);
  const found =
    field.type === 'enum'
      ? namedValues(document, field, captions)
      : captions.flatMap((caption) => valueAt(document, caption, read, field.type === 'text') ?? []);
  const values = grouped(
    found.sort((a, b) => b.strength - a.strength),
    ({ value }) => canonicalScalar(field.type as ScalarType, value),
  )
    // Repeats settle what captions leave open.
    .map((same) => ({ ...same[0]!, strength: same[0]!.strength * (1 + 0.01 * Math.min(same.length, 5)) }))
    .sort((a, b) => b.strength - a.strength);
  const [best, next] = values;
  if (!best) return null;
  const confidence = HIGHEST_CONFIDENCE * Math.min(best.strength, 1);
  if (field.many)
    return informationOf(
      document,
      field,
      values.filter(({ strength }) => strength > 0.75 * best.strength),
      0.7 * confidence,
    );
  return informationOf(document, field, [best], confidence * (1 - (0.5 * (next?.strength ?? 0)) / best.strength));
}

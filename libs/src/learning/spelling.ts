import { grouped } from './candidates/candidate';
import { editDistance } from './fuzzy';
import { squeeze } from './squeezed';
import type { Span, Tokens } from './tokens';

/** How a field's labels write what is printed. */
export interface Spelling {
  /** A squeezed word, and how labels write it: "LIMITED" may be "Ltd.". */
  rewrites: [string, string][];
  dropsCommas: boolean;
  /** The words of labels on scanned documents, the most frequent first. */
  vocabulary: string[];
}

export interface Spelled {
  printed: string;
  label: string;
  scanned: boolean;
}

const wordKey = (word: string): string => squeeze(word) || word;
const wordsOf = (text: string): string[] => text.split(/\s+/).map((word) => word.replace(/,$/, ''));
const byFrequency = (groups: string[][]): string[][] => groups.sort((a, b) => b.length - a.length);
const LETTERS = /\p{L}{3,}/gu;

export function learnSpelling(all: Spelled[]): Spelling {
  // One name that recurs is no rule.
  const examples = grouped(all, ({ printed, label }) => `${printed}\n${label}`.toUpperCase()).map(([first]) => first!);
  const pairs = examples.flatMap(({ printed, label }) => {
    const [from, to] = [wordsOf(printed), wordsOf(label)];
    return from.length === to.length ? from.map((word, at) => [word, to[at]!] as const) : [];
  });
  const rewrites = grouped(pairs, ([word]) => wordKey(word)).flatMap((group): [string, string][] => {
    const usual = byFrequency(
      grouped(
        group.map(([, to]) => to),
        (to) => to.toUpperCase(),
      ),
    )[0]!;
    const matters = group.some(([word]) => word.toUpperCase() !== usual[0]!.toUpperCase());
    return matters && usual.length >= 2 && usual.length > group.length / 2 ? [[wordKey(group[0]![0]), usual[0]!]] : [];
  });
  const withCommas = examples.filter(({ printed }) => printed.includes(', '));
  const words = examples.flatMap(({ label, scanned }) => (scanned && label.toUpperCase().match(LETTERS)) || []);
  return {
    rewrites,
    dropsCommas: withCommas.filter(({ label }) => !label.includes(',')).length > withCommas.length / 2,
    vocabulary: byFrequency(grouped(words, (word) => word)).map(([word]) => word!),
  };
}

/** OCR is seldom wrong about a word when it is this sure. */
const SURE = Number(process.env.SURE ?? 0.9);

/** A misread word as the known word that it nearly is. Short words have too many neighbours for that. */
function repaired(word: string, vocabulary: string[]): string {
  const upper = word.toUpperCase();
  if (vocabulary.includes(upper)) return word;
  for (let edits = 1; edits <= Math.min(2, Math.floor(word.length / Number(process.env.DIV ?? 4))); edits++) {
    const near = vocabulary.find((known) => editDistance(known, upper, edits) <= edits);
    if (near) return word === upper ? near : near.charAt(0) + near.slice(1).toLowerCase();
  }
  return word;
}

/** The text that is printed at a span, as a label would have it. */
export function respell(
  { rewrites, dropsCommas, vocabulary }: Spelling,
  text: string,
  { tokens }: Tokens,
  { from, to }: Span,
): string {
  const doubted = new Set(
    tokens.slice(from, to).flatMap(({ word }) => (word.confidence < SURE && word.text.match(LETTERS)) || []),
  );
  return text
    .replace(LETTERS, (word) => (doubted.has(word) ? repaired(word, vocabulary) : word))
    .replace(/(\S*[^\s,])(,?)/g, (_all, word: string, comma: string) => {
      const key = wordKey(word);
      return (rewrites.find(([known]) => known === key)?.[1] ?? word) + (dropsCommas ? '' : comma);
    });
}

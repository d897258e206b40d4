import { grouped } from '../lists/lists';
import { hashOf } from '../text/fnv-hash';
import { LEGAL_FORMS } from './candidates/name-words';
import { squeeze } from './squeezed';
import { isScanned, type Span, type Tokens } from './tokens';
import { repaired, vocabularyOf, WORD } from './word-repair';

/** How a field's labels write what is printed. */
export interface Spelling {
  /** A squeezed word, and how labels write it: "LIMITED" may be "Ltd.". */
  rewrites: [string, string][];
  dropsCommas: boolean;
  /** Empty unless gold has scans. */
  vocabulary: string[];
}

export interface Spelled {
  printed: string;
  label: string;
  document: Tokens;
}

const wordKey = (word: string): string => squeeze(word) || word;
const withoutComma = (word: string): string => word.replace(/(?<=.),$/, '');
const wordsOf = (text: string): string[] => text.split(/\s+/).map(withoutComma);

export function learnSpelling(all: Spelled[]): Spelling {
  // One name that recurs is no rule.
  const examples = grouped(all, ({ printed, label }) => `${printed}\n${label}`.toUpperCase()).map(([first]) => first!);
  const pairs = examples.flatMap(({ printed, label }) => {
    const [from, to] = [wordsOf(printed), wordsOf(label)];
    return from.length === to.length ? from.map((word, at) => ({ word, written: to[at]! })) : [];
  });
  const rewrites = grouped(pairs, ({ word }) => wordKey(word)).flatMap((group): [string, string][] => {
    const usual = grouped(group, ({ written }) => written.toUpperCase()).sort((a, b) => b.length - a.length)[0]!;
    const changed = usual.filter(({ word, written }) => word.toUpperCase() !== written.toUpperCase());
    const key = wordKey(group[0]!.word);
    // Legal forms are printed in many ways, so any habit of the labels counts. For other words it takes two changes.
    const isRule = changed.length >= 2 || LEGAL_FORMS.has(hashOf(key.toLowerCase()));
    return isRule && usual.length > group.length / 2 ? [[key, usual[0]!.written]] : [];
  });
  const withCommas = examples.filter(({ printed }) => printed.includes(', '));

  return {
    rewrites,
    dropsCommas: withCommas.filter(({ label }) => !label.includes(',')).length > withCommas.length / 2,
    vocabulary: vocabularyOf(all.filter(({ document }) => isScanned(document)).map(({ label }) => label)),
  };
}

/** The text that is printed at a span, as a label would have it. */
export function respell(
  { rewrites, dropsCommas, vocabulary }: Spelling,
  text: string,
  { tokens }: Tokens,
  { from, to }: Span,
): string {
  const words = tokens.slice(from, to).map(({ word }) => word);
  return text
    .replace(WORD, (read) => {
      const confidence = words.find((word) => word.text.includes(read))?.confidence ?? 1;
      return confidence < 1 ? repaired(read, confidence, vocabulary) : read;
    })
    .replace(/(?<=\S)&(?=\S)/g, rewrites.some(([word, written]) => word === '&' && written !== '&') ? ' & ' : '&')
    .replace(/\S+/g, (printed) => {
      const word = withoutComma(printed);
      const key = wordKey(word);
      return (rewrites.find(([known]) => known === key)?.[1] ?? word) + (dropsCommas ? '' : printed.slice(word.length));
    });
}

import { withoutUmlauts } from './fold';

/** A pattern for folded text. It matches any of the alternatives, which may be spelled with umlauts. */
export const anyOf = (...alternatives: RegExp[]): RegExp =>
  new RegExp(withoutUmlauts(alternatives.map(({ source }) => source).join('|')));

export const everywhere = (pattern: RegExp): RegExp => new RegExp(pattern.source, 'g');

/** Unlike `matchAll`, this makes no copy of the pattern, which must be global and match no empty text. */
export function everyMatch(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) matches.push(found);
  return matches;
}

export type Vocabulary<Meaning extends string> = readonly (readonly [Meaning, RegExp])[];

/** The meanings that occur, in the order in which the text mentions them. */
export function meaningsIn<Meaning extends string>(folded: string, vocabulary: Vocabulary<Meaning>): Meaning[] {
  const found = vocabulary.filter((entry) => entry[1].test(folded));
  if (found.length > 1) found.sort((a, b) => folded.search(a[1]) - folded.search(b[1]));
  return found.map((entry) => entry[0]);
}

/** A text that names several meanings, such as "netto / brutto", decides nothing. */
export function soleMeaning<Meaning extends string>(folded: string, of: Vocabulary<Meaning>): Meaning | undefined {
  const meanings = meaningsIn(folded, of);
  return meanings.length === 1 ? meanings[0] : undefined;
}

/** Of the meanings that occur, the one that the vocabulary lists first. */
export const foremostMeaning = <Meaning extends string>(folded: string, of: Vocabulary<Meaning>): Meaning | undefined =>
  of.find((entry) => entry[1].test(folded))?.[0];

import { remembered } from './remembered';

const PLAIN_LETTERS: Record<string, string> = { ä: 'a', ö: 'o', ü: 'u', ß: 'ss' };
const withoutUmlauts = (text: string): string => text.replace(/[äöüß]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

/** Stars, superscripts and "1)" that the text layer did not mark as raised. */
const FOOTNOTE_MARK = /[*†¹²⁴-⁹ᵃᵇᶜᵈᵉ]+\)?|³(?<!m³)\)?|\d\)(?<=[a-zäöüß.] ?\d\))(?<!\([^()]{0,40}\d\))/gi;

export const withoutMarks = (text: string): string =>
  text
    .replace(FOOTNOTE_MARK, '')
    .replace(/\s{2,}|\n/g, ' ')
    .trim();

/** The form in which wording is matched: lower case, without marks and the umlauts that OCR loses. */
export const fold = remembered((text) =>
  withoutUmlauts(withoutMarks(text).toLowerCase())
    .replace(/[‐-―−-]+/g, '-')
    .replace(/k[vw]{1,3} ?h|kwn\b/g, 'kwh')
    .replace(/pre[l1í]s/g, 'preis'),
);

/** A pattern for folded text. It matches any of the alternatives, which may be spelled with umlauts. */
export const anyOf = (...alternatives: RegExp[]): RegExp =>
  new RegExp(withoutUmlauts(alternatives.map(({ source }) => source).join('|')));

export const everywhere = (pattern: RegExp): RegExp => new RegExp(pattern.source, 'g');

export type Vocabulary<Meaning extends string> = readonly (readonly [Meaning, RegExp])[];

/** The meanings that occur, in the order in which the text mentions them. */
export function meaningsIn<Meaning extends string>(folded: string, vocabulary: Vocabulary<Meaning>): Meaning[] {
  const found: [number, Meaning][] = [];
  for (const [meaning, pattern] of vocabulary) {
    const at = folded.search(pattern);
    if (at >= 0) found.push([at, meaning]);
  }
  return found.sort(([a], [b]) => a - b).map(([, meaning]) => meaning);
}

/** A text that names several meanings, such as "netto / brutto", decides nothing. */
export function soleMeaning<Meaning extends string>(folded: string, of: Vocabulary<Meaning>): Meaning | undefined {
  const [meaning, other] = meaningsIn(folded, of);
  return other ? undefined : meaning;
}

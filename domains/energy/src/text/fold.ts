import { remembered } from './remembered';

const UNDOTTED: Record<string, string> = { ä: 'a', ö: 'o', ü: 'u', ß: 's' };
const UMLAUT = /[äöüß]/g;

const undotted = (text: string): string =>
  text.search(UMLAUT) < 0 ? text : text.replace(UMLAUT, (letter) => UNDOTTED[letter]!);

export const withoutUmlauts = (text: string): string => undotted(text.replaceAll('ß', 'ss'));

/** In lower case and without the dots that OCR loses, letter for letter: ß is one s, and offsets stay as printed. */
export const plainOf = (text: string): string => undotted(text.replaceAll('İ', 'I').toLowerCase());

/** Stars, superscripts and "1)" that the text layer did not mark as raised. */
const FOOTNOTE_MARK = /[*†¹²⁴-⁹ᵃᵇᶜᵈᵉ]+\)?|³(?<!m³)\)?|\d\)(?<=[a-zäöüß.] ?\d\))(?<!\([^()]{0,40}\d\))/gi;

export const withoutMarks = (text: string): string =>
  text
    .replace(FOOTNOTE_MARK, '')
    .replace(/\s{2,}|\n/g, ' ')
    .trim();

/** For where offsets do not matter: also without marks, and with dashes and the misreadings of OCR evened out. */
export const fold = remembered((text) =>
  withoutUmlauts(withoutMarks(text).toLowerCase())
    .replace(/[‐-―−-]+/g, '-')
    .replace(/k[vw]{1,3}(?:h| h\b)|kwn\b/g, 'kwh')
    .replace(/pre[l1í]s/g, 'preis'),
);

const PLAIN = /^[ -~]*$/;
const LIGATURES = /[\ufb00-\ufb06]/g;
const HYPHENS = /[\u00ad\u2010\u2011\u2212]/g;
const ZERO_WIDTH = /[\u200b-\u200f\u2060\ufeff]/g;

/** Accents that TeX and typewriters draw as glyphs of their own, and their combining forms. */
const ACCENTS: Record<string, string> = { '¨': '\u0308', '´': '\u0301', ˆ: '\u0302', '˜': '\u0303' };
const ACCENT_BEFORE = /([¨ˆ˜])([aeiounAEIOUN])/g;
const ACCENT_AFTER = /([aeiouAEIOU])([¨])/g;

/** One spelling for text that looks the same: composed letters, no ligatures, and `-` for hyphens and the minus sign. */
export function plainSpelling(text: string): string {
  if (PLAIN.test(text)) return text;
  return text
    .replace(LIGATURES, (ligature) => ligature.normalize('NFKC'))
    .replace(HYPHENS, '-')
    .replace(ZERO_WIDTH, '')
    .replace(ACCENT_BEFORE, (_, accent: string, letter: string) => letter + ACCENTS[accent])
    .replace(ACCENT_AFTER, (_, letter: string, accent: string) => letter + ACCENTS[accent])
    .normalize('NFC');
}

import type { Spelling } from './labels';

function shownBy(cells: string[], signs: Record<string, (cell: string) => boolean>): string | undefined {
  const shown = Object.keys(signs).filter((locale) => cells.some(signs[locale]!));
  return shown.length === 1 ? shown[0] : undefined;
}

const dayAndMonth = (cell: string): number[] => (/^(\d\d?)[-/](\d\d?)[-/]\d/.exec(cell) ?? []).slice(1).map(Number);

/**
 * A spreadsheet spells by its computer's locale, which need not be the documents'. Where some cells can only be read
 * one way, the others are read that way too.
 */
export function spellingOf(cells: { decimal: string[]; date: string[] }, otherwise: string): Spelling {
  const decimal = shownBy(cells.decimal, {
    'de-DE': (cell) => /,(\d{1,2}|\d{4,9})\D{0,9}$/.test(cell),
    'en-US': (cell) => /\.(\d{1,2}|\d{4,9})\D{0,9}$/.test(cell),
  });
  const date = shownBy(cells.date, {
    'en-GB': (cell) => (dayAndMonth(cell)[0] ?? 0) > 12,
    'en-US': (cell) => (dayAndMonth(cell)[1] ?? 0) > 12,
  });
  return { decimal: decimal ?? otherwise, date: date ?? otherwise };
}

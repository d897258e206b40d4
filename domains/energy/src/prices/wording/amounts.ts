import { findDecimals } from '@artifusion/schemas/values/decimals';
import { remembered } from '../../text/remembered';
import { BARE_WINDOW } from './hours';

/** A sum of money in a text, with the words that belong to it. */
export interface Amount {
  /** Decimal text with the printed digits. */
  value: string;
  start: number;
  end: number;
  before: string;
  after: string;
}

const CURRENCY_AHEAD = /^(?:,[-–]{1,2})? ?(?:€|euro?\b|ct\b|cent\b)/i;
const CURRENCY_BEHIND = /(?:€|\beuro?) ?$/i;
const OTHER_QUANTITY =
  /^ ?(?:%|prozent|v\. ?h\.|k?wh?\b|kilowatt|m[³3²]|mbar|uhr|g\/|kg|km|mio|°|stunden|h\b|\.\d|(?:-|–|bis) ?\d\d?[.:]\d\d ?uhr)/i;
const OTHER_QUANTITY_BEHIND = /(?:§|\b(?:nr|abs|ziffer|ziff|version|g|tel)\.?) ?$/i;
/** A levy that a header or label quotes in passing: "inkl. 2,05 ct Stromsteuer". */
const IN_PASSING =
  /\b(?:in[kc]l|einschl\w*|ohne|zzgl|zzt|derzeit)\.?(?: (?:strom|energie|erdgas)steuer(?: von)?)? \(?$/i;
const CURRENCY = String.raw`(?:,[-–]{1,2})?[ *¹²³]*(?:€|euro?\b|ct\b\.?|cent\b)?`;
const UNIT = String.raw`${CURRENCY}(?: ?(?:\/|je |pro |im ) ?(?:k\w{1,3}\b|kilowattstunde|mwh|jahr|monat|a\b)| (?:monatlich|jährlich|mtl\.))?`;
const TAX = String.raw`[ *]*(?:\((?:netto|brutto)\)|netto|brutto|(?:in[kc]l\w*|zzgl|ohne|mit|e[xk]+l\w*)\.? (?:\d+ ?% )?(?:mwst|ust|\w+steuer)\.?)`;
const OWN_UNIT = new RegExp(`^${UNIT}`, 'i');
const OWN_UNIT_AND_TAX = new RegExp(
  `^${UNIT}(?:${TAX}${UNIT})?(?: ?\\(?(?:im |in der )?[HN]T\\b\\)?(?![: ]*\\d))?`,
  'i',
);

function isMoney(text: string, start: number, end: number): boolean {
  const behind = text.slice(Math.max(0, start - 30), start);
  const printed = text.slice(start, end);
  const ahead = text.slice(end, end + 30);
  if (OTHER_QUANTITY.test(ahead) || OTHER_QUANTITY_BEHIND.test(behind)) return false;
  if (printed.length === 1 && /(?:modul|stufe|zone|tarif) $/i.test(behind)) return false;
  if (IN_PASSING.test(behind) && Number.parseInt(printed) < 3) return false;
  if (CURRENCY_AHEAD.test(ahead) || /^,[-–]/.test(ahead)) return true;
  if (/,\d{2,4}$/.test(printed)) return true;
  // OCR turns commas into points, but a point beside other words is a section number or a time.
  if (/\.\d\d$/.test(printed)) return !/\p{L}{3}/u.test(behind + ahead) || CURRENCY_BEHIND.test(behind);
  return CURRENCY_BEHIND.test(behind) && !/\d ?(?:€|euro?) ?$/i.test(behind);
}

/** The amounts of a cell or a sentence. The words between two go to the first as far as they are its unit. */
export function amountsIn(text: string): Amount[] {
  if (!/\d/.test(text) || !/\d[,.]\d|\d,[-–]|€|eur|ct|cent/i.test(text) || BARE_WINDOW.test(text)) return [];
  const found = findDecimals(text, 'de-DE').filter(({ start, end }) => isMoney(text, start, end));
  let taken = 0;
  let taxLeads = false;
  return found.map(({ value, start, end }, index) => {
    const before = text.slice(taken, start);
    taxLeads = /(?:netto|brutto):? ?$/i.test(before) || (taxLeads && before.trim() === '');
    const rest = text.slice(end, found[index + 1]?.start);
    const after = index === found.length - 1 ? rest : ((taxLeads ? OWN_UNIT : OWN_UNIT_AND_TAX).exec(rest)?.[0] ?? '');
    taken = end + after.length;
    return { value, start, end, before: before.trim(), after: after.trim() };
  });
}

/** The start of the words after an amount that give its unit and tax. */
export const unitAhead = remembered((after) => OWN_UNIT_AND_TAX.exec(after)?.[0] ?? '');

/** A text seldom takes longer to get from a price's name to its last amount. */
export const MOST_CLAUSES = 8;

/** Within its cell: the words after an amount, those before it, and those before the earlier amounts, nearest first. */
export const wordsOwnedBy = (amounts: readonly Amount[], at: number): string[] => [
  amounts[at]!.after,
  ...amounts
    .slice(Math.max(0, at - MOST_CLAUSES), at + 1)
    .map(({ before }) => before)
    .reverse(),
];

const UNIT_WORDS = /€|\b(?:euro?|ct|cent|kwh|kilowattstunde|jahr|monat|a|je|pro|im|in)\b|[\W\d]/gi;
export const isUnit = remembered(
  (text) =>
    /€|eur|ct|cent|\/ ?(?:kwh|jahr|monat)|^(?:je|pro|im) /i.test(text) &&
    !/\d\d/.test(text) &&
    text.replace(UNIT_WORDS, '') === '',
);

import { anyOf, everywhere } from '../../text/patterns';

/** Annual consumption in kWh, as far as it is printed. */
export interface Band {
  from?: number;
  to?: number;
  /** "darüber": all that the other bands leave. */
  rest?: true;
}

/** Without "kWh" beside it, a smaller number counts stages, months or sections. */
const SMALLEST_BARE_LIMIT = 100;

const NOT_CONSUMPTION = everywhere(
  anyOf(
    /\d{1,2}\. ?(?:\d{1,2}\.|[a-z]{3,9} )\d{2,4}|\d{1,8}[:,]\d+|§ ?\d+|\bg ?\d+/,
    /(?<=(?:stufe|zone|gruppe|staffel|tarif) )\d\b(?!\.\d)/,
    /\d[\d.]{0,10}(?: ?(?:-|bis) ?[\d.]{1,11})? ?(?:kw\b|kva|uhr|%|einwohner|monat|m³|m²|€|euro|km|volt|stunden|person)/,
  ),
);
const LIMIT = String.raw`(?<![\d.a-z/])(\d{1,3}(?:[. ]\d{3}){1,3}(?!\.?\d)|\d{1,8})(?!\d)`;
const UNIT = String.raw`(?: ?(?:kwh|kilowattstunden)(?: ?(?:\/|pro|im) ?(?:jahr|a)\b)?)?`;
const ABOVE = String.raw`\buber|mehr als|grosser(?: als)?|oberhalb(?: von)?|>(?!=)`;
const BELOW = String.raw`\bunter|weniger als|kleiner(?: als)?|<(?!=)`;
/** Some words fit two of these ways, so without a limit on their number a failing match would take exponential time. */
const OF_CONSUMPTION = String.raw`(?: (?:zu|einschl\S*|max\S*|ca\.|einem|einer|\w*verbrauch|\w*abnahme|\w*menge|von|kwh)){0,6}:? ?`;

const RANGE = new RegExp(
  String.raw`(?:(${ABOVE}) ?|(zwischen) )?${LIMIT}${UNIT} ?(-|bis|und|\.\.\.|…)${OF_CONSUMPTION}(${BELOW})? ?${LIMIT}`,
);
const UPPER = new RegExp(
  String.raw`(?:\bbis|≤|<=|\bmax\S{0,40}|hochstens|\bersten?|(${BELOW}))${OF_CONSUMPTION}${LIMIT}`,
);
const LOWER = new RegExp(
  String.raw`(?:\bab|≥|>=|mindest\w{0,40}|^von|(${ABOVE}))${OF_CONSUMPTION}${LIMIT}|${LIMIT}${UNIT} (?:und|oder) mehr`,
);

const numberOf = (digits: string): number => Number(digits.replace(/\D/g, ''));

const times = (count: string, factor: number): number => Math.round(Number(count.replace(',', '.')) * factor);

/** Spells out "1,5 Mio.", "30 MWh", "der 501. kWh" and "2.000 < kWh ≤ 8.000". */
const inKilowattHours = (folded: string): string =>
  folded
    .replace(/(\d{1,3}(?:,\d{1,3})?) ?(?:mio\b\.?|million(?:en)?)/g, (_, count: string) => `${times(count, 1e6)}`)
    .replace(/(?<![\d.,])(\d{1,4}(?:,\d{1,3})?) ?mwh/g, (_, count: string) => `${times(count, 1e3)} kwh`)
    .replace(/(?:der|zur) ([\d.]{1,9}\d)\. (?=kwh)/g, '$1 ')
    .replace(/(\d[\d.]{0,10}) ?< ?[a-z]{1,16} ?(?:≤|<=)/, 'uber $1 kwh bis');

/** "über 500" starts at 501, and "unter 500" ends at 499. */
export function bandIn(folded: string): Band | undefined {
  if (/^daruber(?: hinaus)?$|\b(?:weitere kwh|verbrauch daruber)/.test(folded)) return { rest: true };
  if (
    !/\d\d|\d m(?:io|wh)/.test(folded) ||
    /\bplz\b|postleitzahl|\btel|\bfax|\bruf\b|(?:strasse|str\.|weg|platz|allee) \d/.test(folded)
  )
    return undefined;
  const text = inKilowattHours(folded).replace(NOT_CONSUMPTION, '#');
  const inKwh = /kwh|kilowattstunde/.test(text);
  const isLimit = (digits?: string): digits is string =>
    digits !== undefined &&
    (inKwh || (numberOf(digits) >= SMALLEST_BARE_LIMIT && !/^(?:20[1-4]\d|0\d+)$/.test(digits)));

  const [, above, between, low, joint, below, high] = RANGE.exec(text) ?? [];
  if (low && isLimit(high) && numberOf(low) < numberOf(high) && (joint !== 'und' || between) && !/^[2-9]$/.test(low))
    return { from: numberOf(low) + (above ? 1 : 0), to: numberOf(high) - (below ? 1 : 0) };
  const [, under, upper] = UPPER.exec(text) ?? [];
  const [, over, afterWord, beforeWord] = LOWER.exec(text) ?? [];
  const lower = afterWord ?? beforeWord;
  const to = isLimit(upper) && numberOf(upper) > 0 ? numberOf(upper) - (under ? 1 : 0) : undefined;
  const from = isLimit(lower) ? numberOf(lower) + (over ? 1 : 0) : undefined;
  return from === undefined && to === undefined ? undefined : { from, to };
}

export const sameBand = (a: Band, b: Band): boolean =>
  (a.from ?? 0) === (b.from ?? 0) && a.to === b.to && a.rest === b.rest;

export const LIMIT_WORD = /\b(?:von|ab|über|bis)\b/i;

/** "von" or "bis" in the header of a row or column gives its bare numbers their meaning. */
export function withLimitWord(text: string, heading: string | undefined): string {
  if (!heading || !/^\d[\d.]*(?: ?kWh\S*)?$/.test(text)) return text;
  const word = LIMIT_WORD.exec(heading)?.[0].toLowerCase();
  return word ? `${word === 'von' ? 'ab' : word} ${text}` : text;
}

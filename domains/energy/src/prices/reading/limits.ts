import type { Passage } from '../mention';
import { sentencesOf } from '../passages';
import { bandIn, type Band } from '../wording/bands';
import { anyOf, fold } from '../wording/fold';

/** Stands for "no upper limit" in a row. */
export const OPEN_END = 100_000;

const OFFER_LIMIT = anyOf(
  /\b(?:gilt|gelten|gültig|erhältlich|buchbar|abschließbar|richtet sich)\b/,
  /(?:tarif|angebot|produkt) für/,
);
const NO_OFFER_LIMIT = anyOf(
  /beispiel|messsystem|\bims|bonus|umlage|abgabe|übersteig|haushaltskunden? (?:sind|gelten)|als haushaltskund|individuell|eigenverbrauch|durchschnitt|verbrauch\w* (?:\w+ ){0,3}(?:auf anfrage|angebot)|finden sie|stufe|bestabrechnung/,
);

/** The consumption to which the whole offer is limited, from the text above the first price. */
export function offerLimitIn(lead: readonly Passage[]): Band | undefined {
  for (const { text, lines, prose } of lead) {
    for (const sentence of sentencesOf(text).map(fold)) {
      const isSubtitle = /^(?:für|bis|ab) .*kwh\S*$/i.test(lines[0] ?? '');
      if (
        !/kwh|kilowattstunden/.test(sentence) ||
        NO_OFFER_LIMIT.test(sentence) ||
        (prose && !isSubtitle && !OFFER_LIMIT.test(sentence))
      )
        continue;
      const band = bandIn(sentence);
      if (band) return band;
    }
  }
  return undefined;
}

/** Fills in the limits that a band leaves to its neighbours, or to the offer. `siblings` are the bands of the same price. */
export function limitsOf(
  band: Band | undefined,
  siblings: readonly Band[],
  offer: Band | undefined,
): { fromKwh: string; toKwh: string | null } {
  const { from, to, rest } = band ?? {};
  const lower = siblings.flatMap((other) =>
    other.to !== undefined && other.to < (rest ? Infinity : (to ?? 0)) ? other.to + 1 : [],
  );
  const higher = siblings.flatMap((other) =>
    other.from !== undefined && from !== undefined && other.from > from ? other.from - 1 : [],
  );
  const start = from ?? (lower.length > 0 ? Math.max(...lower) : (offer?.from ?? 0));
  const offerEnd = offer?.to !== undefined && offer.to > start ? offer.to : undefined;
  const end = to ?? (higher.length > 0 ? Math.min(...higher) : offerEnd) ?? (start > OPEN_END ? null : OPEN_END);
  return { fromKwh: String(start), toKwh: end === null ? null : String(end) };
}

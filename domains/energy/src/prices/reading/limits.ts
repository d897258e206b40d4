import { fold } from '../../text/fold';
import { anyOf } from '../../text/patterns';
import { sentencesOf } from '../../text/sentences';
import type { Passage } from '../mention';
import { bandIn, type Band } from '../wording/bands';
import type { Price } from './price';

/** Stands for "no upper limit" in a row. */
const OPEN_END = 100_000;

const OFFER_LIMIT = anyOf(
  /\b(?:gilt|gelten|gültig|erhältlich|buchbar|abschließbar|richtet sich|steht)\b/,
  /(?:tarif|angebot|produkt) für/,
);
const NO_OFFER_LIMIT = anyOf(
  /beispiel|messsystem|\bims|bonus|umlage|abgabe/,
  /übersteig|haushaltskunden? (?:sind|gelten)|als haushaltskund/,
  /individuell|eigenverbrauch|durchschnitt|verbrauch\w{0,40} (?:\w+ ){0,3}(?:auf anfrage|angebot)|finden sie|stufe|bestabrechnung/,
);

function limitIn(lead: readonly Pick<Passage, 'text' | 'lines' | 'prose'>[]): Band | undefined {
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

const LIMIT_KEY = /^(?:(max\S*|höchst\S*) ?)?(?:jahres)?(?:verbrauch|abnahme)\S*$/i;

/** A row such as "Maximaler Jahresverbrauch | 1.500 kWh", as one line. */
function keyedLimitsIn(passages: readonly Passage[]): Passage[] {
  return passages.flatMap((key) => {
    const match = LIMIT_KEY.exec(key.text);
    const [value, other] = match
      ? passages.filter(
          ({ evidence }) =>
            evidence !== key.evidence && evidence.page === key.evidence.page && evidence.box[1] === key.evidence.box[1],
        )
      : [];
    return value && !other ? { ...value, text: `${match?.[1] ? 'bis ' : ''}${value.text}` } : [];
  });
}

/** The consumption to which the whole offer is limited: by its title, the text above its prices, or their footnotes. */
export function limitOfOffer(
  prices: readonly Price[],
  lead: readonly Passage[],
  passages: readonly Passage[],
  isOneProduct: boolean,
): { offerLimit?: Band; hasUnappliedLimit: boolean } {
  const billed = prices.filter(({ kind }) => kind !== 'metering');
  const bands = new Set(billed.flatMap(({ scope }) => (scope.band ? JSON.stringify(scope.band) : [])));
  const isBanded = bands.size > 0;
  const mayBeForSome = !isOneProduct || bands.size > 1;
  const isForSome = ({ text }: Passage): boolean => {
    const isUnder = ({ contexts }: Price): boolean =>
      contexts.some((context) => (text.includes(context.text) || context.text.includes(text)) && context.cues.band);
    return mayBeForSome && billed.some(isUnder) && !billed.every(isUnder);
  };
  const inKwh = ({ text }: Passage): boolean => /kwh|kilowatt/i.test(text);
  const footnotes = passages.filter(
    ({ text, marks, evidence }) =>
      (text.startsWith('*') || (marks.length > 0 && text.endsWith('.'))) &&
      evidence.page === lead.at(-1)?.evidence.page,
  );
  const offerLimit = limitIn(
    [...lead, ...(isBanded ? [] : [...keyedLimitsIn(passages), ...footnotes])].filter(
      (passage) => inKwh(passage) && !isForSome(passage),
    ),
  );
  const elsewhere =
    offerLimit || isBanded ? undefined : limitIn(passages.filter((passage) => passage.prose && inKwh(passage)));
  return { offerLimit, hasUnappliedLimit: (elsewhere?.to ?? OPEN_END) !== OPEN_END };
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

import type { Evidence } from '@artifusion/schemas/types.generated';
import { isPrinted, type Context, type Passage } from '../prices/mention';
import { sentencesOf } from '../prices/passages';
import { cuesOf, type Cues } from '../prices/wording/cues';
import { anyOf, fold } from '../prices/wording/fold';
import type { Appliance, Contract } from '../prices/wording/vocabulary';

export interface Category {
  value: Appliance | Contract;
  /** Where it is stated. A named offer that is nothing else is a special contract, and needs no word for it. */
  evidence?: Evidence;
}

interface Source {
  text: string;
  cues: Cues;
  evidence?: Evidence;
}

const GENERAL_PRICES = anyOf(/allgemeine[rn]? (?:strom|gas|erdgas)?(?:preis|tarif)|§ ?36\b/);
const SPECIAL_TERMS = anyOf(
  /(?<!keine |ohne )(?:erst|mindest|mindestvertrags)laufzeit(?!:? keine)|(?<!keine |ohne )preisgarantie(?!:? keine)/,
);
/** Running text also says what an offer is not for, and where its customers come from. */
const ASIDE = anyOf(
  /\bnicht\b|\bkein(?!en anderen)|andere[nr]? (?:tarif|preis|angebot|produkt)|zurück|spar(?:en|st)\b|ausgenommen|ausgeschlossen|günstiger als|gesondert|eigene[sn]? preisbl|finden sie|wechsel|andernfalls|\bsonst\b|\bauch\b/,
);

const sourcesOf = (passages: readonly Passage[], keeps: (sentence: string) => boolean): Source[] =>
  passages.flatMap(({ text, evidence }) =>
    sentencesOf(text)
      .filter(keeps)
      .map((sentence) => ({ text: sentence, cues: cuesOf(sentence), evidence })),
  );

const RELEVANT = /versorg|pumpe|speicher|wallbox|mobil|auto|lade|fahr|sonder|allgemein|§ ?36|\bWP\b/i;

export interface Surroundings {
  name: string | undefined;
  /** The labels and headings of the product's prices, less those that it shares with other products. */
  contexts: readonly Context[];
  /** The text above the sheet's first price, less the labels of other products. */
  lead: readonly Passage[];
  passages: readonly Passage[];
  isOnlyProduct: boolean;
}

/** The nearest words decide: the product's labels and headings, the title, then the running text about it. */
export function categoryOf({ name, contexts, lead, passages, isOnlyProduct }: Surroundings): Category {
  const states = (sentence: string): boolean => RELEVANT.test(sentence) && !ASIDE.test(fold(sentence));
  const labels = contexts.filter(isPrinted);
  const titles = sourcesOf(
    lead.filter(({ prose }) => !prose).sort((a, b) => b.size - a.size),
    (text) => RELEVANT.test(text) && !/vergleich|günstiger als|\bnicht für|\bohne (?:Wärmep|Wallb)/i.test(text),
  );
  const naming = sourcesOf(
    passages.filter(({ text }) => name && text.includes(name)),
    (sentence) => sentence.includes(name ?? '') && states(sentence),
  );
  const marks = passages
    .filter(({ text, prose }) => name && !prose && text.includes(name))
    .flatMap((passage) => passage.marks);
  const footnotes = sourcesOf(
    passages.filter(({ prose, text, marks: [mark = text.split(')')[0] ?? ''] }) => prose && marks.includes(mark)),
    states,
  );
  const introductions = isOnlyProduct
    ? sourcesOf(
        lead.filter(({ prose }) => prose),
        states,
      )
    : contexts.filter(({ place, text }) => place === 'prose' && states(text));
  const printed = isOnlyProduct ? [...labels, ...titles] : labels;
  const sources: readonly Source[] = [
    ...printed,
    ...footnotes,
    ...naming,
    ...introductions,
    ...(isOnlyProduct ? [] : titles),
  ];

  const isGeneral = printed.some(
    ({ cues }) => cues.contract === 'basic-supply' || cues.contract === 'substitute-supply',
  );
  const appliance = (isGeneral ? printed : sources).find(({ cues }) => cues.appliance);
  if (appliance?.cues.appliance) return { value: appliance.cues.appliance, evidence: appliance.evidence };
  // Basic supply has no minimum term, so running text that mentions it beside one speaks of another offer.
  const hasTerms = isOnlyProduct && passages.some(({ text }) => SPECIAL_TERMS.test(fold(text)));
  const contract = (hasTerms ? printed : sources).find(({ cues }) => cues.contract);
  if (contract?.cues.contract) return { value: contract.cues.contract, evidence: contract.evidence };
  const general = sources.find(({ text }) => GENERAL_PRICES.test(fold(text)));
  if (general) return { value: 'basic-supply', evidence: general.evidence };

  const small =
    isOnlyProduct && !hasTerms
      ? sourcesOf(passages, states).find(({ cues }) => cues.contract === 'basic-supply')
      : undefined;
  return small ? { value: 'basic-supply', evidence: small.evidence } : { value: 'special-contract' };
}

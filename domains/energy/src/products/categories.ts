import type { Evidence } from '@artifusion/schemas/types.generated';
import { contextOf, isPrinted, type Context, type Passage } from '../prices/mention';
import type { Appliance, Contract } from '../prices/wording/vocabulary';
import { fold } from '../text/fold';
import { anyOf } from '../text/patterns';
import { sentencesOf } from '../text/sentences';

export interface Category {
  value: Appliance | Contract;
  /** Where it is stated. An offer that is nothing else is a special contract, and needs no word for it. */
  evidence?: Evidence;
}

export interface Surroundings {
  name: string | undefined;
  /** The labels and headings of the product's prices, less those that it shares with other products. */
  contexts: readonly Context[];
  /** The text above the sheet's first price, less the labels of other products. */
  lead: readonly Passage[];
  passages: readonly Passage[];
  isOnlyProduct: boolean;
}

const RELEVANT = /versorg|pumpe|speicher|nacht|wallbox|mobil|auto|lade|fahr|sonder|allgemein|§ ?36|\bWP\b|GVV/i;
const GENERAL_PRICES = anyOf(/allgemeine[rn]? (?:strom|gas|erdgas)?(?:preis|tarif)|§ ?36\b/);
const SPECIAL_TERMS = /(?<!keine |ohne )(?:(?:erst|mindest|mindestvertrags)laufzeit|preisgarantie)(?!:? keine)/i;
/** A text also says what an offer is not for, and what it is better than. */
const COMPARISON = anyOf(/vergleich|günstiger als|\bnicht für|\bohne (?:wärmep|wallb)/);
const ASIDE = anyOf(
  COMPARISON,
  /\bnicht\b|\bkein(?!en anderen)|ausgenommen|ausgeschlossen|andernfalls|\bsonst\b|\bauch\b|\bob\b/,
  /andere[nr]? (?:tarif|preis|angebot|produkt)|gesondert|eigene[sn]? preisbl|finden sie|wechsel|zurück|spar(?:en|st)\b/,
);
/** Sheets of basic supply mention appliances in passing. Only such a sentence dedicates one to them. */
const DEDICATION = /^(?!.*(?:Haushalt|gewerb))(?:Diese[rs]?|Die|Das|Der) .*(?:gilt|gelten) (?:\S+ )?für /;
/** A name that hints at an appliance makes any sentence about one relevant. */
const HINTS: Record<Appliance, RegExp> = {
  'heat-pump': /wärme|warm|therm|heiz|pump|heat/i,
  'storage-heating': /wärme|warm|therm|heiz|nacht|speicher/i,
  'e-mobility': /mobil|drive|lade|auto|charge|tank|fahr/i,
};

const isStatement = (sentence: string): boolean => RELEVANT.test(sentence) && !ASIDE.test(fold(sentence));

const sentencesIn = (passages: readonly Passage[], keeps = isStatement): Context[] =>
  passages.flatMap((passage) =>
    sentencesOf(passage.text)
      .filter(keeps)
      .map((sentence) => contextOf(sentence, 'prose', passage)),
  );

/** The sentences that name the product, and the footnotes to its name. */
function statementsAbout(name: string, passages: readonly Passage[]): Context[] {
  const naming = passages.filter(({ text }) => text.includes(name));
  const marks = naming.filter(({ prose }) => !prose).flatMap((passage) => passage.marks);
  const footnotes = passages.filter(
    ({ prose, text, marks: [mark = text.split(')')[0] ?? ''] }) => prose && marks.includes(mark),
  );
  // "A is for heat pumps, B for wall boxes": what follows a name is about it.
  const fromName = sentencesIn(naming, (sentence) => sentence.includes(name) && isStatement(sentence)).flatMap(
    (sentence) => [
      contextOf(sentence.text.slice(sentence.text.indexOf(name)).split(/[,;]/)[0] ?? '', 'prose', {
        size: 0,
        bold: false,
        evidence: sentence.evidence,
      }),
      sentence,
    ],
  );
  return [...sentencesIn(footnotes), ...fromName];
}

/** The nearest words decide: the product's labels and headings, the running text about it, then the common title. */
export function categoryOf({ name, contexts, lead, passages, isOnlyProduct }: Surroundings): Category {
  const headings = lead.filter(({ prose }) => !prose).sort((a, b) => b.size - a.size);
  const titles = sentencesIn(headings, (text) => RELEVANT.test(text) && !COMPARISON.test(fold(text)));
  const printed = [...(isOnlyProduct ? titles : []), ...contexts.filter(isPrinted)];
  const introductions = isOnlyProduct
    ? sentencesIn(lead.filter(({ prose }) => prose))
    : contexts.filter((context) => !isPrinted(context) && isStatement(context.text));
  const sources = [...printed, ...(name ? statementsAbout(name, passages) : []), ...introductions, ...titles];

  const isGeneral = printed.some(({ cues }) => cues.contract && cues.contract !== 'special-contract');
  const isHinted = ({ cues }: Context): boolean =>
    cues.appliance !== undefined && HINTS[cues.appliance].test(name ?? '');
  const hasHint = Object.values(HINTS).some((hint) => hint.test(name ?? ''));
  const use =
    (isGeneral ? [...printed, ...introductions.filter(({ text }) => DEDICATION.test(text))] : sources).find(
      ({ cues }) => cues.appliance,
    ) ?? (hasHint ? sentencesIn(passages).find(isHinted) : undefined);
  if (use?.cues.appliance) return { value: use.cues.appliance, evidence: use.evidence };

  // Basic supply has no minimum term, so running text that mentions it beside one speaks of another offer.
  const hasTerms = isOnlyProduct && passages.some(({ text }) => SPECIAL_TERMS.test(text));
  const contract = (hasTerms ? printed : sources).find(({ cues }) => cues.contract);
  if (contract?.cues.contract) return { value: contract.cues.contract, evidence: contract.evidence };
  const isSmallPrint = ({ cues, text }: Context): boolean =>
    cues.contract === 'basic-supply' || (!name && text.includes('GVV'));
  const general =
    sources.find(({ text }) => GENERAL_PRICES.test(fold(text))) ??
    (isOnlyProduct && !hasTerms ? sentencesIn(passages).find(isSmallPrint) : undefined);
  return general ? { value: 'basic-supply', evidence: general.evidence } : { value: 'special-contract' };
}

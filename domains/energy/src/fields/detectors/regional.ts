import { defineDetector } from '@artifusion/libs/component/component';
import { anyOf, everyMatch, everywhere } from '../../text/patterns';
import { paragraphPassages, wordsAround, type Passage } from '../passage';

const AREA = everywhere(
  anyOf(
    /\b(?!markt|gewerbe|industrie|neubau|schutz|fach)\w*gebiet(?:e[ns]?|s)?\b|postleitzahl\w*|\bplz\b/,
    /\b(?:im|am|ans|das) \w*netz(?:bereich)? (?:der|des|von)\b|\b(?:orts|stadt)teil\w*|landkreis\w*/,
    /\b(?:orten?|ortschaften|gemeinden|stadten?|kommunen|insel|region)\b(?=.{0,120}(?:beschrankt|begrenzt|verfugbar|erhaltlich))/,
    /\b(?:orten?|ortschaften|gemeinden?|stadt|insel|region)\b(?<=(?:nur|ausschliess?lich) (?:\w+ ){1,4}\w+)/,
  ),
);
/** An area that the sentence mentions without limiting the offer to it. */
const NO_LIMIT = anyOf(
  /bundesweit|deutschlandweit|ganz deutschland|auch auss?erhalb|unabhangig vo|je nach|konzessionsabgabe/,
  /netzentgelte? (?:im|des|der)|(?:netzbetreiber|grundversorger)(?:in)? (?:ist|sind|im|fur|in)\b/,
  /(?:ist|sind)\b.{0,80}(?:netzbetreiber|grundversorger)|erzeug|anlagen aus|stammt/,
);
const LIMIT = /\bnur\b|ausschliess?lich|beschrankt|begrenzt|voraussetzung|vorbehalten/;
const APPLIES =
  /gilt|gelten|gultig|verfugbar|erhaltlich|angebot|biete|liefer|versorg(?:en|t)|grundversorg|preis|tarif|abschlie|kunden/;
/** "Only for delivery points in Musterau" has no word for an area. Its place is known by the capital letter. */
const ONLY_IN =
  /(?:\b[Nn]ur|[Aa]usschließlich)\b(?:[^.]{0,50}(?:stellen?|sitz|Kunden|halte|lich|bar))? (?:in|auf) (?:der |den )?(\p{Lu}\p{L}+)/gu;
const NO_PLACE =
  /^(?:Nieder[sd]|Deutschland|Grund|Ersatz|Textform|Euro|Cent|Wunsch|Antrag|Basis|Kunden)|(?:ung|ion|age|eit|eiten|form|preise?n?|fällen)$/;
/** What must stand within this many characters before "only", or after it, for the place to limit the offer. */
const VERB_REACH = 25;
const OFFERS =
  /(?:angebot|tarif|preise?)e? (?:gilt|gelten|gibt)|erhaltlich|verfugbar|liefer|stellen? |adress|wohnsitz|kunden |haushalte /;
const LIMITING_PHRASE = anyOf(
  /(?:(?:liefer|abnahme|verbrauchs|entnahme)(?:stellen?|adresse)|wohnsitz) (?:in|im|auf|innerhalb) (?!deutschland)[^.]{3,90}\b(?:lieg|befinde|haben|hat\b)/,
  /auss?erhalb (?:\w+ ){1,3}\w{0,40}(?:netz|gebiet)\w* [^.]{0,80}(?:nicht|kein|abweich|ander)/,
  /(?:plz|postleitzahl)[\w-]{0,40}:? \d{3,5}\w*(?:,| und| bis| [-–]) ?\d{3}/,
  /(?:erhaltlich|verfugbar|gultig|gilt|gelten)(?: nur| ausschliess?lich)? (?:in|fur):? \d{5} /,
  /^wo (?:wir liefern|liefern wir)/,
);
/** A heading or a form's label has no more words than this. */
const LABEL_WORDS = 3;

function limitsArea(passage: Passage, at: number, all: Passage[]): boolean {
  const namesPlace = (found: RegExpExecArray): boolean =>
    !NO_PLACE.test(found[1]!) &&
    OFFERS.test(passage.plain.slice(Math.max(0, found.index - VERB_REACH), found.index + found[0].length));
  if (everyMatch(passage.text, ONLY_IN).some(namesPlace) || LIMITING_PHRASE.test(passage.plain)) return true;

  return everyMatch(passage.plain, AREA).some(({ 0: area, index }) => {
    const { before, after } = wordsAround(passage, index, index + area.length);
    const sentence = before + area + after;
    if (/^(?:plz|postleitzahl)[ ,/]*(?:und )?(?:ort|wohnort|:?$)/.test(area + after)) return false;
    if (LIMIT.test(sentence))
      return !/nicht nur|bundesweit|deutschlandweit|erzeug|stammt|konzessionsabgabe/.test(sentence);
    if (NO_LIMIT.test(sentence)) return false;
    const isLabel = area.includes('gebiet') && (before.trim() === '' || sentence.split(' ').length <= LABEL_WORDS);
    if (isLabel) return !NO_LIMIT.test(all[at + 1]?.plain.slice(0, VERB_REACH) ?? '');
    return APPLIES.test(before + after) || /^(?:fur|im|in)\b/.test(sentence.trim());
  });
}

export const regionalDetector = defineDetector({
  name: 'regional-conditions',
  version: '1.0.0',
  domain: 'energy',
  consumes: 'Paragraph',
  features: ['HAS_REGIONAL_CONDITIONS'],
  cost: 0.2,
  quality: 0.93,
  run: (input) => ({ value: paragraphPassages(input).some(limitsArea) }),
});

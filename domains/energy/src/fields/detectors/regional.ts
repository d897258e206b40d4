import { defineDetector } from '@artifusion/libs/component/component';
import { paragraphPassages, sentenceAround, type Passage } from '../passage';

const AREA =
  /\b(?!markt|gewerbe|industrie|neubau|schutz|fach)\w*gebiet(?:e[ns]?|s)?\b|postleitzahl\w*|\bplz\b|\b(?:im|am|ans|das) \w*netz(?:bereich)? (?:der|des|von)\b|\b(?:orts|stadt)teil\w*|landkreis\w*|\b(?:orten?|ortschaften|gemeinden|stadten?|kommunen|insel|region)\b(?=.{0,120}(?:beschrankt|begrenzt|verfugbar|erhaltlich))|(?<=(?:nur|ausschließlich) (?:\w+ ){1,4})(?:orten?|ortschaften|gemeinden?|stadt|insel|region)\b/g;
/** An area that the sentence mentions without limiting the offer to it. */
const NO_LIMIT =
  /bundesweit|deutschlandweit|ganz deutschland|auch au(?:ß|ss)erhalb|unabhangig vo|je nach|konzessionsabgabe|netzentgelte? (?:im|des|der)|(?:netzbetreiber|grundversorger)(?:in)? (?:ist|sind|im|fur|in)\b|(?:ist|sind)\b.{0,80}(?:netzbetreiber|grundversorger)|erzeug|anlagen aus|stammt/;
const LIMIT = /\bnur\b|ausschlie(?:ß|ss)lich|beschrankt|begrenzt|voraussetzung|vorbehalten/;
const APPLIES = /gilt|gelten|gultig|verfugbar|erhaltlich|angebot|biete|liefer|versorg|preis|tarif|abschlie|kunden/;
/** "Only for delivery points in Xhausen", with no word for an area. */
const ONLY_IN_PLACE =
  /(?:\b[Nn]ur|[Aa]usschließlich|Voraussetzung)\b[^.]{0,50}(?:(?:Liefer|Abnahme|Verbrauchs|Entnahme)stellen?|[Aa]dressen?|Wohnsitz|Kunden|Haushalte|erhältlich|verfügbar) (?:in|auf|im|innerhalb) (?:der |den |von )?(?!Nieder|Deutschland|Grund|Ersatz|Sinne|Verbindung|Kombination|Rahmen|Tarif|Kundenportal|Haushalt)\p{Lu}|\b(?:gilt|gelten|gültig|erhältlich|verfügbar) (?:nur|ausschließlich) in (?!Verbindung|Kombination|Deutschland)\p{Lu}/u;
const LIMITING_PHRASE = new RegExp(
  [
    '(?:(?:liefer|abnahme|verbrauchs|entnahme)(?:stellen?|adresse)|wohnsitz) (?:\\w+ )?(?:in|im|auf|innerhalb) (?!deutschland)[^.]{3,90}\\b(?:lieg|befinde|haben|hat\\b)',
    'au(?:ß|ss)erhalb (?:\\w+ ){1,3}\\w*(?:netz|gebiet)\\w* [^.]{0,80}(?:nicht|kein|abweich|ander)',
    '(?:plz|postleitzahl)[\\w-]*:? \\d{3,5}\\w*(?:,| und| bis| [-–]) ?\\d{3}',
    '(?:erhaltlich|verfugbar|gultig|gilt|gelten)(?: nur| ausschlie(?:ß|ss)lich)? (?:in|fur):? \\d{5} ',
    '^wo (?:wir liefern|liefern wir)',
  ].join('|'),
);
/** A heading or a form's label has no more words than this. */
const LABEL_WORDS = 3;

function limitsArea(passage: Passage): boolean {
  if (ONLY_IN_PLACE.test(passage.text) || LIMITING_PHRASE.test(passage.plain)) return true;

  return [...passage.plain.matchAll(AREA)].some(({ 0: area, index }) => {
    const { before, after } = sentenceAround(passage, index, index + area.length);
    const sentence = before + area + after;
    if (/^(?:plz|postleitzahl)[ ,/]*(?:und )?(?:ort|wohnort|:?$)/.test(area + after)) return false;
    if (LIMIT.test(sentence))
      return !/nicht nur|bundesweit|deutschlandweit|erzeug|stammt|konzessionsabgabe/.test(sentence);
    if (NO_LIMIT.test(sentence)) return false;
    const isLabel = area.includes('gebiet') && (before.trim() === '' || sentence.split(' ').length <= LABEL_WORDS);
    return isLabel || APPLIES.test(before + after) || /^(?:fur|im|in)\b/.test(sentence.trim());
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

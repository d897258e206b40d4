import { PLAIN_LEGAL_FORMS } from '../../text/legal-forms';
import { anyOf, everyMatch, everywhere } from '../../text/patterns';
import type { Passage } from '../passage';

export type Energy = 'electricity' | 'gas';

export interface EnergyMention<In extends Passage = Passage> {
  energy: Energy;
  passage: In;
  start: number;
  end: number;
}

/** Words in which "Strom" or "Gas" says nothing about what is sold. */
const BESIDE_THE_POINT = new RegExp(
  [
    // A company's name or line of business.
    '(?:strom|gas)(?:-? (?:und|u\\.|&)|,| ?[·|•/]) ?(?:erd)?(?:gas|strom|wasser|warme)\\w{0,30}(?:.{0,30}(?:gmbh|wasser|warme)\\b)',
    `(?:gas|strom)\\w{0,30}(?: [\\w-]+){0,3} (?:${PLAIN_LEGAL_FORMS})\\b`,
    // The fuel mix, an emergency number, or both energies in one legal phrase.
    '\\d ?% (?:aus )?(?:erd)?gas|(?:erd)?gas:? [\\d,]+ ?%|storung\\w{0,30}:? (?:strom|gas)|strom- (?:bzw\\.|und|oder) \\w+|elektrizitat und gas',
    'gast\\w{0,30}|gasse|gaswerk|gasgeruch|treibhausgas|abgas|stromberg|(?:www\\.|@)\\S+',
  ].join('|'),
  'g',
);
const NAMES = /(strom|elektri(?:sch|zitat\b)|warmepumpe|nachtspeicher|speicherheiz|wallbox)|(gas)/g;

/** Where a passage names electricity or gas, also inside a product's name. */
export function energiesIn<In extends Passage>(passage: In): EnergyMention<In>[] {
  if (!/strom|gas|elektri|pumpe|speicher|wallbox/.test(passage.plain)) return [];
  const relevant = passage.plain.replace(BESIDE_THE_POINT, (words) => ' '.repeat(words.length));
  return mentionsOf(NAMES, relevant, passage);
}

/** Terms of one trade that do not contain its name. */
const TERMS = everywhere(
  anyOf(
    /(niederspannung|kwkg?\b|offshore|\beeg\b|\b[hn]t\b|(?:hoch|nieder|ein|zwei|doppel)tarif|schwachlast|messsystem|wandler|14 ?a\b|wasserkraft|windkraft)/,
    /(brennwert|biomethan|zustandszahl|kubikmeter|m³|niederdruck|\bbehg|co ?[2₂].(?:preis|kosten|abgabe)|energiesteuer|dvgw|nennwarme|heizwert)/,
  ),
);

export const termsIn = (passage: Passage): EnergyMention[] => mentionsOf(TERMS, passage.plain, passage);

/** The first group of `words` stands for electricity. */
function mentionsOf<In extends Passage>(words: RegExp, plain: string, passage: In): EnergyMention<In>[] {
  return everyMatch(plain, words).map(({ 0: name, 1: electricity, index }) => ({
    energy: electricity ? 'electricity' : 'gas',
    passage,
    start: index,
    end: index + name.length,
  }));
}

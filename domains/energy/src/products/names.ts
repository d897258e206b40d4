import type { Context } from '../prices/mention';
import { cuesOf } from '../prices/wording/cues';
import { isSentence } from '../prices/wording/vocabulary';
import { fold, withoutMarks } from '../text/fold';
import { everyMatch } from '../text/patterns';
import { remembered } from '../text/remembered';
import { FILLER, GENERIC, LINKING_WORD, OF_ENERGY, OF_TARIFFS, UTILITY } from './common-words';
import { withoutCompanies } from './companies';

export interface Name {
  text: string;
  /** `strong`: shaped like a brand. `weak`: has a word that is not of the trade. `generic`: only says what is sold. */
  strength: 'strong' | 'weak' | 'generic';
  /** Whether a word such as "Preisblatt" or "Tarif" leads up to it. */
  announced: boolean;
}

const LONGEST_NAME_WORDS = 6;
/** In characters. */
const LONGEST_LABEL = 400;

const NUMBERING =
  /^(?:(?:[IVXl|]{1,4}|[A-Ha-h]|\d{1,2}(?:\.\d{1,2}){0,2})[.)]|\d{1,2}(?:\.\d{1,2}){1,2}|\d(?= \p{L})|§ ?\d+|[^\p{L}\d„"»‚]+) /u;
const CONTACT = /\d{5}|@|www\.|stra(?:ss|ß)e\b|str\.|(?:weg|platz|allee|gaswerk) \d|\btel(?:efon)?\b|\bfax/i;
const QUOTED = /[„"“»‚]([^„"“”»«‚‘]{2,50})["“”«‘]/u;
const PUNCTUATION = / [–—|·•/-] |[:;,()[\]!?]| (?=(?:Preis|Tarif|Produkt)(?:blatt|info))/;
const QUANTITY =
  /\d{1,2}\. ?(?:\d{1,2}\.|\p{L}+ )\d{2,4}|§.*|\b\d+[ -](?:Monate|Jahre|%).*|\b\d[\d:.]*(?: ?[–-] ?[\d:.]+)? ?(?:Uhr|kWh|ct|Cent|€).*/u;
/** A sheet's number, its area and its legal basis follow the title, and are no part of a name. */
const REFERENCE =
  /\bNr\. ?\d+|(?<=Preisblatt) (?:20\d\d|[A-F])(?= )|(?<!\p{L})\p{L}*gebiet\b.*|\bi\. ?S\. ?[dv]\..*|(?<!\p{L})\p{L}*(?:steuer|MwSt\.?) enthalten/u;
/** An adjective and its noun begin a description, as in "TalStrom Wärme getrennte Messung". */
const DESCRIPTION = / (?=\p{Ll}{3,}(?:[^a\P{Ll}]t|rat|ig|lich|sam|bar|isch|gen)e[mnrs]? \p{Lu})/u;
const SEPARATOR = new RegExp(`${PUNCTUATION.source}|${QUANTITY.source}|${DESCRIPTION.source}|${REFERENCE.source}`, 'u');
/** The word before these is an adjective, as in "Faire Preise". */
const IS_QUALIFIED = /^(?:(?:Strom|Gas|Erdgas)?[Pp]reise|Information(?:en)?)$/;
const PRAISE = /^\d|^\p{Ll}+e[mnrs]? |^(?:Grüne|Saubere|Günstige|Faire|Regionale)/u;

const keyOf = remembered((word) => fold(word).replace(/^[^a-z\d]+|(?<![^a-z\d-])[^a-z\d-]+$/g, ''));
const isFiller = remembered(
  (word) => FILLER.test(keyOf(word)) || !/[\p{L}\d+]/u.test(word) || /^\S+\/(?:kwh|jahr|monat|a)$/i.test(word),
);
const isCommon = remembered(
  (word) =>
    isFiller(word) ||
    keyOf(word)
      .split(/[-/]/)
      .every((part) => GENERIC.test(part) || FILLER.test(part)),
);

const CAMEL_CASE =
  /\p{L}\p{Ll}[.]?\p{Lu}\p{L}{2}|\p{Lu}{2}\p{Ll}{3}|^\p{L}{3,}[.·_](?!de$|com$|eu$|net$|example$|kWh)\p{L}{3,}$/u;
/** Laws and terms that are spelled like brands. */
const NO_BRAND = /GVV|NEV|EnWG|StG|MwSt|iMSys/;
const isCamelCase = remembered((word) => CAMEL_CASE.test(word) && !NO_BRAND.test(word));

const isOfTariffs = (word: string): boolean => OF_TARIFFS.test(keyOf(word));

function isNoName(words: readonly string[], quoted: boolean): boolean {
  const text = words.join(' ');
  const folded = fold(text);
  const isUtility =
    UTILITY.test(folded) && !/strom|gas\b/.test(folded.replace(UTILITY, '')) && !words.some(isOfTariffs);
  const isPhrase = !quoted && /^\p{Ll}/u.test(text) && words.slice(1).some(isFiller);
  return (
    words.length > LONGEST_NAME_WORDS || !/\p{L}/u.test(text) || /^\p{L}\p{Ll}?$/u.test(text) || isUtility || isPhrase
  );
}

function strengthOf(words: readonly string[], quoted: boolean): Name['strength'] {
  if (words.some(isCamelCase)) return 'strong';
  if (words.every(isCommon)) return 'generic';
  const text = words.join(' ');
  const isOfEnergy = OF_ENERGY.test(fold(text)) && words.length < LONGEST_NAME_WORDS - 1 && !PRAISE.test(text);
  return quoted || isOfEnergy || (words.length > 1 && words.some(isOfTariffs)) ? 'strong' : 'weak';
}

/** "Strom TalStrom Basis Grundversorgung": what is sold, and on which terms, may stand on either side of a brand. */
function aroundBrand(words: string[]): string[] {
  const brand = words.findIndex(isCamelCase);
  if (brand < 0) return words;
  const terms = words.findIndex((word, at) => at > brand && /^(?:Grund|Ersatz)versorgung$/.test(word));
  const lead = words.slice(0, brand);
  const isRestated = /strom|gas/i.test(words[brand] ?? '') || isFiller(lead.at(-1) ?? '');
  return words
    .slice(0, terms < 0 ? undefined : terms)
    .filter((word, at) => !(isRestated && at < brand && /^(?:Strom|Gas|Erdgas)$/.test(word)));
}

/** `follows`: a word such as "Tarif" stands before the segment. */
function nameOfSegment(segment: string, quoted: boolean, follows: boolean): Name | undefined {
  const all = aroundBrand(segment.trim().split(' '));
  const counts = (word: string): boolean => !isFiller(word) || isCamelCase(word);
  const first = all.findIndex(counts);
  const last = all.findLastIndex(counts);
  // A letter or two alone make no name: "Tarif WP".
  const isLettered = first === last && all[first - 1] === 'Tarif' && /^[A-Z]{1,3}\d?$/.test(all[first] ?? '');
  // "TalGas Fix Erdgas zum Festpreis": the brand has said what it is already.
  const isRestated =
    last > first &&
    /^(?:Strom|Gas|Erdgas)$/.test(all[last] ?? '') &&
    isCamelCase(all[first] ?? '') &&
    /strom|gas/i.test(all[first] ?? '');
  const words = all.slice(isLettered ? first - 1 : first, isRestated ? last : last + 1);
  const isAdjective =
    first === last && /^\p{L}+er?$/u.test(all[first] ?? '') && IS_QUALIFIED.test(all[first + 1] ?? '');
  if (isAdjective && !quoted && !follows && !hasBrand(segment)) return undefined;
  if (first < 0 || CONTACT.test(segment) || isNoName(words, quoted)) return undefined;
  const announced =
    follows || all.slice(0, first).some((word) => /tarif|produkt|preisblatt|vertrag|abkommen/i.test(word));
  return { text: words.join(' ').replace(/\.$/, ''), strength: strengthOf(words, quoted), announced };
}

const BRAND_WORD =
  /(?<![\p{L}-])(?:\p{L}{0,30}\p{Ll}\p{Lu}\p{Ll}{2,}|\p{Ll}{3,30}(?:strom|gas)\b|\p{L}{3,30}(?:-Strom|-Gas|STROM|GAS|strom|gas)(?= \p{Lu}))/u;
const EPITHET =
  /\p{Lu}\p{L}*|(?:plus|fix|flex|online|klassik|basis|natur|komfort|regio)\b|\d{1,2}\b(?![.,]\d|\. \p{Lu}| ?%)/u;
const BRAND = new RegExp(`${BRAND_WORD.source}(?: (?:${EPITHET.source})){0,2}`, 'gu');
const INTRODUCED =
  /\b(?:[Ii]m|[Dd]er|[Dd]em|[Dd]as|[Uu]nser\w*|Ihre?m?) (?:Tarif|Produkt) (\p{Lu}\p{L}+(?: (?:\p{Lu}\p{L}*|\d\d\b(?![.,]\d))){0,2})/u;

/** In a sentence only its spelling tells a name: "im Tarif TalStrom Fix". */
function brandIn(sentence: string): Name | undefined {
  const introduced = INTRODUCED.exec(sentence)?.[1];
  const spelled = everyMatch(sentence, BRAND).map(([text]) => nameOfSegment(text, false, true));
  const names = [...spelled, introduced ? nameOfSegment(introduced, true, true) : undefined];
  return names.find((name) => name?.strength === 'strong' && !NO_BRAND.test(name.text));
}

const RANK = { strong: 0, weak: 1, generic: 2 };

const withoutTrimmings = (printed: string): string => withoutCompanies(withoutMarks(printed).replace(NUMBERING, ''));

function quotedNameIn(text: string): Name | undefined {
  const quotation = QUOTED.exec(text);
  if (!quotation?.[1]) return undefined;
  const brand =
    /(?:(?<!\p{L})\p{Lu}\p{L}+ )?\p{L}*(?:[Ss]trom|[Gg]as) $/u.exec(
      text.slice(Math.max(0, quotation.index - 40), quotation.index),
    )?.[0] ?? '';
  const name = nameOfSegment(`${brand.split(' ').every(isCommon) ? '' : brand}${quotation[1]}`, true, true);
  return name?.strength === 'generic' ? undefined : name;
}

export function nameInSentence(printed: string): Name | undefined {
  const text = withoutTrimmings(printed);
  return (
    (/(?:tarif|produkt|strom|gas|vertrag)\S{0,40} [„"»]/i.test(text) ? quotedNameIn(text) : undefined) ?? brandIn(text)
  );
}

/** The product name in a title, a header or a label. */
export const nameIn = remembered(nameOfLabel);

function nameOfLabel(printed: string): Name | undefined {
  if (printed.length > LONGEST_LABEL) return undefined;
  const text = withoutTrimmings(printed);
  const quoted = quotedNameIn(text);
  if (quoted || isSentence(fold(text))) return quoted ?? brandIn(text);
  if (/\b\d{5} \p{Lu}/u.test(text)) return undefined;
  const segments = text.split(SEPARATOR).flatMap((part) => part.split(LINKING_WORD));
  const names = segments.flatMap(
    (segment, at) =>
      nameOfSegment(segment, false, /(?:tarif|produkt|preisblatt)\s*$/i.test(segments[at - 1] ?? '')) ?? [],
  );
  const [best] = names.toSorted((a, b) => RANK[a.strength] - RANK[b.strength]);
  // One word after a dash narrows the name down. More words describe it.
  const suffix = / [–-] (\p{Lu}\p{L}+)$/u.exec(text);
  return best &&
    suffix?.[1] &&
    text.endsWith(best.text + suffix[0]) &&
    !isFiller(suffix[1]) &&
    !/kunden$/.test(suffix[1])
    ? { ...best, text: best.text + suffix[0] }
    : best;
}

/** The product that a label or a heading names. Running text, components and devices name none. */
export function nameOfContext({ place, text }: Context): Name | undefined {
  return place === 'prose' || (place === 'own' && !text.endsWith(':')) ? undefined : productNameIn(text);
}

const productNameIn = remembered((text) => {
  const { component, item } = cuesOf(text);
  return (component && !hasBrand(text)) || item === 'transformer' ? undefined : nameIn(text);
});

export const hasBrand = remembered((text) => text.split(' ').some(isCamelCase));

export function strongNameIn(contexts: readonly Context[]): string | undefined {
  for (const context of contexts) {
    const name = nameOfContext(context);
    if (name?.strength === 'strong') return name.text;
  }
  return undefined;
}

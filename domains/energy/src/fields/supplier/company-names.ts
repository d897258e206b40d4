import { joinLines } from '@artifusion/libs/paragraphs/join-lines';
import type { Word } from '@artifusion/schemas/types.generated';
import { legalFormAt, PLAIN_LEGAL_FORMS, WITH_LEGAL_FORM } from '../../text/legal-forms';
import { anyOf } from '../../text/patterns';
import type { LinePassage, Passage } from '../passage';
import { OF_THE_TRADE, trimmedName, UTILITY } from './company-words';
import { tokensOf, type Token } from './tokens';

/** A company's name where a sheet prints it. */
export interface Mention {
  name: string;
  page: number;
  words: Word[];
  hasLegalForm: boolean;
  /** Nothing but a separator stands before it on its line. */
  standsAlone: boolean;
  /** The plain words before and after it. */
  before: string;
  after: string;
}

/** In words. */
const LONGEST = { name: 8, place: 5, context: 12 };

/** A word this much larger than the name beside it is a logo. */
const LOGO_SIZE = 1.5;

const ARTICLE = /^(?:die|der|den|des|dem|das|ihre[rmns]?|ihr|unsere[rmn]?|deine[rmn]?|eure[rmn]?)$/;
/** They join the parts of a name: "Strom und Gas", "Neustadt a. d. Aisch". */
const JOINER = /^(?:und|&|\+|\/|am|an|im|in|ob|vor|fur|(?:[adiouv]\.){1,2})$/;
/** Words that stand before a name without being part of it. */
const OUTSIDER = anyOf(
  /^(?:ist|sind|von|vom|bei|mit|durch|als|oder|sowie|zur|zum|wir|sie|es|firma|fa\.|copyright)$/,
  /^(?:impressum|kontakt|absender|gruss?en?|(?:verteil)?netzbetreiber\w*|messstellenbetreiber\w*)$/,
  /^(?:herausgeber\w*|lieferant\w*|anbieter\w*|vertragspartner\w*|(?:grund)?versorgers?|kunden\w*)$/,
  /^(?:servicec\w*|team|info\w*|bekannt\w*|anschrift|preis\w+|tarife?|tarif(?:blatt|info)\w*)$/,
  /^(?:\w{0,40}gebiet\w*|gultig|stand|(?:grund|ersatz)versorgung)$/,
);
/** No company is called just "Energie GmbH". */
const GENERIC =
  /^(?:(?:stadt|gemeinde|elektrizitats|uberland)werke?|(?:energie|strom|gas)?(?:versorgungs?|vertriebs?)?(?:gesellschaft)?)$/;
/** As in "die örtliche Beispiel GmbH". */
const ADJECTIVE = /^\p{Ll}+(?:lich|ig|isch|end)en?$/u;
/** What belongs before "Stadtwerke": an abbreviation, an adjective as in "Kieler Stadtwerke", or a public body's kind. */
const QUALIFIER =
  /^(?:\p{Lu}[\p{Lu}\d]{1,4}|\p{Lu}[\p{L}-]+(?:er|che[rs]?|ale|igte|ER|CHE)|Kommunalunternehmen|Zweckverband|Eigenbetrieb)$/u;
/** What follows "Stadtwerke" in the name of a product or a service, or in an address. */
const NO_PLACE = anyOf(
  /strom|gas$|tarif|preis|kunden|service|versorgung|eigenbetrieb|werkleitung/,
  /^(?:app|basis|plus|card|team|seite|sitz|tel|telefon|\w*strass?e|\w+str\.|\w+weg|postfach)\W?$/,
);
const UP_TO_COMPANY = new RegExp(String.raw`^.*\b(?:${PLAIN_LEGAL_FORMS})(?: [·|•]|\.)?(?: |$)`);

const isCapitalised = ({ text }: Token): boolean => /^[„"(]?[\p{L}\d.-]*\p{Lu}/u.test(text);
const isSeparator = ({ text }: Token): boolean => !/\p{L}|^[&+/]$/u.test(text);
const isOutsider = ({ plain }: Token): boolean => ARTICLE.test(plain) || OUTSIDER.test(plain);
/** A point after a few letters abbreviates: "St.", "Gebr.", "OPf.". */
const endsPhrase = ({ text }: Token): boolean =>
  /[^-][,;:!?]$|^[^(]*\)$|[^.]{3}\.$/.test(text) && !/^(?:Gebr|Wwe|Inh|\p{Lu}{2}\p{Ll})\.$/u.test(text);

/** "der" in "Neustadt an der Aisch", "Weil der Stadt" or "Elektrizitätswerk der Gemeinde". */
function isInnerArticle(tokens: Token[], at: number): boolean {
  if (!/^de[rs]$/.test(tokens[at]!.plain) || at === 0) return false;
  if (tokens[at + 1]?.plain === 'stadt' && UTILITY.test(tokens[at - 2]?.plain ?? '')) return true;
  if (UTILITY.test(tokens[at - 1]!.plain)) return /stadt$|gemeinde$|^markt/.test(tokens[at + 1]?.plain ?? '');
  return (
    /^(?:an|ob|vor|in)$/.test(tokens[at - 1]!.plain) &&
    tokens.slice(Math.max(0, at - LONGEST.place), at).some(({ plain }) => UTILITY.test(plain))
  );
}

/** Whether a letterhead's line that ends at `at` is the first half of the name that goes on up to `legalForm`. */
function startsName(tokens: Token[], at: number, legalForm: number): boolean {
  if (at + 1 === legalForm || JOINER.test(tokens[at]!.plain) || JOINER.test(tokens[at + 1]!.plain)) return true;
  const line = tokens.slice(
    tokens.findLastIndex((token, index) => index <= at && token.lineStart !== null),
    at + 1,
  );
  const rest = tokens.slice(at + 1, legalForm);
  if (rest.length === 1 && GENERIC.test(rest[0]!.plain) && !UTILITY.test(rest[0]!.plain)) return true;
  const repeats = rest.some(({ plain }) => UTILITY.test(plain) || line.some((token) => token.plain === plain));
  return (
    !repeats &&
    line.some(({ plain }) => UTILITY.test(plain)) &&
    !line.some(({ text }) => legalFormAt(text) || /\d/.test(text))
  );
}

/** Walks left from the legal form to the first word of the name. */
function startOfName(tokens: Token[], legalForm: number): number {
  let start = legalForm;
  for (let at = legalForm - 1; at >= Math.max(0, legalForm - LONGEST.name); at--) {
    const token = tokens[at]!;
    const next = tokens[at + 1]!;
    const previous = tokens[at - 1];
    if (next.lineStart === 'broken' && !startsName(tokens, at, legalForm)) break;
    if (JOINER.test(token.plain) || isInnerArticle(tokens, at)) continue;
    // "Energie 2000 GmbH", and "Stadtwerke Beispiel, Anstalt des öffentlichen Rechts".
    const isLast = at + 1 === legalForm;
    if (isLast && /^(?:\d+|[–-])$/.test(token.text)) continue;
    const abbreviatesPlace = token.text.endsWith('.') && UTILITY.test(previous?.plain ?? '') && legalForm - at === 2;
    if (endsPhrase(token) && !abbreviatesPlace && !(isLast && token.text.endsWith(','))) break;
    if (!next.lineStart && token.word.size > LOGO_SIZE * next.word.size && !UTILITY.test(token.plain)) break;
    if (
      isSeparator(token) ||
      isOutsider(token) ||
      ADJECTIVE.test(token.text) ||
      (legalFormAt(token.text) && !UTILITY.test(next.plain))
    )
      break;

    // A word in lower case starts a name only where it sounds like one and nothing else could.
    const opensPhrase =
      !previous ||
      token.lineStart === 'broken' ||
      isOutsider(previous) ||
      isSeparator(previous) ||
      endsPhrase(previous);
    if (UTILITY.test(next.plain) && !QUALIFIER.test(token.text) && !opensPhrase && at + 2 < legalForm) break;
    if (isCapitalised(token) || opensPhrase || (isLast && OF_THE_TRADE.test(token.plain))) start = at;
  }
  return start;
}

/** Walks right from "Stadtwerke" to the end of the place's name. */
function endOfPlace(tokens: Token[], utility: number): number {
  let end = utility + 1;
  for (let at = end; at < Math.min(tokens.length, utility + 1 + LONGEST.place) && !endsPhrase(tokens[at - 1]!); at++) {
    const token = tokens[at]!;
    if ((token.lineStart === 'broken' && at > utility + 1) || UTILITY.test(token.plain)) break;
    if (isInnerArticle(tokens, at) || (at > utility + 1 && /^(?:am|an|im|ob|(?:[adiv]\.){1,2})$/.test(token.plain)))
      continue;
    const isLogo = /^\p{Ll}{4}/u.test(tokens[utility]!.text) && /^\p{Ll}{4}/u.test(token.text);
    if (!(isCapitalised(token) || isLogo) || NO_PLACE.test(token.plain) || isOutsider(token)) break;
    end = at + 1;
  }
  return end;
}

/**
 * In an address, the name reaches from one separator to the next, whatever small words it has: "Strom von der Au GmbH".
 * "Gas- und Elektrizitätswerke" starts with a word that is cut short.
 */
function widened(tokens: Token[], start: number, end: number): number {
  let first = start;
  while (
    first > 0 &&
    start - first < LONGEST.place &&
    tokens[first]!.lineStart !== 'broken' &&
    !isSeparator(tokens[first - 1]!)
  )
    first--;
  const lead = tokens.slice(first, start);
  if (lead.length === 0 || start - first === LONGEST.place || lead.some(endsPhrase)) return start;
  if (/^(?:\p{Lu}\p{L}+-,? )+(?:und|u\.)$/u.test(lead.map(({ text }) => text).join(' '))) return first;
  const isBare = !tokens.slice(start, end).some(({ plain }) => OF_THE_TRADE.test(plain));
  const headsAddress = tokens.slice(end, end + LONGEST.name).some(({ text }) => /^\d{5}$/.test(text));
  return isBare && headsAddress && /^(?:energie|strom|gas)$/.test(lead[0]!.plain) ? first : start;
}

function mentionAt(tokens: Token[], start: number, end: number, page: number, hasLegalForm: boolean): Mention {
  const named = tokens.slice(start, end);
  const context = (from: number, to: number): string =>
    tokens
      .slice(Math.max(0, from), to)
      .map(({ plain }) => plain)
      .join(' ');
  const printed = named.map(({ text, lineStart }) => (lineStart ? '\n' : ' ') + text).join('');
  return {
    name: trimmedName(joinLines(printed.trim().split('\n'))),
    page,
    hasLegalForm,
    words: named.map(({ word }) => word),
    standsAlone: named[0]!.lineStart === 'broken' || isSeparator(tokens[start - 1]!),
    // What was said before another company's name is about that company.
    before: context(start - LONGEST.context, start).replace(UP_TO_COMPANY, ''),
    after: context(end, end + LONGEST.context),
  };
}

/** For each token, how many words the legal form has that starts with it, or 0. */
function legalFormLengths(tokens: Token[]): number[] {
  const whole = tokens.map(({ text }) => text).join(' ');
  let offset = 0;
  return tokens.map(({ text }) => {
    const form = legalFormAt(whole, offset);
    offset += text.length + 1;
    return form?.split(' ').length ?? 0;
  });
}

const mayNameCompany = ({ text, plain }: Passage): boolean =>
  /werk|versorgung|schaft|betrieb|zentrale|anstalt|verband|burgerenergie/.test(plain) ||
  WITH_LEGAL_FORM.test(` ${text}`);

/** Names that end in a legal form, and names of utilities that have none. */
export function companiesIn(stack: LinePassage[]): Mention[] {
  if (!stack.some(mayNameCompany)) return [];
  const tokens = tokensOf(stack);
  const mentions: Mention[] = [];
  const taken = new Set<number>();
  const add = (start: number, end: number, hasLegalForm: boolean): void => {
    mentions.push(mentionAt(tokens, widened(tokens, start, end), end, stack[0]!.page, hasLegalForm));
    for (let at = start; at < end; at++) taken.add(at);
  };
  legalFormLengths(tokens).forEach((length, at) => {
    if (length === 0 || taken.has(at)) return;
    const start = startOfName(tokens, at);
    if (start === at && !tokens[at]!.text.includes('-')) return;
    // "Stadtwerke GmbH Musterau" has its place behind the legal form.
    const lacksPlace =
      at > start &&
      GENERIC.test(tokens[at - 1]!.plain) &&
      tokens.slice(start, at - 1).every(({ plain }) => /-$|^und$/.test(plain)) &&
      !tokens[at + length]?.lineStart;
    add(start, lacksPlace ? endOfPlace(tokens, at + length - 1) : at + length, true);
  });
  tokens.forEach(({ plain }, at) => {
    if (taken.has(at) || !UTILITY.test(plain)) return;
    let start = at;
    while (
      start > 0 &&
      tokens[start]!.lineStart !== 'broken' &&
      QUALIFIER.test(tokens[start - 1]!.text) &&
      !isOutsider(tokens[start - 1]!)
    )
      start--;
    const end = endOfPlace(tokens, at);
    if (end - start > 1) add(start, end, false);
  });
  return mentions;
}

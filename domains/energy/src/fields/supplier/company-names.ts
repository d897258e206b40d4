import type { Word } from '@artifusion/schemas/types.generated';
import { joinLines } from '@artifusion/libs/paragraphs/join-lines';
import { plainOf, type Passage } from '../passage';
import { LEGAL_FORM, trimmedName, UTILITY } from './company-words';

/** A company's name where a passage prints it. */
export interface Mention {
  name: string;
  words: Word[];
  hasLegalForm: boolean;
  /** Nothing but a separator stands before it on its line. */
  standsAlone: boolean;
  /** The plain words before and after it. */
  before: string;
  after: string;
}

interface Token {
  word: Word;
  text: string;
  plain: string;
  /** `wrapped`: the line before ran out of room. `broken`: it ended on purpose, as in an address. */
  lineStart: 'wrapped' | 'broken' | null;
}

const LONGEST_NAME = 8;
const CONTEXT_WORDS = 12;
/** A line of running text has at least this many words, and ends within this many ems of its paragraph's edge. */
const FULL_LINE = { words: 4, ems: 14 };

const ARTICLE = /^(?:die|der|den|des|dem|ihre[rmns]?|ihr|unsere[rmn]?|deine[rmn]?|eure[rmn]?)$/;
/** They join the parts of a name: "Strom und Gas", "Neustadt an der Aisch". */
const JOINER = /^(?:und|&|\+|u\.|am|an|im|in|ob|vor|a\.|d\.|a\.d\.|i\.|\/|fur)$/;
/** Words that stand before a name without being part of it. */
const OUTSIDER =
  /^(?:ist|sind|von|vom|bei|mit|durch|als|oder|sowie|zur|zum|wir|sie|es|firma|fa\.|copyright|impressum|kontakt|absender|grußen|grussen|(?:verteil)?netzbetreiber\w*|messstellenbetreiber\w*|herausgeber\w*|lieferant\w*|anbieter\w*|vertragspartner\w*|(?:grund)?versorgers?|preis\w+|tarif\w*|\w*gebiet\w*)$/;
/** As in "die örtliche Beispiel GmbH". */
const ADJECTIVE = /^\p{Ll}+(?:lich|ig|isch|end)en?$/u;
/** What follows "Stadtwerke" in the name of a product or a service. */
const NO_PLACE =
  /strom|gas$|tarif|preis|kunden|service|^(?:app|basis|plus|card|team|seite|tel\w*|\w*stra(?:ß|ss)e|\w+str\.|\w+weg|postfach)$/;

const isCapitalised = ({ text }: Token): boolean => /^[„"(]?[\p{L}\d.-]*\p{Lu}/u.test(text);
const isSeparator = ({ text }: Token): boolean => !/[\p{L}&+/]/u.test(text);
/** A point after one or two letters abbreviates: "St.", "a.". */
const endsPhrase = ({ text }: Token): boolean => /[,;:!?)]$|[^.]{3}\.$/.test(text) && !/^Gebr\.$/.test(text);

function tokensOf({ lines, x1, size }: Passage): Token[] {
  return lines.flatMap((line, at) => {
    const above = lines[at - 1];
    const isFull = above && above.words.length >= FULL_LINE.words && x1 - above.x1 < FULL_LINE.ems * size;
    const isProse = isFull && above.words.some(({ text }) => /^\p{Ll}{2,}$/u.test(text));
    const start = isProse || above?.words.at(-1)?.text.endsWith('-') ? 'wrapped' : 'broken';
    return line.words
      .filter(({ raised }) => !raised)
      .map((word, index): Token => ({
        word,
        text: word.text,
        plain: plainOf(word.text),
        lineStart: index ? null : start,
      }));
  });
}

/** Whether the word belongs before "Stadtwerke": an abbreviation, or an adjective as in "Kieler Stadtwerke". */
const qualifies = ({ text }: Token): boolean => /^(?:\p{Lu}{2,5}|\p{Lu}\p{Ll}+(?:er|sche))$/u.test(text);

/** Walks left from the legal form to the first word of the name. */
function startOfName(tokens: Token[], legalForm: number): number {
  let start = legalForm;
  for (let at = legalForm - 1; at >= Math.max(0, legalForm - LONGEST_NAME); at--) {
    const [token, next, previous] = [tokens[at]!, tokens[at + 1]!, tokens[at - 1]];
    // A name on two lines of a letterhead has little more than its legal form on the second.
    const continues =
      at + 1 === legalForm || (legalForm - at <= 3 && UTILITY.test(token.plain) && !UTILITY.test(next.plain));
    if (next.lineStart === 'broken' && !continues) break;
    const isBracketed = /^\(.+\)$/.test(token.text);
    if (
      isSeparator(token) ||
      (endsPhrase(token) && !isBracketed) ||
      OUTSIDER.test(token.plain) ||
      ADJECTIVE.test(token.text) ||
      LEGAL_FORM.test(token.text)
    )
      break;
    if (UTILITY.test(next.plain) && !qualifies(token) && !JOINER.test(token.plain)) break;
    if (JOINER.test(token.plain)) continue;
    if (ARTICLE.test(token.plain)) {
      if (
        token.plain === 'der' &&
        /^(?:an|ob|vor|in)$/.test(previous?.plain ?? '') &&
        tokens.slice(Math.max(0, at - 4), at).some(({ plain }) => UTILITY.test(plain))
      )
        continue;
      break;
    }
    // A word in lower case starts a name only where nothing else could: after an article or a separator.
    const opensPhrase =
      !previous ||
      token.lineStart === 'broken' ||
      ARTICLE.test(previous.plain) ||
      isSeparator(previous) ||
      previous.text.endsWith(':');
    if (isCapitalised(token) || opensPhrase) start = at;
  }
  return start;
}

/** Past the "& Co. KG" that may follow a legal form. */
function endOfLegalForm(tokens: Token[], at: number): number {
  const rest = tokens.slice(at + 1, at + 5).map(({ text }) => text);
  const tail = /^(?:&|und|u\.|\+) ?Co\.? ?(?:\S+ )??(?:KGaA|KG|[Oo]HG)\b\S*/.exec(rest.join(' '));
  return at + 1 + (tail ? tail[0].split(' ').length : 0);
}

/** Walks right from "Stadtwerke" to the end of the place's name. */
function endOfPlace(tokens: Token[], utility: number): number {
  let end = utility + 1;
  for (let at = end; at < Math.min(tokens.length, utility + 5) && !endsPhrase(tokens[at - 1]!); at++) {
    const token = tokens[at]!;
    if ((token.lineStart === 'broken' && at > utility + 1) || UTILITY.test(token.plain)) break;
    if (at > utility + 1 && /^(?:am|an|der|im|ob|a\.|d\.|a\.d\.)$/.test(token.plain)) continue;
    if (!/^\p{Lu}/u.test(token.text) || NO_PLACE.test(token.plain) || OUTSIDER.test(token.plain)) break;
    end = at + 1;
  }
  return end;
}

function mentionAt(tokens: Token[], start: number, end: number, hasLegalForm: boolean): Mention {
  const named = tokens.slice(start, end);
  const context = (from: number, to: number): string =>
    tokens
      .slice(Math.max(0, from), to)
      .map(({ plain }) => plain)
      .join(' ');
  const printed = named.map(({ text, lineStart }) => (lineStart ? '\n' : ' ') + text).join('');
  return {
    name: trimmedName(joinLines(printed.trim().split('\n'))),
    words: named.map(({ word }) => word),
    hasLegalForm,
    standsAlone: named[0]!.lineStart === 'broken' || isSeparator(tokens[start - 1]!),
    before: context(start - CONTEXT_WORDS, start),
    after: context(end, end + CONTEXT_WORDS),
  };
}

const MAY_NAME_COMPANY =
  /b?h\b|\b(?:ag|eg|se|kg|aor|g?ku|gbr|ohg)\b|\.[gr]\b|werk|versorgung|schaft|betrieb|zentrale|unternehmen/;

/** Names that end in a legal form, and names of utilities that have none. */
export function companiesIn(passage: Passage): Mention[] {
  if (!MAY_NAME_COMPANY.test(passage.plain)) return [];
  const tokens = tokensOf(passage);
  const mentions: Mention[] = [];
  const taken = new Set<Word>();
  tokens.forEach(({ text, word }, at) => {
    if (taken.has(word) || !LEGAL_FORM.test(text)) return;
    const start = startOfName(tokens, at);
    if (start === at && !text.includes('-')) return;
    mentions.push(mentionAt(tokens, start, endOfLegalForm(tokens, at), true));
    for (const named of mentions.at(-1)!.words) taken.add(named);
  });
  tokens.forEach(({ plain, word, lineStart }, at) => {
    if (taken.has(word) || !UTILITY.test(plain)) return;
    const previous = tokens[at - 1];
    const isQualified =
      previous && !lineStart && qualifies(previous) && !ARTICLE.test(previous.plain) && !OUTSIDER.test(previous.plain);
    const [start, end] = [isQualified ? at - 1 : at, endOfPlace(tokens, at)];
    if (end - start > 1) mentions.push(mentionAt(tokens, start, end, false));
  });
  return mentions;
}

import type { Vote } from '../ballot';
import { bodySizeOf, evidenceIn, type Passage } from '../passage';
import { NO_SELLER } from './company-words';

/** A logo stands in this share of the first page. */
const TOP = 0.11;
const LONGEST_LOGO_WORDS = 4;
const TITLE =
  /preis|tarif|versorgung\b.*(?:strom|gas)|(?:grund|ersatz)versorgung|information|bekannt|angebot|gultig|anlage|seite|\bfur\b|\d|[.!?:]$|^(?:strom|(?:erd)?gas)$/;

/** The first short, large line at the top of the sheet that is no title. */
export function logoVotes(passages: Passage[], score: number): Vote[] {
  const logo = passages.find(
    ({ depth, size, plain }) =>
      depth < TOP &&
      size > bodySizeOf(passages) &&
      /\p{L}{3}/u.test(plain) &&
      plain.split(' ').length <= LONGEST_LOGO_WORDS &&
      !TITLE.test(plain) &&
      !NO_SELLER.test(plain),
  );
  return logo ? [{ value: logo.text, score, evidence: () => evidenceIn(logo) }] : [];
}

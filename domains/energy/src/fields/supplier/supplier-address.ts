import { defineExtractor } from '@artifusion/libs/component/component';
import { overlapX } from '@artifusion/libs/geometry/box';
import { plainOf } from '../../text/fold';
import { WITH_LEGAL_FORM } from '../../text/legal-forms';
import { absent, elect, type Vote } from '../ballot';
import { evidenceIn, linePassages, type LinePassage } from '../passage';
import { NO_SELLER, OF_THE_TRADE, trimmedName, UTILITY } from './company-words';
import { logoVotes } from './logo';

const POSTCODE = /(?<![\d.,])\d{5} \p{Lu}\p{Ll}/u;
/** Up to the last article, as in "... ist eine Marke der", or a year, as in "© 2025". */
const LEAD_IN = /^.*(?<!\b(?:an|ob|vor) )\b(?:[Dd]er|[Dd]ie|Ihre|20\d\d) (?!GmbH|Stadt )/;
const LONGEST_NAME = 9;
const SEPARATOR = / ?[·|•] ?| [–—/-] |[,:] |(?<=GmbH|AG|eG|KG)\. /;
/** An address block has at most this many lines above its postcode, none further away than this many ems. */
const BLOCK = { lines: 4, ems: 6.5 };
/** The lines of a block follow each other in reading order, with at most those of two other blocks between them. */
const LOOK_BACK = 12;
const POINTS = { legalForm: 6, utility: 3, logo: 1, convincing: 6 };

/** A letter's recipient has an address too, but seldom a name that sounds like energy. */
const STRANGER = 0.6;

/** The line with the postcode, and then those above it. */
function blockEndingAt(lines: LinePassage[], at: number): LinePassage[] {
  const last = lines[at]!;
  const above = lines
    .slice(Math.max(0, at - LOOK_BACK), at)
    .filter((line) => line.page === last.page && line.y0 <= last.y1 && last.y0 - line.y0 < BLOCK.ems * last.size)
    .filter((line) => overlapX(line, last) > 0 || line.y1 > last.y0);
  return [last, ...above.reverse().slice(0, BLOCK.lines)];
}

function namesOn(line: LinePassage): Vote[] {
  return line.text.split(SEPARATOR).flatMap((part) => {
    const legalForm = WITH_LEGAL_FORM.exec(part);
    const phrase = legalForm ? part.slice(0, legalForm.index + legalForm[0].length) : part;
    const name = trimmedName(phrase.replace(LEAD_IN, ''));
    const plain = plainOf(name);
    const words = plain.split(' ');
    if (words.length < 2 || words.length > LONGEST_NAME || NO_SELLER.test(plain) || /^\W*gmbh|\d{3}/.test(plain))
      return [];
    const points = legalForm
      ? POINTS.legalForm
      : words.slice(0, 2).some((word) => UTILITY.test(word))
        ? POINTS.utility
        : 0;
    const start = Math.max(0, line.text.indexOf(name));
    const score = points * (OF_THE_TRADE.test(plain) ? 1 : STRANGER);
    return [{ value: name, key: plain, score, evidence: () => evidenceIn(line, start, start + name.length) }];
  });
}

/** A line that is no sentence and ends in a legal form. */
const isSignature = ({ text }: LinePassage): boolean =>
  !/ \p{Ll}{4,} |[.:]$|: /u.test(text) && WITH_LEGAL_FORM.test(text);

/** Reads the sheet as a letter: the supplier is whoever heads an address or signs, or else the logo. */
export const supplierAddress = defineExtractor({
  name: 'supplier-address',
  version: '1.0.0',
  domain: 'energy',
  consumes: 'TextDocument',
  fields: ['supplierName'],
  cost: 0.3,
  quality: 0.8,
  run(input) {
    const lines = linePassages(input);
    const blocks = lines.flatMap((line, at) => (POSTCODE.test(line.text) ? blockEndingAt(lines, at) : []));
    const signatures = lines.filter((line) => line === lines[0] || isSignature(line));
    const votes = [...new Set([...blocks, ...signatures])].flatMap(namesOn);
    return elect([...votes, ...logoVotes(lines, input.pages, POINTS.logo)], POINTS.convincing) ?? absent(0.2);
  },
});

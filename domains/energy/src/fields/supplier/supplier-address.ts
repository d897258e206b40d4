import { defineExtractor } from '@artifusion/libs/component/component';
import { overlapX } from '@artifusion/libs/geometry/box';
import { absent, elect, type Vote } from '../ballot';
import { evidenceIn, linePassages, plainOf, type Passage } from '../passage';
import { hasLegalForm, NO_SELLER, OF_THE_TRADE, trimmedName, UTILITY } from './company-words';
import { logoVotes } from './logo';

const POSTCODE = /(?<![\d.,])\d{5} \p{Lu}\p{Ll}/u;
const SEPARATOR = / [·|•–—/-] |[,:] |(?<=GmbH|AG|eG|KG)\. /;
/** An address block has at most this many lines above its postcode, none further away than this many ems. */
const BLOCK = { lines: 4, ems: 6.5 };
/** The lines of a block follow each other in reading order, with at most those of two other blocks between them. */
const LOOK_BACK = 12;
const POINTS = { legalForm: 6, utility: 3, logo: 1, convincing: 6 };

/** A letter's recipient has an address too, but seldom a name that sounds like energy. */
const STRANGER = 0.6;

/** The line with the postcode, and then those above it. */
function blockEndingAt(lines: Passage[], at: number): Passage[] {
  const last = lines[at]!;
  const above = lines
    .slice(Math.max(0, at - LOOK_BACK), at)
    .filter((line) => line.page === last.page && line.y0 <= last.y1 && last.y0 - line.y0 < BLOCK.ems * last.size)
    .filter((line) => overlapX(line, last) > 0 || line.y1 > last.y0);
  return [last, ...above.reverse().slice(0, BLOCK.lines)];
}

function namesOn(line: Passage): Vote[] {
  return line.text.split(SEPARATOR).flatMap((part) => {
    // What follows the last article, for a part such as "... ist eine Marke der Beispiel GmbH".
    const name = trimmedName(
      part
        .replace(/^.*(?<!\b(?:an|ob|vor) )\b(?:[Dd]er|[Dd]ie|Ihre) /, '')
        .replace(/(?<= (?:GmbH|AG|eG|KG)) \p{Ll}.*/u, ''),
    );
    const plain = plainOf(name);
    const words = plain.split(' ');
    if (words.length < 2 || NO_SELLER.test(plain) || /\d{3}/.test(plain)) return [];
    const score = hasLegalForm(name.split(' ').at(-1)!)
      ? POINTS.legalForm
      : UTILITY.test(words[0]!)
        ? POINTS.utility
        : 0;
    const weight = OF_THE_TRADE.test(plain) ? 1 : STRANGER;
    const start = Math.max(0, line.text.indexOf(name));
    return [
      { value: name, key: plain, score: score * weight, evidence: () => evidenceIn(line, start, start + name.length) },
    ];
  });
}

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
    const signatures = lines.filter(
      ({ text, depth }) => depth === lines[0]!.depth || hasLegalForm(text.slice(text.lastIndexOf(' ') + 1)),
    );
    const votes = [...new Set([...blocks, ...signatures])].flatMap(namesOn);
    return elect([...votes, ...logoVotes(lines, input.pages, POINTS.logo)], POINTS.convincing) ?? absent(0.2);
  },
});

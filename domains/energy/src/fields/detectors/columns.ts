import { defineDetector } from '@artifusion/libs/component/component';
import { boundsOf, overlapX, overlapY } from '@artifusion/libs/geometry/box';
import type { Box } from '@artifusion/schemas/types.generated';
import { AMOUNT, linePassages, type LinePassage } from '../passage';

/** A line of running text has several words, and in German some of them in lower case. An address has none. */
const PROSE = { words: 4, lowerCaseShare: 0.2 };
/** A right column has this many lines that start at one edge, give or take some ems, and have text to their left. */
const COLUMN = { lines: 3, ems: 0.7 };
/** An offer's basic price stands within this many ems above or below its price per kWh. */
const OFFER_EMS = 9;
/** Comparing all pairs of more lines than this would be slow, and a page of three dense columns has no more. */
const MOST_LINES = 250;

const SENTENCE_END = /\p{L}{3}[.!?](?: |$)/u;
const PER_KWH = /(?:arbeits|verbrauchs|energie)preis\b|\d,\d+ ?(?:ct|cent)/;
const BASIC = /grund(?:preis|gebuhr)\b|servicepauschale/;

const LOWER_CASE_WORD = /^\p{Ll}{2,}[.,-]?$/u;

function isProse({ text, wordCount }: LinePassage): boolean {
  if (wordCount < PROSE.words) return false;
  const words = text.split(' ');
  const lowerCase = words.filter((word) => LOWER_CASE_WORD.test(word));
  return (
    !AMOUNT.test(words[0]!) && words.length >= PROSE.words && lowerCase.length >= PROSE.lowerCaseShare * words.length
  );
}

const standSideBySide = (left: Box, right: Box): boolean => left.x1 <= right.x0 && overlapY(left, right) > 0;

function hasTextColumns(page: LinePassage[]): boolean {
  const prose = page.filter(isProse).slice(0, MOST_LINES);
  const rights = prose.filter((right) => prose.some((left) => standSideBySide(left, right)));
  return rights.some((first) => {
    const isInColumn = ({ x0, size }: LinePassage): boolean => Math.abs(x0 - first.x0) < COLUMN.ems * size;
    // Wordy cells of a table end in no full stop. A second sentence stands in for a line.
    const sentences = page.filter((line) => isInColumn(line) && SENTENCE_END.test(line.text)).length;
    return sentences > 0 && rights.filter(isInColumn).length >= (sentences > 1 ? COLUMN.lines - 1 : COLUMN.lines);
  });
}

/** Cards repeat the names of both prices, one above the other. A table with a column per product names them once. */
function hasOfferColumns(page: LinePassage[]): boolean {
  const naming = (pattern: RegExp): LinePassage[] =>
    page.filter(({ plain }) => pattern.test(plain)).slice(0, MOST_LINES);
  const basics = naming(BASIC);
  if (basics.length < 2) return false;
  const amounts = naming(AMOUNT);
  const offers = naming(PER_KWH).flatMap((perKwh) => {
    // An amount with no name beside it heads a card only in large type, or above a basic price with its own amount.
    const isFigure = !/preis/.test(perKwh.plain);
    const basic = basics.find(
      (name) =>
        (!isFigure || perKwh.size > name.size || AMOUNT.test(name.plain)) &&
        overlapX(name, perKwh) > 0 &&
        -overlapY(name, perKwh) < OFFER_EMS * name.size,
    );
    const isPriced = (name: Box): boolean =>
      amounts.some((amount) => amount.x1 > name.x0 && -overlapY(amount, name) < 2 * amount.size);
    return basic && isPriced(basic) && isPriced(perKwh) ? [boundsOf([perKwh, basic])] : [];
  });
  return offers.some((left) => offers.some((right) => standSideBySide(left, right)));
}

export const columnsDetector = defineDetector({
  name: 'columns',
  version: '1.0.0',
  domain: 'energy',
  consumes: 'TextDocument',
  features: ['IS_COLUMN_SEPARATED'],
  cost: 0.2,
  quality: 0.92,
  run(input) {
    const pages = input.pages.map((): LinePassage[] => []);
    for (const line of linePassages(input)) pages[line.page - 1]?.push(line);
    return { value: pages.some((page) => hasTextColumns(page) || hasOfferColumns(page)) };
  },
});

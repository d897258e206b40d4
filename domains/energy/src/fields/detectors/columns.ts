import { defineDetector } from '@artifusion/libs/component/component';
import { boundsOf, overlapX, overlapY } from '@artifusion/libs/geometry/box';
import type { Box } from '@artifusion/schemas/types.generated';
import { paragraphPassages, type Passage } from '../passage';

/** Running text wraps, has several words to a line, and in German many of them in lower case. Addresses do not. */
const PROSE = { lines: 2, wordsPerLine: 3, lowerCaseShare: 0.25 };
/** Columns share at least this many lines in all. Fewer are two cells of a table. */
const FEWEST_SHARED_LINES = 3;
/** An offer's basic price stands within this many ems above or below its price per kWh. */
const OFFER_EMS = 12;
/** More blocks than this on a page are not a layout but a list, and comparing all pairs would be slow. */
const MOST_BLOCKS = 60;

const PER_KWH = /(?:arbeits|verbrauchs|energie)preis|(?:ct|cent) ?(?:\/|pro|je) ?kwh/;
const BASIC = /grund(?:preis|gebuhr)|servicepauschale/;

function isProse({ lines, text, role }: Passage): boolean {
  const words = text.split(' ');
  return (
    role !== 'heading' &&
    lines.length >= PROSE.lines &&
    words.length >= PROSE.wordsPerLine * lines.length &&
    /\p{L}{2}[.!?](?: |$)/u.test(text) &&
    words.filter((word) => /^\p{Ll}{2,}[.,]?$/u.test(word)).length >= PROSE.lowerCaseShare * words.length
  );
}

const standSideBySide = (left: Box, right: Box): boolean => left.x1 <= right.x0 && overlapY(left, right) > 0;

function hasTextColumns(page: Passage[]): boolean {
  const prose = page.filter(isProse).slice(0, MOST_BLOCKS);
  const shared = prose.flatMap((left) =>
    prose
      .filter((right) => standSideBySide(left, right))
      .flatMap((right) => right.lines.filter((line) => overlapY(left, line) > 0)),
  );
  return new Set(shared).size >= FEWEST_SHARED_LINES;
}

/** Cards repeat the names of both prices, one above the other. A table with a column per product names them once. */
function hasOfferColumns(page: Passage[]): boolean {
  const naming = (pattern: RegExp): Passage[] =>
    page.filter((passage) => pattern.test(passage.plain) && !isProse(passage)).slice(0, MOST_BLOCKS);
  const basics = naming(BASIC);
  const offers = naming(PER_KWH).flatMap((perKwh) => {
    const basic = basics.find((name) => overlapX(name, perKwh) > 0 && -overlapY(name, perKwh) < OFFER_EMS * name.size);
    return basic ? [boundsOf([perKwh, basic])] : [];
  });
  return offers.some((left) => offers.some((right) => standSideBySide(left, right)));
}

export const columnsDetector = defineDetector({
  name: 'columns',
  version: '1.0.0',
  domain: 'energy',
  consumes: 'Paragraph',
  features: ['IS_COLUMN_SEPARATED'],
  cost: 0.2,
  quality: 0.92,
  run(input) {
    const pages = input.pages.map((): Passage[] => []);
    for (const passage of paragraphPassages(input)) pages[passage.page - 1]?.push(passage);
    return { value: pages.some((page) => hasTextColumns(page) || hasOfferColumns(page)) };
  },
});

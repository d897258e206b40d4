import { defineExtractor } from '@artifusion/libs/component/component';
import { AMOUNT, linePassages } from '../passage';
import { EXAMPLE, groupsIn, groupsOf } from './group-words';

/** A price stands on a line of few words. A longer line with an amount is running text. */
const PRICE_LINE_WORDS = 6;
/** Type below this share of the prices' size is small print. */
const SMALL_PRINT = 0.8;

/** Takes every group that is printed above or among the prices on their first page, whatever the sentence says. */
export const groupPosition = defineExtractor({
  name: 'group-position',
  version: '1.0.0',
  domain: 'energy',
  consumes: 'TextDocument',
  fields: ['customerGroups'],
  cost: 0.2,
  quality: 0.85,
  run(input) {
    const lines = linePassages(input);
    const amounts = lines.filter(({ plain }) => AMOUNT.test(plain));
    const prices = amounts.filter(({ page, wordCount }) => page === amounts[0]!.page && wordCount <= PRICE_LINE_WORDS);
    const [first = amounts[0], last = amounts[0]] = [prices[0], prices.at(-1)];
    const mentions = lines.filter(({ plain }) => !EXAMPLE.test(plain)).flatMap(groupsIn);
    const placed = mentions.filter(
      ({ passage: { depth, size } }) =>
        !first || !last || depth <= first.depth || (depth <= last.depth && size >= SMALL_PRINT * first.size),
    );
    const count = (found: typeof mentions): number => new Set(found.map(({ group }) => group)).size;
    return groupsOf(placed, count(placed) === count(mentions) ? 0.93 : 0.6);
  },
});

import type { Evidence } from '@artifusion/schemas/types.generated';
import { isLocal, type Context, type Passage } from '../prices/mention';
import { areVariants } from '../prices/reading/billed';
import { amountsAgree, rowOf, type Price } from '../prices/reading/price';
import { agreeOn, contradict, WHO } from '../prices/reading/scopes';
import { categoryOf, type Category } from './categories';
import { byName, parallelMark, sharedTestOf } from './markers';
import type { Name } from './names';
import { partitionOf, type Partition } from './partition';
import { titleNameOf } from './title';

/** An offer with prices of its own. */
export interface Product {
  name?: Name;
  evidence?: Evidence;
  category: Category;
  /** Its commodity and basic prices. */
  prices: Price[];
}

const isCommodity = ({ kind }: Price): boolean => kind === 'commodity';
const contextsOf = (prices: readonly Price[]): Context[] => [
  ...new Set(prices.filter(isCommodity).flatMap(({ contexts }) => contexts)),
];

function withoutRepeats(prices: readonly Price[]): Price[] {
  const repeats = (price: Price, first: Price): boolean =>
    first.kind === 'basic' &&
    WHO.every((facet) => agreeOn(facet, price.scope, first.scope)) &&
    amountsAgree(price, first) &&
    !areVariants(price, first);
  return prices.filter(
    (price, at) => isCommodity(price) || !prices.slice(0, at).some((first) => repeats(price, first)),
  );
}

/** Its name is the title's, or failing that one that labels all its prices. */
function onlyProduct(prices: readonly Price[], lead: readonly Passage[], passages: readonly Passage[]): Product {
  const commodities = prices.filter(isCommodity);
  const isShared = sharedTestOf(commodities.map((price) => [price]));
  const label = byName(
    ({ strength }, context) => strength === 'strong' && isLocal(context) && !context.cues.band && isShared(context),
  );
  const mark = commodities[0] && label(commodities[0]);
  const { name, evidence } = titleNameOf(lead, passages) ?? { name: mark?.name, evidence: mark?.context?.evidence };
  const category = categoryOf({ name: name?.text, contexts: contextsOf(prices), lead, passages, isOnlyProduct: true });
  return { name, evidence, category, prices: withoutRepeats(prices) };
}

/** A basic price goes with the offer whose mark it bears, or else with the commodity price in its row. */
function ownerOf(price: Price, { marker, groups }: Partition): Price[] | undefined {
  const isMate = (other: Price): boolean => rowOf(other) === rowOf(price) && !contradict(other.scope, price.scope, WHO);
  return (
    groups.find(([first]) => first && marker(first)?.key === marker(price)?.key) ??
    groups.find((group) => group.some(isMate))
  );
}

export function productsOf(
  billed: readonly Price[],
  lead: readonly Passage[],
  passages: readonly Passage[],
): Product[] {
  const prices = billed.filter(({ kind }) => kind !== 'metering');
  const partition = partitionOf(prices.filter(isCommodity), passages);
  if (!partition) return [onlyProduct(prices, lead, passages)];

  const isShared = sharedTestOf(partition.groups);
  const particularTo = (own: readonly Price[]): Context[] => contextsOf(own).filter((context) => !isShared(context));
  const labels = particularTo(prices);
  const commonLead = lead.filter(({ lines }) => !labels.some(({ text }) => lines.some((line) => text.includes(line))));
  const owners = prices.map((price) => ownerOf(price, partition));
  const marks = partition.groups.map(([first]) => (first && partition.marker(first)) ?? { key: '' });
  return partition.groups.map((group, at) => {
    const { name, context } = (marks[at]?.name ? marks[at] : group[0] && parallelMark(group[0], marks, isShared)) ?? {};
    const category = categoryOf({
      name: name?.text,
      contexts: particularTo(group),
      lead: commonLead,
      passages,
      isOnlyProduct: false,
    });
    return {
      name,
      evidence: context?.evidence,
      category,
      prices: withoutRepeats(prices.filter((_, index) => owners[index] === group)),
    };
  });
}

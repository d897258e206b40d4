import type { Evidence } from '@artifusion/schemas/types.generated';
import { contextOf, isLocal, type Context, type Passage } from '../prices/mention';
import { areVariants } from '../prices/reading/billed';
import { isCommodity } from '../prices/reading/figures';
import { amountsAgree, rowKeyOf, type Price } from '../prices/reading/price';
import { agreeOn, contradict, WHO } from '../prices/reading/scopes';
import { cuesOf } from '../prices/wording/cues';
import { categoryOf, type Category } from './categories';
import { byName, parallelMark, sharedTestOf } from './markers';
import { hasBrand, nameIn, type Name } from './names';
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
  const isMate = (other: Price): boolean =>
    rowKeyOf(other) === rowKeyOf(price) && !contradict(other.scope, price.scope, WHO);
  return (
    groups.find(([first]) => first && marker(first)?.key === marker(price)?.key) ??
    groups.find((group) => group.some(isMate))
  );
}

const withFamily = (name: Name, family: string | undefined): Name =>
  family && !name.text.includes(' ') && !hasBrand(name.text) ? { ...name, text: `${family} ${name.text}` } : name;

/** A sentence right under an offer's last price that says whom it is for. */
function remarkAfter(prices: readonly Price[], passages: readonly Passage[]): Context[] {
  const last = prices.at(-1)?.figures.at(-1)?.mention.evidence;
  const next = passages.find(
    ({ evidence: { page, box } }) => page === last?.page && (box[1] ?? 0) >= (last.box[3] ?? 0),
  );
  return next && /^(?:Dieser Tarif|Der Tarif|Dieses (?:Produkt|Angebot)|Gilt|Nur für|Voraussetzung)\b/.test(next.text)
    ? [contextOf(next.text, 'prose', next)]
    : [];
}

/** Where the table says only "Strom" and "Erdgas", the title may name both. */
function nameForEnergy(energy: string | undefined, lead: readonly Passage[]): Name | undefined {
  const names = lead.flatMap(({ text, prose }) => (prose ? [] : text.split(/ (?:und|&) /).map(nameIn)));
  return names.find(
    (name) => name && hasBrand(name.text) && cuesOf(name.text).energy === energy && energy !== undefined,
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
  // "Natur" under the title "TalStrom" is "TalStrom Natur" where the sheet says so of any of its offers.
  const title = titleNameOf(commonLead, passages)?.name.text;
  const marks = partition.groups.map(([first]) => (first && partition.marker(first)) ?? { key: '' });
  const family = marks.some(({ name }) => passages.some(({ text }) => text.includes(`${title} ${name?.text}`)))
    ? title
    : undefined;
  return partition.groups.map((group, at) => {
    const { name: printed, context } =
      (marks[at]?.name ? marks[at] : group[0] && parallelMark(group[0], marks, isShared)) ?? {};
    const name = printed ? withFamily(printed, family) : nameForEnergy(marks[at]?.key, lead);
    const own = withoutRepeats(prices.filter((_, index) => owners[index] === group));
    const sharesRow = prices.some(
      (other) => !own.includes(other) && own.some((price) => rowKeyOf(price) === rowKeyOf(other)),
    );
    const category = categoryOf({
      name: name?.text,
      contexts: [...particularTo(group), ...(sharesRow ? [] : remarkAfter(own, passages))],
      lead: commonLead,
      passages,
      isOnlyProduct: false,
    });
    return {
      name,
      evidence: context?.evidence,
      category,
      prices: own,
    };
  });
}

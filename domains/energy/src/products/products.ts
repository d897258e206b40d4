import { perInput } from '@artifusion/libs/component/per-input';
import type { Evidence } from '@artifusion/schemas/types.generated';
import { nearest, type Context, type Passage } from '../prices/mention';
import { amountsAgree, areVariants, printedOf } from '../prices/reading/billed';
import type { Price } from '../prices/reading/pairs';
import { agreeOn, contradict, WHO } from '../prices/reading/scopes';
import { categoryOf, type Category } from './categories';
import { nameOfContext, type Name } from './names';
import { companyTestOf, titleNameOf } from './title';

/** An offer with prices of its own. */
export interface Product {
  name?: string;
  strength?: Name['strength'];
  evidence?: Evidence;
  category: Category;
  prices: Price[];
}

/** What sets a price's offer apart from the sheet's others. */
interface Mark {
  key: string;
  name?: Name;
  evidence?: Evidence;
}

type Marker = (price: Price) => Mark | undefined;

const mostProminentFirst = (price: Price): Context[] => printedOf(price).sort((a, b) => b.prominence - a.prominence);

function byName(accepts: (name: Name, context: Context) => boolean, contextsOf = printedOf): Marker {
  return perInput((price) => {
    for (const context of contextsOf(price)) {
      const name = nameOfContext(context);
      if (name && accepts(name, context)) return { key: name.text.toLowerCase(), name, evidence: context.evidence };
    }
    return undefined;
  });
}

/** "Wärmepumpe" can serve as a name beside other offers. "Grundversorgung" is none. */
const byCategory: Marker = (price) => {
  const context = printedOf(price).find(({ cues }) => cues.appliance ?? cues.contract);
  const key = context?.cues.appliance ?? context?.cues.contract;
  const name = context && nameOfContext(context);
  const isName =
    name && (context.cues.appliance ?? (name.strength !== 'generic' && context.text.includes(`${name.text} (`)));
  return (
    key && {
      key: isName && name.strength !== 'generic' ? name.text : key,
      name: isName ? name : undefined,
      evidence: context?.evidence,
    }
  );
};

const byEnergy: Marker = (price) => {
  const key = nearest(printedOf(price), 'energy');
  return key && { key };
};

const clash = (a: Price, b: Price): boolean => a !== b && WHO.every((facet) => agreeOn(facet, a.scope, b.scope));

/** Also where one is for all groups, and the other for one of them. */
const overlap = (a: Price, b: Price): boolean =>
  a !== b &&
  !contradict(a.scope, b.scope, ['group']) &&
  clash(a, { ...b, scope: { ...b.scope, group: a.scope.group } });

function groupedBy(marker: Marker, prices: readonly Price[]): Price[][] {
  const groups = new Map<string | undefined, Price[]>();
  for (const price of prices) groups.set(marker(price)?.key, [...(groups.get(marker(price)?.key) ?? []), price]);
  return [...groups.values()];
}

const clashesIn = (groups: readonly Price[][]): number =>
  groups.flatMap((group) => group.filter((a) => group.some((b) => overlap(a, b)))).length;

const STAGING = /bestabrechnung|bestpreis|günstigste|stufe|staffel|\bzone/i;

/** Names that go with consumption bands, each with another, are those of one offer's stages. */
function areStages(groups: readonly Price[][], haveBrands: boolean, ofOneOffer: boolean): boolean {
  const scopes = groups.map((group) => group[0]?.scope ?? {});
  const hasOneBand = (group: Price[], at: number): boolean =>
    group.every(({ scope }) => scope.band && agreeOn('band', scope, scopes[at] ?? {}));
  const bands = scopes.map(({ band }) => band ?? {});
  const isChained = bands.some(
    ({ from = 0, rest }) => rest ?? bands.some(({ to = -2 }) => from === to || from === to + 1),
  );
  const differInBandAlone =
    new Set(bands.map((band) => JSON.stringify(band))).size === bands.length &&
    new Set(scopes.map(({ group }) => group)).size === 1;
  return ((isChained && ofOneOffer) || !haveBrands) && groups.every(hasOneBand) && differInBandAlone;
}

/** The day price and the night price are one offer, whatever each is called. */
const areRates = (groups: readonly Price[][]): boolean =>
  ['peak', 'off-peak'].every((rate) => groups.some((group) => group.every(({ scope }) => scope.rate === rate)));

/** Whether a label or heading stands over all of the groups, and so tells none of them apart. */
function sharedTestOf(groups: readonly Price[][]): (context: Pick<Context, 'text'>) => boolean {
  const texts = groups.map((group) => new Set(group.flatMap(({ contexts }) => contexts.map(({ text }) => text))));
  return ({ text }) => texts.every((own) => own.has(text));
}

/** Brand names part offers wherever they stand. Plainer words do so only where rows would otherwise clash. */
function markerFor(commodities: readonly Price[], passages: readonly Passage[]): Marker | undefined {
  if (commodities.length < 2) return undefined;
  const isShared = sharedTestOf(commodities.map((price) => [price]));
  const names = [...new Set(commodities.flatMap(printedOf).map(nameOfContext))].flatMap((name) =>
    name && name.strength !== 'generic' ? name.text : [],
  );
  // "Tal Grün" beside "Tal Fix" is of one family.
  const hasSiblings = ({ text: own, strength }: Name): boolean =>
    strength === 'weak' &&
    /^\p{L}{3,} /u.test(own) &&
    names.some((other) => other !== own && other.startsWith(`${own.split(' ')[0]} `));
  const brandNames = new Map<string, boolean>();
  const isBrand = (name: Name): boolean => {
    if (!brandNames.has(name.text))
      brandNames.set(
        name.text,
        (name.strength === 'strong' || hasSiblings(name)) && !companyTestOf(passages)(name.text),
      );
    return brandNames.get(name.text) === true;
  };
  const brands = byName(isBrand);
  const outerBrands = byName((name, context) => isBrand(name) && !context.cues.band && context.place !== 'row');
  const ownBrands = byName((name, context) => isBrand(name) && !isShared(context));
  const uses: Marker = (price) => {
    const [brand, use] = [ownBrands(price), byCategory(price)];
    return brand ?? (use && (use.name ? use : { ...brands(price), key: use.key })) ?? brands(price);
  };
  const words = byName(
    (name, context) => !isShared(context) && name.strength !== 'generic' && !context.cues.kind,
    mostProminentFirst,
  );
  const anyWords: Marker = (price) => ownBrands(price) ?? words(price) ?? uses(price);

  const goods = byName(
    (name, context) =>
      !isShared(context) && !context.cues.kind && !context.cues.band && /strom|gas|tarif/i.test(name.text),
    mostProminentFirst,
  );
  const anyGoods: Marker = (price) => ownBrands(price) ?? words(price) ?? goods(price) ?? uses(price);
  const isSharedOffer = (context: Context): boolean =>
    isShared(context) && (nameOfContext(context)?.strength === 'strong' || context.cues.contract === 'basic-supply');
  const ofOneOffer =
    commodities.flatMap(printedOf).some(isSharedOffer) || passages.some(({ text }) => STAGING.test(text));
  const options = [brands, outerBrands, uses, anyWords, byEnergy, anyGoods].flatMap((marker) => {
    const groups = groupedBy(marker, commodities);
    const clashes = clashesIn(groups);
    const isNeeded = clashes < clashesIn([[...commodities]]);
    const isEvident = marker !== anyWords && marker !== anyGoods && groups.every(([price]) => price && marker(price));
    return groups.length > 1 &&
      !areStages(
        groups,
        groups.every(([price]) => price && marker(price)?.name?.strength === 'strong'),
        ofOneOffer,
      ) &&
      !areRates(groups) &&
      (isNeeded || isEvident)
      ? { marker, clashes }
      : [];
  });
  return options.sort((a, b) => a.clashes - b.clashes)[0]?.marker;
}

const withoutRepeats = (prices: readonly Price[]): Price[] =>
  prices.filter(
    (price, at) =>
      !prices
        .slice(0, at)
        .some(
          (first) =>
            price.kind === 'basic' &&
            first.kind === 'basic' &&
            clash(price, first) &&
            amountsAgree(price, first) &&
            !areVariants(price, first),
        ),
  );

export function productsOf(
  prices: readonly Price[],
  lead: readonly Passage[],
  passages: readonly Passage[],
): Product[] {
  const commodities = prices.filter(({ kind }) => kind === 'commodity');
  const marker = markerFor(commodities, passages);
  const contextsOf = (own: readonly Price[]): Context[] => {
    const all = own.filter(({ kind }) => kind === 'commodity').map(({ contexts }) => contexts);
    return [...new Set(all.flat())];
  };
  if (!marker) {
    const title =
      titleNameOf(lead, passages) ??
      commodities
        .slice(0, 1)
        .map(
          byName(
            (name, context) =>
              name.strength === 'strong' &&
              context.place !== 'heading' &&
              !context.cues.band &&
              commodities.every(({ contexts }) => contexts.some(({ text }) => text === context.text)),
          ),
        )
        .map((mark) => mark?.name && { ...mark.name, evidence: mark.evidence })[0];
    const category = categoryOf({
      name: title?.text,
      contexts: contextsOf(prices),
      lead,
      passages,
      isOnlyProduct: true,
    });
    return [
      {
        name: title?.text,
        strength: title?.strength,
        evidence: title?.evidence,
        category,
        prices: withoutRepeats(prices),
      },
    ];
  }

  const groups = groupedBy(marker, commodities);
  const ownerOf = (price: Price): Price[] | undefined => {
    const key = marker(price)?.key;
    const named = groups.find(([first]) => first && marker(first)?.key === key);
    if (named || price.kind === 'commodity') return named;
    const mate = commodities.find(
      (other) =>
        other.figures[0]?.mention.row === price.figures[0]?.mention.row && !contradict(other.scope, price.scope, WHO),
    );
    return groups.find((group) => mate && group.includes(mate));
  };
  const isShared = sharedTestOf(groups);
  const particular = contextsOf(commodities).filter((context) => !isShared(context));
  const commonLead = lead.filter(
    ({ lines }) => !particular.some(({ text }) => lines.some((line) => text.includes(line))),
  );
  return groups.map((group) => {
    const own = withoutRepeats(prices.filter((price) => ownerOf(price) === group));
    const { name, evidence } = (group[0] && marker(group[0])) ?? {};
    const category = categoryOf({
      name: name?.text,
      contexts: contextsOf(own).filter((context) => !isShared(context)),
      lead: commonLead,
      passages,
      isOnlyProduct: false,
    });
    return { name: name?.text, strength: name?.strength, evidence, category, prices: own };
  });
}

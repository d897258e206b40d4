import { perInput } from '@artifusion/libs/component/per-input';
import { isLocal, nearest, type Context, type Passage } from '../prices/mention';
import type { Price } from '../prices/reading/price';
import { remembered } from '../text/remembered';
import { companyTestOf } from './companies';
import { hasBrand, nameOfContext, type Name } from './names';

/** What sets a price's offer apart from the sheet's others. */
export interface Mark {
  key: string;
  name?: Name;
  /** The label or heading that bears the mark. */
  context?: Context;
}

export type Marker = (price: Price) => Mark | undefined;

const mostProminentFirst = perInput(({ printed }: Price) => printed.toSorted((a, b) => b.prominence - a.prominence));

export function byName(
  accepts: (name: Name, context: Context, price: Price) => boolean,
  contextsOf = ({ printed }: Price): Context[] => printed,
): Marker {
  return perInput((price) => {
    for (const context of contextsOf(price)) {
      const name = nameOfContext(context);
      if (name && accepts(name, context, price)) return { key: name.text.toLowerCase(), name, context };
    }
    return undefined;
  });
}

/** "Wärmepumpe" can serve as a name beside other offers. "Grundversorgung" is none, but "Talblick (Grundversorgung)" is. */
const byCategory: Marker = (price) => {
  const context = price.printed.find(({ cues }) => cues.appliance ?? cues.contract);
  const key = context?.cues.appliance ?? context?.cues.contract;
  if (!context || !key) return undefined;
  const { text, cues } = context;
  const name = nameOfContext(context);
  if (name && name.strength !== 'generic' && (cues.appliance ?? text.includes(`${name.text} (`)))
    return { key: name.text, name, context };
  return { key, name: cues.appliance && name, context };
};

const byEnergy: Marker = (price) => {
  const key = nearest(price.printed, 'energy');
  return key && { key };
};

/** Whether a label or heading stands over all of the groups, and so tells none of them apart. */
export function sharedTestOf(groups: readonly Price[][]): (context: Context) => boolean {
  const bears = (group: readonly Price[], text: string): boolean =>
    group.some(({ contexts }) => contexts.some((context) => context.text === text));
  const isShared = remembered((text) => groups.every((group) => bears(group, text)));
  return ({ text }) => isShared(text);
}

/** "Normaltarif" beside a meter or a rate, and "Heiztarif II" beside a band, name a variant. */
function namesVariant({ text }: Name, context: Context, price: Price): boolean {
  if (hasBrand(text)) return false;
  const { meter, rate, band } = context.cues;
  if (!text.includes(' ') && (meter ?? rate ?? band)) return true;
  return (
    /tarif|stufe|zone/i.test(text) && isLocal(context) && nearest(price.contexts.filter(isLocal), 'band') !== undefined
  );
}

/** A label that is a short name and nothing else: it says nothing of meters, groups, bands or dates, and has no adjective. */
function isPlainName({ text: name, strength }: Name, { text, cues }: Context): boolean {
  const describes =
    cues.meter ??
    cues.rate ??
    cues.timeOfDay ??
    cues.band ??
    cues.group ??
    cues.age ??
    cues.since ??
    cues.until ??
    cues.tax ??
    cues.item;
  return (
    strength !== 'generic' &&
    !describes &&
    !cues.breakdown &&
    text.includes(name) &&
    /^\p{Lu}(?!\S+e[mnrs]? )\S+(?: \S+)?$/u.test(name) &&
    text.length < name.length + 5
  );
}

/** The name of an offer that its marker left without one: it is printed in the place and the type of another offer's. */
export function parallelMark(
  price: Price,
  marks: readonly Mark[],
  isShared: (context: Context) => boolean,
): Mark | undefined {
  const models = marks.flatMap(({ name, context }) => (name && context ? context : []));
  const isParallel = ({ place, prominence }: Context): boolean =>
    models.some((model) => model.place === place && model.prominence === prominence);
  return byName(
    (name, context) => name.strength !== 'generic' && isParallel(context) && !isShared(context) && !context.cues.kind,
  )(price);
}

/** "Tal Grün" beside "Tal Fix" is of one family, and so as good as a brand. */
function brandTestOf(prices: readonly Price[], passages: readonly Passage[]): (name: Name) => boolean {
  const found = new Set<Name | undefined>();
  for (const { printed } of prices) for (const context of printed) found.add(nameOfContext(context));
  const names = [...found].filter((name): name is Name => name !== undefined && name.strength !== 'generic');
  const hasSiblings = ({ text }: Name): boolean =>
    /^\p{L}{3,} /u.test(text) &&
    names.some((other) => other.text !== text && other.text.startsWith(`${text.split(' ')[0]} `));
  const brands = new Set(
    names
      .filter((name) => (name.strength === 'strong' || hasSiblings(name)) && !companyTestOf(passages)(name.text))
      .map(({ text }) => text),
  );
  return ({ text }) => brands.has(text);
}

/** Ways to part the prices. `evident` ones count wherever they apply, the others only where rows would otherwise clash. */
export function markersFor(
  prices: readonly Price[],
  passages: readonly Passage[],
): { marker: Marker; evident: boolean }[] {
  const isShared = sharedTestOf(prices.map((price) => [price]));
  const isBrand = brandTestOf(prices, passages);
  const brandsWhere = (holds: (context: Context) => boolean): Marker =>
    byName((name, context, price) => isBrand(name) && holds(context) && !namesVariant(name, context, price));
  const labelsWhere = (holds: (name: Name, context: Context) => boolean): Marker =>
    byName((name, context) => !isShared(context) && !context.cues.kind && holds(name, context), mostProminentFirst);

  const brands = brandsWhere(() => true);
  const outerBrands = brandsWhere(({ cues, place }) => !cues.band && place !== 'row');
  const ownBrands = brandsWhere((context) => !isShared(context));
  const words = labelsWhere(({ strength }) => strength !== 'generic');
  const goods = labelsWhere(({ text }, { cues }) => !cues.band && /strom|gas|tarif/i.test(text));
  const plainNames = labelsWhere(isPlainName);
  const uses: Marker = (price) => {
    const use = byCategory(price);
    return ownBrands(price) ?? (use && !use.name ? { ...brands(price), key: use.key } : use) ?? brands(price);
  };
  return [
    ...[brands, outerBrands, uses].map((marker) => ({ marker, evident: true })),
    { marker: (price) => ownBrands(price) ?? words(price) ?? uses(price), evident: false },
    { marker: plainNames, evident: true },
    { marker: byEnergy, evident: true },
    { marker: (price) => ownBrands(price) ?? words(price) ?? goods(price) ?? uses(price), evident: false },
  ];
}

import { perInput } from '@artifusion/libs/component/per-input';
import type { Row } from '@artifusion/schemas/values/value';
import type { Product } from '../../products/products';
import type { Band } from '../wording/bands';
import type { Group, Item, Kind, Meter } from '../wording/vocabulary';
import { isCommodity } from './figures';
import { limitsOf } from './limits';
import { hoursOf, type Statement } from './off-peak';
import { rowKeyOf, type Price } from './price';
import { agreeOn, contradict } from './scopes';

export interface PriceRow {
  kind: Kind;
  row: Row;
  price: Price;
}

export interface Terms {
  products: readonly Product[];
  offerLimit: Band | undefined;
  offPeak: readonly Statement[];
}

/** The ordinary price beside an off-peak price is the peak price, unless another price is called that. */
function rateOf(price: Price, siblings: readonly Price[]): string {
  // One row or column may serve both meters. Its "HT" is then the single rate where no "NT" stands beside it.
  const hasNightBeside = siblings.some(
    (other) => other.scope.rate === 'off-peak' && other.scope.meter === price.scope.meter,
  );
  const isSingleRate =
    price.scope.meter === 'single-rate' && (!price.scope.rate || (price.scope.rate === 'peak' && !hasNightBeside));
  if (isSingleRate) return 'single';
  if (price.scope.rate) return price.scope.rate;
  const beside = siblings.filter(
    (other) => other.kind === 'commodity' && !contradict(other.scope, price.scope, ['group', 'meter', 'band']),
  );
  const has = (rate: string): boolean => beside.some(({ scope }) => scope.rate === rate);
  const leftToDualRate = !price.scope.meter && beside.some(({ scope }) => !scope.rate && scope.meter === 'dual-rate');
  return has('off-peak') && !has('peak') && !leftToDualRate ? 'peak' : 'single';
}

/** A basic price that names no meter is for that of the commodity prices which it is printed with. */
function meterOf(price: Price, siblings: readonly Price[]): Meter {
  if (price.scope.meter) return price.scope.meter;
  const rivals = siblings.filter(
    (other) => other.kind === 'basic' && !contradict(other.scope, price.scope, ['group', 'band']),
  );
  if (rivals.some(({ scope }) => scope.meter === 'dual-rate')) return 'single-rate';
  if (rivals.some(({ scope }) => scope.meter === 'single-rate')) return 'dual-rate';
  const texts = new Set(price.contexts.map(({ text }) => text));
  const commodities = siblings.filter(isCommodity);
  const kinships = commodities.map((commodity) => kinshipOf(commodity, price, texts, siblings));
  const mate = commodities[kinships.indexOf(Math.max(...kinships))];
  return mate?.scope.rate || mate?.scope.meter === 'dual-rate' ? 'dual-rate' : 'single-rate';
}

/** Counts the labels that two prices share. Among equals, the one printed just before counts most. */
function kinshipOf(commodity: Price, basic: Price, texts: ReadonlySet<string>, order: readonly Price[]): number {
  const shared = new Set(commodity.contexts.map(({ text }) => text).filter((text) => texts.has(text))).size;
  const distance = (order.indexOf(basic) - order.indexOf(commodity)) * (order[0]?.kind === 'basic' ? -1 : 1);
  return shared + Number(rowKeyOf(commodity) === rowKeyOf(basic)) + (distance > 0 ? 1 / (distance + 1) : 0);
}

/** The meter of each basic price, where the product is priced for both kinds. */
const metersOf = perInput((siblings: readonly Price[]): Map<Price, Meter> | undefined => {
  const basics = siblings.filter(({ kind }) => kind === 'basic');
  if (basics.length < 2) return undefined;
  const meters = new Map(basics.map((price) => [price, meterOf(price, siblings)]));
  return new Set(meters.values()).size > 1 ? meters : undefined;
});

/** A row that gives only a band goes on from the smart meter above it. */
function itemOf(price: Price, prices: readonly Price[]): Item {
  const { item, band, meter } = price.scope;
  const above = prices.slice(0, prices.indexOf(price)).findLast(({ scope }) => scope.item)?.scope.item;
  return item ?? (band && above === 'smart-meter' ? above : meter ? 'conventional-meter' : 'other');
}

/** A group counts only where one product is priced for both. A product that is meant for one says so by its name. */
function groupOf({ scope }: Price, siblings: readonly Price[]): Group | null {
  return scope.group && siblings.some((other) => contradict(other.scope, scope, ['group'])) ? scope.group : null;
}

export function priceRowsOf(prices: readonly Price[], { products, offerLimit, offPeak }: Terms): PriceRow[] {
  return prices.map((price): PriceRow => {
    const { kind, scope } = price;
    const per = scope.per ?? 'year';
    const net = price.net?.value ?? null;
    const gross = price.gross?.value ?? null;
    if (kind === 'metering') return { kind, price, row: { net, gross, per, item: itemOf(price, prices) } };

    const owner = products.find((each) => each.prices.includes(price));
    const siblings = owner?.prices ?? [price];
    const bands = siblings
      .filter(
        (other) =>
          !contradict(other.scope, scope, ['group', 'meter']) &&
          (other.kind === kind || !scope.item) &&
          agreeOn('item', other.scope, scope),
      )
      .map((other) => other.scope.band)
      .filter((band) => band !== undefined);
    const product = (products.length > 1 ? owner?.name?.text : null) ?? null;
    const customerGroup = groupOf(price, siblings);
    const { fromKwh, toKwh } = limitsOf(scope.band, bands, offerLimit);
    if (kind === 'basic') {
      const meter = metersOf(siblings)?.get(price) ?? null;
      return { kind, price, row: { net, gross, per, meter, product, customerGroup, fromKwh, toKwh } };
    }
    const rate = rateOf(price, siblings);
    const hours = rate === 'off-peak' ? hoursOf(price, owner?.name?.text, offPeak, prices) : null;
    return { kind, price, row: { net, gross, rate, hours, product, customerGroup, fromKwh, toKwh } };
  });
}

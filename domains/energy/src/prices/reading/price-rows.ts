import type { Row } from '@artifusion/schemas/values/value';
import type { Product } from '../../products/products';

import type { Band } from '../wording/bands';
import type { Group, Item, Kind, Meter } from '../wording/vocabulary';

import { limitsOf } from './limits';
import { hoursOf, type Statement } from './off-peak';
import { rowOf, type Price } from './price';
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

const amountsOf = ({ net, gross }: Price): Row => ({ net: net?.value ?? null, gross: gross?.value ?? null });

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
  const [mate] = siblings
    .filter(({ kind }) => kind === 'commodity')
    .sort((a, b) => kinshipOf(b, price, siblings) - kinshipOf(a, price, siblings));
  return mate?.scope.rate || mate?.scope.meter === 'dual-rate' ? 'dual-rate' : 'single-rate';
}

/** Counts the labels that two prices share. Among equals, the one printed just before counts most. */
function kinshipOf(commodity: Price, basic: Price, order: readonly Price[]): number {
  const texts = new Set(basic.contexts.map(({ text }) => text));
  const shared = new Set(commodity.contexts.map(({ text }) => text).filter((text) => texts.has(text))).size;
  const distance = (order.indexOf(basic) - order.indexOf(commodity)) * (order[0]?.kind === 'basic' ? -1 : 1);
  return shared + Number(rowOf(commodity) === rowOf(basic)) + (distance > 0 ? 1 / (distance + 1) : 0);
}

/** A row that gives only a band goes on from the smart meter above it. */
function itemOf(price: Price, prices: readonly Price[]): Item {
  const { item, band, meter } = price.scope;
  const above = prices.slice(0, prices.indexOf(price)).findLast(({ scope }) => scope.item)?.scope.item;
  return item ?? (band && above === 'smart-meter' ? above : meter ? 'conventional-meter' : 'other');
}

/** A group counts only where one product is priced for both. A product that is meant for one says so by its name. */
function groupOf({ scope }: Price, siblings: readonly Price[]): Group | null {
  return new Set(siblings.flatMap((other) => other.scope.group ?? [])).size > 1 ? (scope.group ?? null) : null;
}

export function priceRowsOf(prices: readonly Price[], { products, offerLimit, offPeak }: Terms): PriceRow[] {
  const productOf = (price: Price): Product | undefined => products.find((product) => product.prices.includes(price));
  return prices.map((price): PriceRow => {
    const { kind, scope } = price;
    const per = scope.per ?? 'year';
    if (kind === 'metering')
      return {
        kind,
        price,
        row: { ...amountsOf(price), per, item: itemOf(price, prices) },
      };

    const product = productOf(price);
    const siblings = product?.prices ?? [price];
    const bands = siblings
      .filter(
        (other) =>
          !contradict(other.scope, scope, ['group', 'meter']) &&
          (other.kind === kind || !scope.item) &&
          agreeOn('item', other.scope, scope),
      )
      .flatMap((other) => other.scope.band ?? []);
    const shared = {
      product: (products.length > 1 ? product?.name?.text : null) ?? null,
      customerGroup: groupOf(price, siblings),
      ...limitsOf(scope.band, bands, offerLimit),
    };
    if (kind === 'commodity') {
      const rate = rateOf(price, siblings);
      return {
        kind,
        price,
        row: {
          ...amountsOf(price),
          rate,
          hours: rate === 'off-peak' ? hoursOf(price, product?.name?.text, offPeak, prices) : null,
          ...shared,
        },
      };
    }
    const meters = new Set(siblings.filter((other) => other.kind === 'basic').map((other) => meterOf(other, siblings)));
    return {
      kind,
      price,
      row: { ...amountsOf(price), per, meter: meters.size > 1 ? meterOf(price, siblings) : null, ...shared },
    };
  });
}

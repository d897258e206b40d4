import type { Row } from '@artifusion/schemas/values/value';
import type { Product } from '../../products/products';
import type { Band } from '../wording/bands';
import type { Group, Kind, Meter } from '../wording/vocabulary';
import { limitsOf } from './limits';
import { hoursOf, type Statement } from './off-peak';
import type { Price } from './pairs';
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
  if (price.scope.rate) return price.scope.rate;
  if (price.scope.meter === 'single-rate') return 'single';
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
  const at = siblings.indexOf(price);
  const leads = siblings[0]?.kind === 'basic';
  const run = leads ? siblings.slice(at + 1) : siblings.slice(0, at).reverse();
  const start = run.findIndex(({ kind }) => kind === 'commodity');
  const mates = run
    .slice(start, start + 2)
    .filter(({ kind }, index) => kind === 'commodity' && (index === 0 || !run[start]?.scope.meter));
  return mates[0]?.scope.rate || mates[0]?.scope.meter === 'dual-rate' ? 'dual-rate' : 'single-rate';
}

/** A group counts only where the sheet prices both.  */
function groupsOf(products: readonly Product[]): (product: Product | undefined, price: Price) => Group | null {
  const hasBoth = (prices: readonly Price[]): boolean =>
    new Set(prices.flatMap(({ scope }) => scope.group ?? [])).size > 1;
  const divided = products.filter(({ prices }) => hasBoth(prices));
  const counting = divided.length === 0 && hasBoth(products.flatMap(({ prices }) => prices)) ? products : divided;
  return (product, { scope }) => (product && counting.includes(product) ? (scope.group ?? null) : null);
}

export function priceRowsOf(prices: readonly Price[], { products, offerLimit, offPeak }: Terms): PriceRow[] {
  const groupOf = groupsOf(products);
  const productOf = (price: Price): Product | undefined => products.find((product) => product.prices.includes(price));
  return prices.map((price): PriceRow => {
    const { kind, scope } = price;
    const per = scope.per ?? 'year';
    if (kind === 'metering')
      return {
        kind,
        price,
        row: { ...amountsOf(price), per, item: scope.item ?? (scope.meter ? 'conventional-meter' : 'other') },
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
      product: (products.length > 1 ? product?.name : null) ?? null,
      customerGroup: groupOf(product, price),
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
          hours: rate === 'off-peak' ? hoursOf(price, product?.name, offPeak, prices) : null,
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

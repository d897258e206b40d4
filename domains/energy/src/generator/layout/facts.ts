import { monthsAfter, type Price } from '../content/edition';
import { isGeneral, type Product, type Tax } from '../content/offer';
import type { Sheet } from './sheet';
import { german, numericDate } from './wording';

export type Dimension = 'product' | 'group' | 'meter' | 'band' | 'item' | 'period' | 'tax';

/** One printed amount, with its name in every dimension: empty in those in which it has none. */
export interface Fact {
  names: Record<Dimension, string>;
  item: Price['item'];
  tax: Tax;
  amount: string;
}

export function productHeading({ wording }: Sheet, product: Product): string {
  if (product.category === 'special-contract') return product.name ?? '';
  return `${product.name}\n${isGeneral(product.category) ? '' : 'für '}${wording.purpose(product)}`;
}

export function factsOf(sheet: Sheet): Fact[] {
  const { offer, edition, wording, dice } = sheet;
  const [previous, current] = dice.pick([
    ['bisher', 'neu'],
    ['alter Preis', 'neuer Preis'],
    [`bis ${numericDate(monthsAfter(edition.validFrom, 0, 0))}`, `ab ${numericDate(edition.validFrom)}`],
  ]);
  const periods = offer.showsPreviousPrices ? (['previous', 'current'] as const) : (['current'] as const);
  const stage = dice.pick(['', '', 'Stufe', 'Preisstufe']);
  return edition.prices.flatMap((price) => {
    const { product, group, meter, band, item } = price;
    const stageName = stage && band ? `${stage} ${product.bands.indexOf(band) + 1}\n` : '';
    const names = {
      product: offer.products.length > 1 ? productHeading(sheet, product) : '',
      group: group ? wording.group[group] : '',
      meter: meter ? wording.meter[meter] : '',
      band: band ? stageName + wording.band(band) : '',
      item: wording.item[item],
    };
    return periods.flatMap((period) =>
      offer.taxes.map((tax) => ({
        names: { ...names, period: periods.length > 1 ? { previous, current }[period] : '', tax: wording.tax[tax] },
        item,
        tax,
        amount: german(price[period][tax]),
      })),
    );
  });
}

export const namesIn = (fact: Fact, dimensions: readonly Dimension[]): string[] =>
  dimensions.map((dimension) => fact.names[dimension]);

export const keyIn = (fact: Fact, dimensions: readonly Dimension[]): string => namesIn(fact, dimensions).join('|');

/** The names on one line. */
export const captionIn = (fact: Fact, dimensions: readonly Dimension[], separator = ', '): string =>
  namesIn(fact, dimensions).filter(Boolean).join(separator).replaceAll('\n', ' – ');

/** The facts that share their names in the dimensions, in order of first appearance. */
export function splitBy(facts: Fact[], dimensions: readonly Dimension[]): Fact[][] {
  const parts = new Map<string, Fact[]>();
  for (const fact of facts) {
    const key = keyIn(fact, dimensions);
    parts.set(key, [...(parts.get(key) ?? []), fact]);
  }
  return [...parts.values()];
}

/** Those of the dimensions in which some fact has a name. */
export const usedIn = (facts: Fact[], dimensions: readonly Dimension[]): Dimension[] =>
  dimensions.filter((dimension) => facts.some(({ names }) => names[dimension]));

import { grouped } from '@artifusion/libs/lists/lists';
import { monthsAfter, type Amounts, type Price } from '../content/edition';
import { isGeneral, type Product, type Tax } from '../content/offer';
import type { PrintedItem, Sheet } from './sheet';
import { german, numericDate } from './wording';

export type Dimension = 'product' | 'group' | 'meter' | 'band' | 'item' | 'period' | 'tax';

/** One printed amount, with its name in every dimension: empty in those in which it has none. */
export interface Fact {
  names: Record<Dimension, string>;
  item: PrintedItem;
  /** Null for a step on the way from the net to the gross amount. */
  tax: Tax | null;
  amount: string;
}

function productHeading({ wording }: Sheet, product: Product): string {
  if (product.category === 'special-contract') return product.name ?? '';
  return `${product.name}\n${isGeneral(product.category) ? '' : 'für '}${wording.purpose(product)}`;
}

/** What a table may print of a price besides its net and gross amounts. */
export type Addition = 'none' | 'vat' | 'without-energy-tax' | 'monthly';

const ENERGY_TAXES = { electricity: ['Stromsteuer', 2.05], gas: ['Energiesteuer', 0.55] } as const;

type Figure = Pick<Fact, 'tax' | 'amount'> & { name: string };

function figuresOf(
  { offer, wording }: Sheet,
  { item, product }: Price,
  amounts: Amounts,
  addition: Addition,
): Figure[] {
  const figures: Figure[] = offer.taxes.map((tax) => ({ tax, name: wording.tax[tax], amount: amounts[tax] }));
  const step = (name: string, amount: number): Figure => ({
    tax: null,
    name,
    amount: amount.toFixed(amounts.net.split('.')[1]!.length),
  });
  if (addition === 'vat') figures.splice(1, 0, step('Umsatzsteuer', Number(amounts.gross) - Number(amounts.net)));
  if (addition === 'without-energy-tax' && item !== 'basic') {
    const [name, cents] = ENERGY_TAXES[product.energy];
    figures.unshift(step(`netto ohne\n${name}`, Number(amounts.net) - cents));
  }
  return figures;
}

export function factsOf(sheet: Sheet, addition: Addition): Fact[] {
  const { offer, edition, wording, dice } = sheet;
  const [previous, current] = dice.pick([
    ['bisher', 'neu'],
    ['alter Preis', 'neuer Preis'],
    [`bis ${numericDate(monthsAfter(edition.validFrom, 0, 0))}`, `ab ${numericDate(edition.validFrom)}`],
  ]);
  const periods = offer.showsPreviousPrices ? (['previous', 'current'] as const) : (['current'] as const);
  const stage = dice.pick(['', '', 'Stufe', 'Preisstufe', 'Mengenzone']);
  const hours = offer.offPeak && dice.chance(0.25) ? `, ${offer.offPeak.join('–')} Uhr` : '';
  return edition.prices.flatMap((price) => {
    const { product, group, meter, band, item } = price;
    const stageName = stage && band ? `${stage} ${product.bands.indexOf(band) + 1}\n` : '';
    const variant = {
      product: offer.products.length > 1 ? productHeading(sheet, product) : '',
      group: group ? wording.group[group] : '',
      meter: meter ? wording.meter[meter] : '',
      band: band ? stageName + wording.band(band) : '',
    };
    const factsFor = (printed: PrintedItem, itemName: string, divisor: number): Fact[] =>
      periods.flatMap((period) =>
        figuresOf(sheet, price, price[period], addition).map(({ tax, name, amount }) => ({
          names: {
            ...variant,
            item: itemName,
            period: periods.length > 1 ? { previous, current }[period] : '',
            tax: name,
          },
          item: printed,
          tax,
          amount: german(divisor === 1 ? amount : (Number(amount) / divisor).toFixed(2)),
        })),
      );
    const facts = factsFor(item, wording.item[item] + (item === 'off-peak' ? hours : ''), 1);
    return addition === 'monthly' && item === 'basic' ? [...facts, ...factsFor('monthly', 'umgerechnet', 12)] : facts;
  });
}

const namesIn = (fact: Fact, dimensions: readonly Dimension[]): string[] =>
  dimensions.map((dimension) => fact.names[dimension]);

export const keyIn = (fact: Fact, dimensions: readonly Dimension[]): string => namesIn(fact, dimensions).join('|');

/** The names on one line. */
export const captionIn = (fact: Fact, dimensions: readonly Dimension[]): string =>
  namesIn(fact, dimensions).filter(Boolean).join(', ').replaceAll('\n', ' – ');

/** The facts that share their names in the dimensions, in order of first appearance. */
export function splitBy(facts: Fact[], dimensions: readonly Dimension[]): Fact[][] {
  return grouped(facts, (fact) => keyIn(fact, dimensions));
}

/** Those of the dimensions in which some fact has a name. */
export const usedIn = (facts: Fact[], dimensions: readonly Dimension[]): Dimension[] =>
  dimensions.filter((dimension) => facts.some(({ names }) => names[dimension]));

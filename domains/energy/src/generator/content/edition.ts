import type { Dice } from '../dice';
import { isGeneral, type Band, type Meter, type Offer, type Product, type Tax } from './offer';

/** Decimal text, as in a label. */
export type Amounts = Record<Tax, string>;

export interface Price {
  product: Product;
  /** Each of these three is null where the product's prices do not differ in it. */
  group: 'household' | 'business' | null;
  band: Band | null;
  meter: Meter | null;
  item: 'single' | 'peak' | 'off-peak' | 'basic';
  current: Amounts;
  previous: Amounts;
}

export interface MeteringPrice {
  item: 'conventional-meter' | 'modern-meter' | 'smart-meter' | 'transformer' | 'switching';
  current: Amounts;
}

/** An offer's dates and amounts at one time. */
export interface Edition {
  validFrom: Date;
  vatPercent: number;
  prices: Price[];
  /** Per year. Empty where the basic price covers metering. */
  metering: MeteringPrice[];
}

export const monthsAfter = (date: Date, months: number, day = 1): Date =>
  new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months, day));

export function amountsOf(net: number, vatPercent: number, netDecimals = 2): Amounts {
  const printed = net.toFixed(netDecimals);
  return { net: printed, gross: (Math.round(Number(printed) * (100 + vatPercent)) / 100).toFixed(2) };
}

function variantsOf(offer: Offer, product: Product): Omit<Price, 'current' | 'previous'>[] {
  const groups = offer.pricesGroupsApart ? (['household', 'business'] as const) : [null];
  return groups.flatMap((group) =>
    (product.bands.length ? product.bands : [null]).flatMap((band) =>
      product.meters.flatMap((meter) => {
        const items = meter === 'dual-rate' ? (['peak', 'off-peak', 'basic'] as const) : (['single', 'basic'] as const);
        return items.map((item) => ({ product, group, band, meter: product.meters.length > 1 ? meter : null, item }));
      }),
    ),
  );
}

function inventPrices(offer: Offer, dice: Dice, vatPercent: number, netDecimals: number): Price[] {
  return offer.products.flatMap((product) => {
    const [low, high] = product.energy === 'gas' ? [9, 14] : isGeneral(product.category) ? [25, 37] : [19, 26];
    const perKwh = dice.between(low * 1000, high * 1000) / 1000;
    const perYear = dice.between(600, 1500) / 10;
    const bandStep = dice.between(30, 90) / 100;
    const change = dice.pick([-1, 1]) * (dice.between(30, 120) / 1000);
    return variantsOf(offer, product).map((variant) => {
      const step = variant.band ? product.bands.indexOf(variant.band) : 0;
      const markup = variant.group === 'business' ? 1.04 : 1;
      const isBasic = variant.item === 'basic';
      const net = isBasic
        ? (perYear + step * 42 + (variant.meter === 'dual-rate' ? 23.4 : 0)) / (offer.per === 'month' ? 12 : 1)
        : perKwh * { single: 1, peak: 1.03, 'off-peak': 0.84, basic: 0 }[variant.item] - step * bandStep;
      const at = (factor: number): Amounts => amountsOf(net * markup * factor, vatPercent, isBasic ? 2 : netDecimals);
      return { ...variant, current: at(1), previous: at(1 + change) };
    });
  });
}

const METERING_EUROS = {
  'conventional-meter': [9, 15],
  'modern-meter': [16, 22],
  'smart-meter': [25, 85],
  transformer: [24, 45],
  switching: [10, 24],
} as const;

/** `habits` rolls what every edition of the sheet has in common, `dice` what is new in this one. */
export function inventEdition(offer: Offer, number: number, habits: Dice, dice: Dice): Edition {
  const sellsGas = offer.products.some(({ energy }) => energy === 'gas');
  // Gas bore a reduced VAT rate until March 2024, which one rate per sheet could not show.
  const firstMonth = sellsGas ? habits.between(39, 60) : habits.between(0, 60);
  const month = (habits.chance(0.5) ? Math.ceil(firstMonth / 12) * 12 : firstMonth) + number * habits.pick([3, 6, 12]);
  const vatPercent = 19;
  const items = Object.keys(METERING_EUROS) as MeteringPrice['item'][];
  const billed = habits.chance(0.3) && !sellsGas ? habits.some(items, habits.between(2, 5)) : [];
  return {
    validFrom: new Date(Date.UTC(2021, month, 1)),
    vatPercent,
    prices: inventPrices(offer, dice, vatPercent, habits.pick([2, 2, 3])),
    metering: items
      .filter((item) => billed.includes(item))
      .map((item) => {
        const [low, high] = METERING_EUROS[item];
        return { item, current: amountsOf(dice.between(low * 100, high * 100) / 100, vatPercent) };
      }),
  };
}

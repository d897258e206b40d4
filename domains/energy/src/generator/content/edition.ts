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
  /** The consumption or the meter size that it is for. */
  detail?: string;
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
        const isWaived = (item: string): boolean =>
          item === 'basic' && product.waivesTopBasicPrice && band === product.bands.at(-1);
        return items
          .filter((item) => !isWaived(item))
          .map((item) => ({ product, group, band, meter: product.meters.length > 1 ? meter : null, item }));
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

const GAS_METERS = ['G 4 bis G 6', 'G 10 bis G 25', 'G 40 bis G 100'];
const SMART_METERS = ['bis 10.000 kWh', '10.001 bis 20.000 kWh', '20.001 bis 50.000 kWh'];

function inventMetering(offer: Offer, vatPercent: number, habits: Dice, dice: Dice): MeteringPrice[] {
  const priced = (item: MeteringPrice['item'], details: (string | undefined)[]): MeteringPrice[] => {
    const [low, high] = METERING_EUROS[item];
    const euros = dice.between(low * 100, high * 100) / 100;
    return details.map((detail, step) => ({ item, detail, current: amountsOf(euros * (1 + 1.2 * step), vatPercent) }));
  };
  if (offer.products.some(({ energy }) => energy === 'gas'))
    return habits.chance(0.12) ? priced('conventional-meter', GAS_METERS) : [];
  const items = Object.keys(METERING_EUROS) as MeteringPrice['item'][];
  const billed = habits.chance(0.3) ? habits.some(items, habits.between(2, 5)) : [];
  return items
    .filter((item) => billed.includes(item))
    .flatMap((item) => priced(item, item === 'smart-meter' && habits.chance(0.5) ? SMART_METERS : [undefined]));
}

/** Gas bore a reduced rate of VAT from October 2022 to March 2024. These are months since January 2021. */
const REDUCED_VAT = { from: 21, until: 39, percent: 7 };

/** `habits` rolls what every edition of the sheet has in common, `dice` what is new in this one. */
export function inventEdition(offer: Offer, number: number, habits: Dice, dice: Dice): Edition {
  const energies = new Set(offer.products.map(({ energy }) => energy));
  // A sheet has one rate, so one for both energies dates from after the reduction.
  const firstMonth = habits.between(energies.size > 1 ? REDUCED_VAT.until : 0, 60);
  const month = (habits.chance(0.5) ? Math.ceil(firstMonth / 12) * 12 : firstMonth) + number * habits.pick([3, 6, 12]);
  const isReduced = energies.has('gas') && month >= REDUCED_VAT.from && month < REDUCED_VAT.until;
  const vatPercent = isReduced ? REDUCED_VAT.percent : 19;
  return {
    validFrom: new Date(Date.UTC(2021, month, 1)),
    vatPercent,
    prices: inventPrices(offer, dice, vatPercent, habits.pick([2, 2, 3])),
    metering: inventMetering(offer, vatPercent, habits, dice),
  };
}

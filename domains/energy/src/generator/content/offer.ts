import type { Dice } from '../dice';
import { inventSupplier, type Supplier } from './supplier';

export type Energy = 'electricity' | 'gas';
export type Group = 'household' | 'business' | 'agriculture';
export type Meter = 'single-rate' | 'dual-rate';
export type Tax = 'net' | 'gross';
export type Category =
  'basic-supply' | 'substitute-supply' | 'special-contract' | 'heat-pump' | 'storage-heating' | 'e-mobility';

export interface Band {
  fromKwh: number;
  /** Null for an open top band. */
  toKwh: number | null;
}

export interface Product {
  name: string | null;
  energy: Energy;
  category: Category;
  meters: Meter[];
  /** Empty where the prices do not depend on consumption. */
  bands: Band[];
  /** The top band has a price per kWh only. */
  waivesTopBasicPrice: boolean;
}

/** What a supplier sells, and which of its prices it prints. All editions of a sheet share it. */
export interface Offer {
  supplier: Supplier;
  products: Product[];
  /** Whom the sheet says it is for. */
  audience: Group[];
  pricesGroupsApart: boolean;
  /** The most that a customer may use in a year, where the sheet says so. */
  limitKwh: number | null;
  taxes: Tax[];
  per: 'year' | 'month';
  /** The hours at which the daily off-peak window opens and closes, where it is printed. */
  offPeak: [number, number] | null;
  showsPreviousPrices: boolean;
}

const NAME_ENDINGS: Record<Category, string[]> = {
  'basic-supply': ['Basis', 'Klassik', 'Standard'],
  'substitute-supply': ['Ersatz'],
  'special-contract': ['Fix 12', 'Fix 24', 'Natur', 'Online', 'Plus', 'Komfort', 'Regio', 'Flex', 'Treue', 'Direkt'],
  'heat-pump': ['Wärmepumpe', 'Therm', 'WP'],
  'storage-heating': ['Nachtspeicher', 'Speicher', 'Nacht'],
  'e-mobility': ['Mobil', 'Drive', 'Ladestrom'],
};

function inventBands(dice: Dice, energy: Energy): Band[] {
  const steps =
    energy === 'gas' ? [2000, 4000, 8000, 15_000, 30_000, 50_000, 150_000] : [500, 1500, 2500, 4000, 6000, 10_000];
  const limits = dice.some(steps, dice.between(1, energy === 'gas' ? 3 : 2)).sort((a, b) => a - b);
  const top = dice.pick([null, null, energy === 'gas' ? 300_000 : 50_000]);
  return [...limits, top].map((toKwh, at) => ({ fromKwh: at ? limits[at - 1]! + 1 : 0, toKwh }));
}

function inventRange(dice: Dice): [Energy, Category][] {
  const energy = dice.pick(['electricity', 'electricity', 'gas']);
  const special = dice.some(['heat-pump', 'storage-heating', 'e-mobility'], dice.between(2, 3));
  const all = (...categories: Category[]): [Energy, Category][] => categories.map((category) => [energy, category]);
  if (dice.chance(0.62)) {
    if (dice.chance(0.25)) return [['electricity', special[0]!]];
    return all(
      dice.pick(['basic-supply', 'basic-supply', 'special-contract', 'special-contract', 'substitute-supply']),
    );
  }
  return dice.pick<[Energy, Category][]>([
    all('basic-supply', 'special-contract'),
    all('special-contract', 'special-contract'),
    all(dice.pick(['basic-supply', 'special-contract']), 'special-contract', 'special-contract'),
    special.map((category) => ['electricity', category]),
    [
      ['electricity', 'special-contract'],
      ['gas', 'special-contract'],
    ],
  ]);
}

function inventMeters(dice: Dice, energy: Energy, category: Category, offersDualRate: boolean): Meter[] {
  if (category === 'storage-heating') return ['dual-rate'];
  if (energy === 'gas' || !offersDualRate) return ['single-rate'];
  return dice.chance(0.75) ? ['single-rate', 'dual-rate'] : ['dual-rate'];
}

function inventProducts(dice: Dice, { stem }: Supplier): Product[] {
  const range = inventRange(dice);
  const [joint, gasWord] = [dice.pick(['', ' ']), dice.pick(['Gas', 'Erdgas'])];
  const prefix = dice.pick([stem, stem, stem, 'Mein', 'Heimat']);
  const isNamed = range.length > 1 || (range[0]![1] !== 'substitute-supply' && dice.chance(0.65));
  const offersDualRate = dice.chance(range.length > 1 ? 0.2 : 0.45);
  const isStaggered = { gas: dice.chance(0.7), electricity: !offersDualRate && dice.chance(0.25) };
  const firstEnding = dice.between(0, 9);
  return range.map(([energy, category], at) => {
    const endings = NAME_ENDINGS[category];
    const name = `${prefix}${joint}${energy === 'gas' ? gasWord : 'Strom'} ${endings[(firstEnding + at) % endings.length]}`;
    const meters = inventMeters(dice, energy, category, offersDualRate);
    const bands = isStaggered[energy] && isGeneral(category) ? inventBands(dice, energy) : [];
    return {
      name: isNamed ? name : null,
      energy,
      category,
      meters,
      bands,
      waivesTopBasicPrice: bands.length > 2 && dice.chance(0.2),
    };
  });
}

/** For any use, and not for one kind of appliance. */
export const isGeneral = (category: Category): boolean => /supply|contract/.test(category);

export function inventOffer(dice: Dice): Offer {
  const supplier = inventSupplier(dice);
  const products = inventProducts(dice, supplier);
  const first = products[0]!;
  const audience = dice.pick<Group[]>([
    [],
    [],
    ['household'],
    ['household'],
    ['business'],
    ['household', 'business'],
    ['household', 'business'],
    ['household', 'business', 'agriculture'],
    ['household', 'business', 'agriculture'],
  ]);
  const isFlat = products.every(({ bands }) => bands.length === 0);
  return {
    supplier,
    products,
    audience,
    pricesGroupsApart:
      audience.length > 1 && products.length === 1 && isFlat && isGeneral(first.category) && dice.chance(0.7),
    limitKwh: isFlat && dice.chance(0.15) ? dice.pick([10_000, 30_000, 50_000]) : null,
    taxes: dice.chance(0.18)
      ? [audience.join() === 'business' || dice.chance(0.2) ? 'net' : 'gross']
      : dice.pick<Tax[]>([
          ['net', 'gross'],
          ['net', 'gross'],
          ['gross', 'net'],
        ]),
    per: dice.pick(['year', 'year', 'month']),
    offPeak: dice.pick<Offer['offPeak']>([[22, 6], [22, 6], [21, 6], [23, 5], null]),
    showsPreviousPrices: dice.chance(0.15),
  };
}

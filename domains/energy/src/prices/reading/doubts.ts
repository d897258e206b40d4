import { perInput } from '@artifusion/libs/component/per-input';
import { nameOfContext } from '../../products/names';
import type { Product } from '../../products/products';
import type { Context } from '../mention';
import type { Kind } from '../wording/vocabulary';
import type { Figure } from './figures';
import { isInProse, isNamed, isPaired, type Price } from './price';
import type { PriceRow } from './price-rows';
import { vatBetween } from './vat';

/** The confidence that remains of a reading without doubt, and the share of it that each doubt leaves. */
const CERTAIN = 0.97;
const LEAVES = {
  /** Two rows for the same customer and time: something that tells them apart was missed. */
  twinRows: 0.35,
  /** A plausible amount in a price table that became no row. */
  unexplained: 0.6,
  /** A plausible commodity price that a word beside it made out to be something else. */
  dismissed: 0.8,
  /** A name of the products' family stands over the prices and became no product. */
  idleName: 0.5,
  halfPaired: 0.45,
  vatMisfit: 0.5,
  /** Without a second amount nothing confirms the digits or the tax. */
  unconfirmed: 0.9,
  implausible: 0.5,
  bandGap: 0.6,
  /** The running text limits the offer's consumption, which the title and the table do not. */
  unappliedLimit: 0.7,
  loneRate: 0.75,
  /** A year is assumed where no period is printed. */
  noPeriod: 0.75,
  unnamed: 0.7,
  inProse: 0.85,
  /** No commodity price was found, so the sheet was not understood. */
  noPrices: 0.1,
  /** A product without a basic price is rare. */
  noBasicPrice: 0.6,
  scanned: 0.92,
};
/** What suppliers have charged since 2010, in ct/kWh, euros a month and euros a year. */
const USUAL = { commodity: [3.5, 90], month: [0.4, 150], year: [8, 2500] } as const;

type Doubt = keyof typeof LEAVES;

function isPlausible({ kind, row }: PriceRow): boolean {
  const [least, most] = USUAL[kind === 'commodity' ? kind : row.per === 'month' ? 'month' : 'year'];
  const amount = Number(row.gross ?? row.net);
  return amount >= least && amount <= most;
}

const isDismissedPrice = ({ kind, role, named, amount, mention }: Figure): boolean =>
  kind === 'commodity' &&
  role === 'unrelated' &&
  named &&
  mention.setting === 'table' &&
  amount > 2 * USUAL.commodity[0] &&
  amount < USUAL.commodity[1];

const keyOf = ({ row }: PriceRow): string => JSON.stringify({ ...row, net: null, gross: null });

function hasBandGap(rows: readonly PriceRow[]): boolean {
  return rows.some(({ row }) => {
    const lower = rows.filter(
      (other) => other.row.product === row.product && Number(other.row.fromKwh) < Number(row.fromKwh),
    );
    return lower.length > 0 && !lower.some((other) => [0, 1].includes(Number(row.fromKwh) - Number(other.row.toKwh)));
  });
}

const hasIdleName = perInput((products: readonly Product[]): boolean => {
  const names = products.flatMap(({ name }) => name?.text.toLowerCase() ?? []);
  const isIdle = (other: string): boolean =>
    names.some((name) => name.split(' ')[0] === other.split(' ')[0]) &&
    !names.some((name) => name.includes(other) || other.includes(name));
  const isStrongAndIdle = (context: Context): boolean => {
    const name = nameOfContext(context);
    return name?.strength === 'strong' && isIdle(name.text.toLowerCase());
  };
  return (
    products.length > 1 && products.some(({ prices }) => prices.some(({ printed }) => printed.some(isStrongAndIdle)))
  );
});

export interface Findings {
  rows: readonly PriceRow[];
  products: readonly Product[];
  overruled: readonly Price[];
  figures: readonly Figure[];
  scanned: boolean;
  hasUnappliedLimit: boolean;
}

export function doubtsAbout(
  kind: Kind,
  { rows: all, products, overruled, figures, scanned, hasUnappliedLimit }: Findings,
): Doubt[] {
  const rows = all.filter((row) => row.kind === kind);
  const paired = all.filter(({ price }) => isPaired(price));
  const count = (rate: string): number => rows.filter(({ row }) => row.rate === rate).length;
  const holds: Record<Doubt, boolean> = {
    twinRows: kind !== 'metering' && new Set(rows.map(keyOf)).size < rows.length,
    unexplained: overruled.some((price) => price.kind === kind || !isNamed(price)),
    dismissed: figures.some(isDismissedPrice),
    idleName: kind !== 'metering' && hasIdleName(products),
    halfPaired: paired.length > 0 && rows.some(({ price }) => !isPaired(price)),
    vatMisfit: rows.some(({ price: { net, gross } }) => net && gross && !vatBetween(net.value, gross.value)),
    unconfirmed: paired.length === 0 && rows.length > 0,
    implausible: !rows.every(isPlausible),
    bandGap: kind !== 'metering' && hasBandGap(rows),
    unappliedLimit: kind !== 'metering' && hasUnappliedLimit,
    noPeriod: kind !== 'commodity' && rows.some(({ price }) => !price.scope.per),
    loneRate: count('peak') !== count('off-peak'),
    unnamed: rows.some(({ price }) => !isNamed(price)),
    inProse: rows.some(({ price }) => isInProse(price)),
    noPrices: !all.some((row) => row.kind === 'commodity'),
    noBasicPrice: kind === 'basic' && all.every((row) => row.kind === 'commodity'),
    scanned,
  };
  return (Object.keys(holds) as Doubt[]).filter((doubt) => holds[doubt]);
}

export const confidenceDespite = (doubts: readonly Doubt[]): number =>
  doubts.reduce((left, doubt) => left * LEAVES[doubt], CERTAIN);

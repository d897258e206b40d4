import { strongNameIn } from '../../products/names';
import { isLocal, nearest } from '../mention';
import type { Price } from './pairs';
import { agreeOn, contradict, mergedScope, WHO } from './scopes';

/** Where a sheet prints a price in two ways, the one with fewer faults is the price table's. */
const FAULT = { unpaired: 2, inProse: 2, inBreakdown: 1, unnamed: 1, withoutLevies: 1 };
/** Beside better prices of its kind, one with this many faults is not billed, whatever it applies to. */
const HOPELESS = 3;

export const isPaired = ({ net, gross }: Price): boolean => net !== undefined && gross !== undefined;
const isInProse = ({ figures }: Price): boolean => figures.every(({ mention }) => mention.setting === 'prose');
const isInBreakdown = ({ figures }: Price): boolean => figures.every(({ inBreakdown }) => inBreakdown);

function faultsOf(price: Price): number {
  const { figures } = price;
  return (
    (isPaired(price) ? 0 : FAULT.unpaired) +
    (isInProse(price) ? FAULT.inProse : 0) +
    (isInBreakdown(price) ? FAULT.inBreakdown : 0) +
    (figures.some(({ named }) => named) ? 0 : FAULT.unnamed) +
    (figures.every(({ withoutLevies }) => withoutLevies) ? FAULT.withoutLevies : 0)
  );
}

const differ = <Value>(a: Value | undefined, b: Value | undefined): boolean =>
  a !== undefined && b !== undefined && a !== b;

/** Whether two prices could be meant for the same customer at the same time. */
export function compete(a: Price, b: Price): boolean {
  if (a.kind !== b.kind || contradict(a.scope, b.scope, WHO)) return false;
  if (a.kind === 'metering') return true;
  const [ours, theirs] = [a, b].map(({ contexts }) => contexts.filter(({ place }) => place !== 'prose'));
  if (!ours || !theirs || differ(strongNameIn(ours), strongNameIn(theirs))) return false;
  return (
    !differ(nearest(ours, 'appliance'), nearest(theirs, 'appliance')) &&
    !differ(nearest(ours, 'contract'), nearest(theirs, 'contract'))
  );
}

const amountsAgree = (a: Price, b: Price, factor = 1): boolean => {
  const shared = (['net', 'gross'] as const).filter((tax) => a[tax] && b[tax]);
  // A twelfth is rounded to the cent.
  return (
    shared.length > 0 &&
    shared.every(
      (tax) =>
        Math.abs(Number(a[tax]?.value) * factor - Number(b[tax]?.value)) < 0.0055 * factor + (factor > 1 ? 0.07 : 0),
    )
  );
};

const labelOf = ({ contexts }: Price, place: 'row' | 'column' | 'heading'): string =>
  contexts.find((context) => context.place === place)?.text ?? '';

/** Variants that are printed separately stay separate, even at equal amounts. */
function repeats(price: Price, first: Price): boolean {
  if (!compete(price, first) || !amountsAgree(price, first) || contradict(price.scope, first.scope, ['per']))
    return false;
  if (price.kind === 'metering')
    return (
      labelOf(price, 'row') === labelOf(first, 'row') ||
      price.figures[0]?.mention.evidence.page !== first.figures[0]?.mention.evidence.page
    );
  return price.kind === 'basic' || agreeOn('rate', price.scope, first.scope) || !price.scope.rate;
}

/** Metering is billed only from a price table or list, and not where it is part of another price. */
function isBilledMetering(price: Price, sheetHasPairs: boolean): boolean {
  if (isInProse(price)) return false;
  const isLevelWithComponents = price.contexts.some((context) => isLocal(context) && context.cues.breakdown);
  if (isInBreakdown(price) && (!isPaired(price) || isLevelWithComponents || !price.scope.item)) return false;
  return isPaired(price) || !sheetHasPairs || price.scope.item !== undefined;
}

export interface Billing {
  billed: Price[];
  /** Plausible prices that lost to a different amount, and so cast doubt. */
  overruled: Price[];
  /** Whether a price is printed per month as well as per year. */
  restated: boolean;
}

/** Admits the best described prices first. A worse one joins only where it applies to something that none of them does. */
export function billingOf(prices: readonly Price[]): Billing {
  const sheetHasPairs = prices.some(isPaired);
  const isMonthlyShare = (price: Price): boolean =>
    price.scope.per === 'month' &&
    prices.some(
      (other) =>
        other.scope.per !== 'month' &&
        other.kind !== 'commodity' &&
        (compete(price, other) || other.figures[0]?.mention.row === price.figures[0]?.mention.row) &&
        amountsAgree(price, other, 12),
    );
  const candidates = prices.filter((price) => !isMonthlyShare(price));
  const admitted = new Map<Price, { price: Price; faults: number }>();
  const overruled: Price[] = [];
  const ranked = candidates
    .map((price) => ({ price: withoutMeteringScope(price), original: price, faults: faultsOf(price) }))
    .sort((a, b) => a.faults - b.faults);
  for (const { price, original, faults } of ranked) {
    if (price.kind === 'metering' && !isBilledMetering(price, sheetHasPairs)) continue;
    const rivals = [...admitted.values()].filter((rival) => rival.price.kind === price.kind);
    const twin = rivals.find((rival) => repeats(price, rival.price));
    if (twin) {
      if (twin.faults === faults) twin.price = { ...twin.price, scope: mergedScope(twin.price.scope, price.scope) };
      continue;
    }
    const best = rivals[0]?.faults ?? faults;
    const isOverruled =
      faults - best >= HOPELESS || rivals.some((rival) => rival.faults < faults && compete(price, rival.price));
    const standsAlone =
      rivals.length === 0 &&
      faults >= HOPELESS + (sheetHasPairs ? 0 : FAULT.unpaired) &&
      !price.figures.some(({ named, inBreakdown, kind }) => (named || kind === 'commodity') && !inBreakdown);
    if (!isOverruled && !standsAlone) admitted.set(original, { price, faults });
    else if (!isInProse(price) && !isInBreakdown(price) && !price.figures.every(({ withoutLevies }) => withoutLevies))
      overruled.push(price);
  }
  return {
    billed: prices.flatMap((price) => admitted.get(price)?.price ?? []),
    overruled,
    restated: candidates.length < prices.length,
  };
}

/** A device costs the same in every column in which it is repeated. */
function withoutMeteringScope(price: Price): Price {
  if (price.kind !== 'metering') return price;
  const labels = price.contexts.filter(({ place }) => place === 'own' || place === 'row');
  const byColumn = nearest(labels, 'item') === undefined && price.scope.item !== undefined;
  return {
    ...price,
    scope: { ...price.scope, group: undefined, meter: byColumn ? price.scope.meter : nearest(labels, 'meter') },
  };
}

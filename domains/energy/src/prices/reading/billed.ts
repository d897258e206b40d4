import { strongNameIn } from '../../products/names';
import { isLocal, nearest } from '../mention';
import { standsInProse } from './figures';
import { amountsAgree, isInProse, isNamed, isPaired, rowKeyOf, type Price } from './price';
import { agreeOn, contradict, mergedScope, WHO } from './scopes';

/** Where a sheet prints a price in two ways, the one with fewer faults is the price table's. */
const FAULT = { unpaired: 2, inProse: 2, inBreakdown: 1, unnamed: 1, withoutLevies: 1 };
/** With this many faults more than the sheet's best price, an amount is not billed, whatever it applies to. */
const HOPELESS = 3;

const isInBreakdown = ({ figures }: Price): boolean => figures.every(({ inBreakdown }) => inBreakdown);
const lacksLevies = ({ figures }: Price): boolean => figures.every(({ withoutLevies }) => withoutLevies);

const faultsOf = (price: Price): number =>
  (isPaired(price) ? 0 : FAULT.unpaired) +
  (isInProse(price) ? FAULT.inProse : 0) +
  (isInBreakdown(price) ? FAULT.inBreakdown : 0) +
  (isNamed(price) ? 0 : FAULT.unnamed) +
  (lacksLevies(price) ? FAULT.withoutLevies : 0);

const differ = <Value>(a: Value | undefined, b: Value | undefined): boolean =>
  a !== undefined && b !== undefined && a !== b;

/** Whether two prices could be meant for the same customer at the same time. */
function compete(a: Price, b: Price): boolean {
  if (a.kind !== b.kind || contradict(a.scope, b.scope, WHO)) return false;
  if (a.kind === 'metering') return true;
  if (differ(strongNameIn(a.printed), strongNameIn(b.printed))) return false;
  return (
    !(isNamed(a) && isNamed(b)) ||
    !(['appliance', 'contract', 'energy'] as const).some((cue) =>
      differ(nearest(a.printed, cue), nearest(b.printed, cue)),
    )
  );
}

const labelOf = ({ figures }: Price, places: readonly string[]): string =>
  (figures[0]?.mention.contexts ?? [])
    .filter(({ place, text }) => places.includes(place) && /\p{L}{4}|\d/u.test(text))
    .map(({ text }) => text)
    .join('|');

/** Variants that one table prints separately stay separate, even at equal amounts. */
export function areVariants(a: Price, b: Price): boolean {
  if (isInProse(a) || isInProse(b)) return false;
  const inOneColumn = labelOf(a, ['column', 'heading']) === labelOf(b, ['column', 'heading']);
  if (a.kind === 'metering') return inOneColumn && labelOf(a, ['own', 'row']) !== labelOf(b, ['own', 'row']);
  return rowKeyOf(a) === rowKeyOf(b) ? !inOneColumn : inOneColumn && labelOf(a, ['row']) !== labelOf(b, ['row']);
}

function repeats(price: Price, first: Price): boolean {
  if (!amountsAgree(price, first) || contradict(price.scope, first.scope, ['per']) || !compete(price, first))
    return false;
  return price.kind !== 'commodity' || agreeOn('rate', price.scope, first.scope) || !price.scope.rate;
}

/** A sentence under a table may add the one rate that the table lacks. */
const addsOffPeak = (price: Price, rival: Price): boolean =>
  price.scope.rate === 'off-peak' && !rival.scope.rate && isInProse(price) && !isInBreakdown(price);

/** Metering is billed only from a price table or list, and not where it is part of another price. */
function isBilledMetering(price: Price, sheetHasPairs: boolean): boolean {
  if (isInProse(price)) return false;
  const isLevelWithComponents = price.contexts.some((context) => isLocal(context) && context.cues.breakdown);
  if (
    price.figures.some(({ inBreakdown }) => inBreakdown) &&
    (price.figures.some(standsInProse) || !isPaired(price) || isLevelWithComponents || !price.scope.item)
  )
    return false;
  return isPaired(price) || !sheetHasPairs || price.scope.item !== undefined;
}

/** A device costs the same in every column in which it is repeated. */
function withOwnScope(price: Price): Price {
  if (price.kind !== 'metering') return price;
  const labels = price.contexts.filter(({ place }) => place === 'own' || place === 'row');
  const isDevice = nearest(labels, 'item') !== undefined;
  return {
    ...price,
    scope: { ...price.scope, group: undefined, meter: isDevice ? nearest(labels, 'meter') : price.scope.meter },
  };
}

/** Of a price that is printed per month and per year the yearly one counts, unless only the monthly one is whole. */
function restatementsIn(prices: readonly Price[]): Set<Price> {
  const fixed = prices.filter(({ kind }) => kind !== 'commodity');
  const restatements = new Set<Price>();
  for (const monthly of fixed.filter(({ scope }) => scope.per === 'month')) {
    const yearly = fixed.filter(
      (other) =>
        other.scope.per !== 'month' &&
        amountsAgree(monthly, other, 12) &&
        (compete(monthly, other) || !isNamed(monthly) || rowKeyOf(other) === rowKeyOf(monthly) || !isNamed(other)),
    );
    const isWhole = (price: Price): boolean =>
      (isPaired(price) || !isPaired(monthly)) && (!isInProse(price) || isInProse(monthly));
    for (const price of yearly.some(isWhole) ? [monthly] : yearly) restatements.add(price);
  }
  return restatements;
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
  const restatements = restatementsIn(prices);
  const entries = prices
    .filter(
      (price) => !restatements.has(price) && (price.kind !== 'metering' || isBilledMetering(price, sheetHasPairs)),
    )
    .map((price) => ({ price: withOwnScope(price), faults: faultsOf(price), admitted: false }));
  const ranked = entries.toSorted((a, b) => a.faults - b.faults);
  const overruled: Price[] = [];
  for (const entry of ranked) {
    const { price, faults } = entry;
    const rivals = ranked.filter((rival) => rival.admitted && rival.price.kind === price.kind);
    const twin = rivals.find(
      (rival) => repeats(price, rival.price) && (rival.faults < faults || !areVariants(price, rival.price)),
    );
    // Offers often share a basic price, so equal ones are kept until the offers are known.
    const waits =
      twin?.faults === faults &&
      price.kind === 'basic' &&
      WHO.every((facet) => agreeOn(facet, price.scope, twin.price.scope));
    if (twin && !waits) {
      if (twin.faults === faults) twin.price = { ...twin.price, scope: mergedScope(twin.price.scope, price.scope) };
      continue;
    }
    const isFirstOfKind =
      rivals.length === 0 &&
      (isNamed(price) || price.kind === 'commodity') &&
      !(isInBreakdown(price) && !isPaired(price) && sheetHasPairs);
    // A basic price that only running text beside a table mentions is a surcharge, and a nameless one needs an offer.
    const isFootnoted = isInProse(price) && rivals.some((rival) => !isInProse(rival.price));
    const isStray =
      price.kind === 'basic' &&
      (isFootnoted || (!isNamed(price) && !ranked.some((other) => other.price.kind === 'commodity')));
    const isHopeless = isStray || (faults - ((rivals[0] ?? ranked[0])?.faults ?? 0) >= HOPELESS && !isFirstOfKind);
    entry.admitted =
      !isHopeless &&
      !rivals.some((rival) => rival.faults < faults && compete(price, rival.price) && !addsOffPeak(price, rival.price));
    if (!entry.admitted && !isInProse(price) && !isInBreakdown(price) && !lacksLevies(price)) overruled.push(price);
  }
  return {
    billed: entries.filter(({ admitted }) => admitted).map(({ price }) => price),
    overruled,
    restated: restatements.size > 0,
  };
}

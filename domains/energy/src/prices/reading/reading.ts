import { productsOf, type Product } from '../../products/products';
import type { Passage, Sheet } from '../mention';
import { sentencesOf } from '../passages';
import { amountsIn } from '../wording/amounts';
import { cuesOf } from '../wording/cues';
import type { Tax } from '../wording/vocabulary';
import { amountsAgree, billingOf, isNamed, isPaired } from './billed';
import type { Findings } from './doubts';
import { withRatesInTurn } from './double-labels';
import { figureOf } from './figures';
import { limitOfOffer } from './limits';
import { offPeakStatementsIn } from './off-peak';
import { pricesOf, type Price } from './pairs';
import { previousAmong } from './previous';
import { priceRowsOf } from './price-rows';
import { withSumsResolved } from './sums';

/** All that a sheet says about its prices. The extractors and detectors are views of it. */
export interface Reading extends Findings {
  products: Product[];

  /** Earlier prices that are printed for comparison. */
  previous: Price[];
  restated: boolean;
}

/** Pairing takes quadratic time, and a document with more amounts than this is no price sheet. */
const MOST_AMOUNTS = 1500;

/** A sentence with a larger amount speaks of that amount, and not of all prices. */
const DEAREST_LEVY = 3;

/** For amounts that no label calls net or gross. Consumers must be quoted gross prices, so silence means gross. */
function taxStatedIn(passages: readonly Passage[]): Tax {
  const sentences = passages
    .filter(({ text }) => /steuer|mwst|ust\b|netto|brutto/i.test(text))
    .flatMap(({ text }) => sentencesOf(text));
  const statements = sentences
    .filter((text) => amountsIn(text).every(({ value }) => Number(value) < DEAREST_LEVY))
    .map((text) => ({ text, tax: cuesOf(text).tax }))
    .filter(({ tax }) => tax);
  return (
    (statements.find(({ text }) => /preis|^\W*(?:zuzüglich|zzgl|inkl|einschl)/i.test(text)) ?? statements[0])?.tax ??
    'gross'
  );
}

/** The text that stands above the first price. */
function leadOf(passages: readonly Passage[], prices: readonly Price[]): Passage[] {
  const first = prices[0]?.figures[0]?.mention;
  if (!first) return passages.filter(({ evidence }) => evidence.page === passages[0]?.evidence.page);
  const { page, box } = first.evidence;
  return passages.filter(
    ({ evidence }) => evidence.page < page || (evidence.page === page && (evidence.box[3] ?? 0) <= (box[1] ?? 0)),
  );
}

export function readingOf({ mentions, passages, scanned }: Sheet): Reading {
  const figures = mentions.length > MOST_AMOUNTS ? [] : withSumsResolved(withRatesInTurn(mentions.map(figureOf)));
  const candidates = figures.filter(({ role }) => role === 'price' || role === 'bare');
  const prices = pricesOf(
    candidates,
    candidates.every(({ tax, role }) => tax ?? role === 'bare') ? 'gross' : taxStatedIn(passages),
  );
  const previous = previousAmong(prices);
  const { billed, overruled, restated } = billingOf(prices.filter((price) => !previous.has(price)));

  const lead = leadOf(passages, billed);
  const products = productsOf(
    billed.filter(({ kind }) => kind !== 'metering'),
    lead,
    passages,
  );
  const { offerLimit, hasUnappliedLimit } = limitOfOffer(billed, lead, passages);
  const offPeak = billed.some(({ scope }) => scope.rate === 'off-peak') ? offPeakStatementsIn(passages) : [];
  const owned = products.flatMap((product) => product.prices);
  const kept = billed.filter(
    (price) =>
      price.kind !== 'basic' ||
      owned.includes(price) ||
      !owned.some((other) => other.kind === 'basic' && amountsAgree(price, other)),
  );
  return {
    rows: priceRowsOf(kept, { products, offerLimit, offPeak }),
    overruled,
    scanned,
    hasUnappliedLimit,
    products,
    figures,
    previous: [...previous].filter(
      (price) =>
        price.kind !== 'metering' &&
        (isPaired(price) || isNamed(price) || price.kind === 'commodity') &&
        !billed.some((other) => amountsAgree(price, other)) &&
        (isPaired(price) || !price.figures[0]?.inBreakdown || price.scope.age === 'old'),
    ),
    restated,
  };
}

import { productsOf } from '../../products/products';
import { sentencesOf } from '../../text/sentences';
import type { Passage, Sheet } from '../mention';
import { MOST } from '../size-limits';
import { amountsIn } from '../wording/amounts';
import { cuesOf } from '../wording/cues';
import type { Tax } from '../wording/vocabulary';
import { billingOf } from './billed';
import { withRatesInTurn } from './double-labels';
import type { Findings } from './doubts';
import { figureOf, type Figure } from './figures';
import { limitOfOffer } from './limits';
import { offPeakStatementsIn } from './off-peak';
import { pricesOf } from './pairs';
import { previousAmong, showsChange } from './previous';
import { amountsAgree, type Price } from './price';
import { priceRowsOf } from './price-rows';
import { withSumsResolved } from './sums';

/** All that a sheet says about its prices. The extractors and detectors are views of it. */
export interface Reading extends Findings {
  /** Whether earlier prices are printed for comparison. */
  hasPrevious: boolean;
  /** Whether a price is printed per month as well as per year. */
  restated: boolean;
}

/** A sentence with a larger amount speaks of that amount, and not of all prices. */
const DEAREST_LEVY = 3;

/** For amounts that no label calls net or gross. Consumers must be quoted gross prices, so silence means gross. */
function taxStatedIn(passages: readonly Passage[]): Tax {
  const statements = passages
    .filter(({ text }) => /steuer|mwst|ust\b|netto|brutto/i.test(text))
    .flatMap(({ text }) => sentencesOf(text))
    .filter((text) => cuesOf(text).tax && amountsIn(text).every(({ value }) => Number(value) < DEAREST_LEVY));
  const statement =
    statements.find((text) => /\b(?:alle|sämtliche|genannten|angegebenen) /i.test(text)) ??
    statements.find((text) => /preis|^\W*(?:zuzüglich|zzgl|inkl|einschl)/i.test(text)) ??
    statements[0];
  return cuesOf(statement ?? '').tax ?? 'gross';
}

/** The text that stands above the first price. */
function leadOf(passages: readonly Passage[], prices: readonly Price[]): Passage[] {
  const first = prices[0]?.figures[0]?.mention.evidence;
  if (!first) return passages.filter(({ evidence }) => evidence.page === passages[0]?.evidence.page);
  return passages.filter(
    ({ evidence: { page, box } }) => page < first.page || (page === first.page && (box[3] ?? 0) <= (first.box[1] ?? 0)),
  );
}

function pricesAmong(figures: readonly Figure[], passages: readonly Passage[]): Price[] {
  let stated: Tax | undefined;
  const candidates = figures.filter(({ role }) => role === 'price' || role === 'bare');
  return pricesOf(candidates, () => (stated ??= taxStatedIn(passages)));
}

export function readingOf({ mentions, passages, scanned }: Sheet): Reading {
  const figures = mentions.length > MOST.amounts ? [] : withSumsResolved(withRatesInTurn(mentions.map(figureOf)));
  const prices = pricesAmong(figures, passages);
  const previous = previousAmong(prices);
  const { billed, overruled, restated } = billingOf(prices.filter((price) => !previous.has(price)));

  const lead = leadOf(passages, billed);
  const products = productsOf(billed, lead, passages);
  const owned = products.flatMap((product) => product.prices);
  const isRepeat = (price: Price): boolean =>
    price.kind === 'basic' &&
    !owned.includes(price) &&
    owned.some((other) => other.kind === 'basic' && amountsAgree(price, other));
  const { offerLimit, hasUnappliedLimit } = limitOfOffer(billed, lead, passages, products.length === 1);
  const offPeak = billed.some(({ scope }) => scope.rate === 'off-peak') ? offPeakStatementsIn(passages) : [];
  const rows = priceRowsOf(
    billed.filter((price) => !isRepeat(price)),
    { products, offerLimit, offPeak },
  );
  const hasPrevious = [...previous].some((price) => showsChange(price, billed));
  return { rows, products, figures, overruled, scanned, hasUnappliedLimit, hasPrevious, restated };
}

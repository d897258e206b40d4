import { nameIn, strongNameIn } from '../../products/names';
import { isLocal } from '../mention';
import type { Tax } from '../wording/vocabulary';
import { headingOf, inOneRow, isCommodity, standsInProse, type Figure } from './figures';
import { priceOf, type Price } from './price';
import { agreeOn, contradict, WHEN, WHO, type Facet } from './scopes';
import { GENERAL_VAT, LEAST_SLACK, vatBetween } from './vat';

const FACETS: readonly Facet[] = [...WHO, ...WHEN, 'per'];

/** What counts against two amounts' being one price. Each label that they do not share counts 1. */
const COST = { otherRow: 4, aside: 2, unlikeFacet: 3, againstWording: 6, rareVat: 7, eachAmountBetween: 0.001 };
/** Wording alone makes a pair of amounts that are this close, as after a misprint or with a tax added besides VAT. */
const MOST_MARKUP = 1.45;

type Test = (net: Figure, gross: Figure) => boolean;

const labelsOf = ({ mention }: Figure): string[] =>
  mention.contexts.filter(({ place }) => place !== 'own').map(({ text }) => text);
const isBracketed = ({ mention }: Figure): boolean =>
  mention.contexts.some(({ place, text }) => place === 'own' && text.includes('('));
const statesTax = (figure: Figure): boolean =>
  !standsInProse(figure) && figure.mention.contexts.some((context) => isLocal(context) && context.cues.tax);
const isMarkup = (net: Figure, gross: Figure): boolean =>
  gross.amount > net.amount && gross.amount < MOST_MARKUP * net.amount;

/** Amounts that no word calls net or gross are a pair only under one label, or where one of them has none. */
function standAlike(net: Figure, gross: Figure): boolean {
  const [ours, theirs] = [net, gross].map(({ mention }) =>
    mention.contexts
      .filter(isLocal)
      .map(({ text }) => text)
      .join(),
  );
  const namesNoProduct = (figure: Figure): boolean =>
    (nameIn(headingOf(figure) ?? '')?.strength ?? 'generic') === 'generic';
  if (headingOf(net) === headingOf(gross) && !(net.named && gross.named)) return true;
  return ours === theirs && namesNoProduct(net) && namesNoProduct(gross);
}

/** A VAT rate lies between unrelated prices now and then, so something else has to set the two apart as well. */
const fitsByVat: Test = (net, gross) => {
  if (vatBetween(net.value, gross.value) === undefined) return false;
  if (net.tax !== gross.tax || isBracketed(net) !== isBracketed(gross) || net.inBreakdown !== gross.inBreakdown)
    return true;
  if (!inOneRow(net, gross)) return net.tax === undefined && standAlike(net, gross);
  const [ours, theirs] = [net, gross].map(({ mention }) => strongNameIn(mention.contexts));
  return !contradict(net.scope, gross.scope, FACETS) && (ours === theirs || !ours || !theirs);
};

const fitsByLabels: Test = (net, gross) =>
  net.tax === 'net' &&
  gross.tax === 'gross' &&
  net.kind === gross.kind &&
  (isMarkup(net, gross) || inOneRow(net, gross)) &&
  net.inBreakdown === gross.inBreakdown &&
  standsInProse(net) === standsInProse(gross) &&
  !contradict(net.scope, gross.scope, FACETS);

/** Two amounts in one cell, under a header that announces net and gross. */
const fitsByHeader: Test = (net, gross) =>
  inOneRow(net, gross) &&
  isMarkup(net, gross) &&
  labelsOf(net).join() === labelsOf(gross).join() &&
  labelsOf(net).some((text) => /netto/i.test(text) && /brutto/i.test(text)) &&
  !contradict(net.scope, gross.scope, FACETS);

/** From the best evidence to the worst. Of several net prices, the one that lacks only VAT comes first. */
const TESTS: Test[] = [
  fitsByVat,
  (net, gross) => !net.withoutLevies && fitsByLabels(net, gross),
  fitsByLabels,
  fitsByHeader,
];

function areOfOneKind(net: Figure, gross: Figure, areNeighbours: boolean): boolean {
  if (net.role === 'bare' || gross.role === 'bare') return net.role !== gross.role;
  if (net.named && gross.named)
    return net.kind === gross.kind || (areNeighbours && !isCommodity(net) && !isCommodity(gross));
  return isCommodity(net) === isCommodity(gross) || areNeighbours;
}

/** Lower for amounts that stand closer and are described more alike. Undefined where they cannot be one price. */
function costOf(net: Figure, gross: Figure, distance: number): number | undefined {
  // Between neighbours in a row, a header that seems to disagree was more likely given to the wrong column.
  const areNeighbours = inOneRow(net, gross) && distance === 1;
  const mislabelled = net.tax === 'gross' ? net : gross.tax === 'net' ? gross : undefined;
  const contradicting = contradict(net.scope, gross.scope, FACETS);
  if (!areOfOneKind(net, gross, areNeighbours)) return undefined;
  if (!areNeighbours && (contradicting || (mislabelled && statesTax(mislabelled)))) return undefined;

  const theirs = labelsOf(gross);
  const asides = [net, gross].filter((figure) => figure.inBreakdown || standsInProse(figure));
  return (
    (inOneRow(net, gross) ? 0 : COST.otherRow + COST.aside * asides.length) +
    COST.unlikeFacet * FACETS.filter((facet) => !agreeOn(facet, net.scope, gross.scope)).length +
    labelsOf(net).filter((text) => !theirs.includes(text)).length +
    (contradicting || mislabelled ? COST.againstWording : 0) +
    (vatBetween(net.value, gross.value) === GENERAL_VAT ? 0 : COST.rareVat) +
    COST.eachAmountBetween * distance
  );
}

interface Pair {
  net: Figure;
  gross: Figure;
  netAt: number;
  grossAt: number;
}

/** No test accepts amounts of different rows unless the second is a little higher, or both are nothing. */
function possiblePairsAmong(figures: readonly Figure[]): Pair[] {
  const pairs: Pair[] = [];
  figures.forEach((net, netAt) =>
    figures.forEach((gross, grossAt) => {
      const isNear = gross.amount >= net.amount && gross.amount <= MOST_MARKUP * net.amount + LEAST_SLACK * 2;
      if (net !== gross && (isNear || inOneRow(net, gross))) pairs.push({ net, gross, netAt, grossAt });
    }),
  );
  return pairs;
}

/** Pairs net with gross, the likeliest pairs first. `defaultTax` is for an amount that is left alone and has no label. */
export function pricesOf(figures: readonly Figure[], defaultTax: () => Tax): Price[] {
  const taken = new Set<number>();
  const prices: { position: number; price: Price }[] = [];
  let pairs = possiblePairsAmong(figures);
  for (const fits of TESTS) {
    const candidates: { pair: Pair; cost: number }[] = [];
    for (const pair of pairs) {
      const { net, gross, netAt, grossAt } = pair;
      const cost = fits(net, gross) ? costOf(net, gross, Math.abs(netAt - grossAt)) : undefined;
      if (cost !== undefined) candidates.push({ pair, cost });
    }
    const isFree = ({ netAt, grossAt }: Pair): boolean => !taken.has(netAt) && !taken.has(grossAt);
    for (const { pair } of candidates.sort((a, b) => a.cost - b.cost)) {
      if (!isFree(pair)) continue;
      const { net, gross, netAt, grossAt } = pair;
      taken.add(netAt).add(grossAt);
      prices.push({
        position: Math.min(netAt, grossAt),
        price: priceOf(netAt < grossAt ? [net, gross] : [gross, net], pair),
      });
    }
    pairs = pairs.filter(isFree);
  }
  figures.forEach((figure, position) => {
    if (figure.role === 'price' && !taken.has(position))
      prices.push({ position, price: priceOf([figure], { [figure.tax ?? defaultTax()]: figure }) });
  });
  return prices.sort((a, b) => a.position - b.position).map(({ price }) => price);
}

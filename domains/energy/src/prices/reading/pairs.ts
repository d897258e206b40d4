import { nameIn, strongNameIn } from '../../products/names';
import { isLocal } from '../mention';
import type { Tax } from '../wording/vocabulary';
import { headingOf, inOneRow, type Figure } from './figures';
import { priceOf, type Price } from './price';
import { agreeOn, contradict, WHEN, WHO, type Facet } from './scopes';
import { GENERAL_VAT, vatBetween } from './vat';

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
const isInProse = ({ mention }: Figure): boolean => mention.setting === 'prose';
const isPerKwh = ({ kind }: Figure): boolean => kind === 'commodity';
const statesTax = (figure: Figure): boolean =>
  !isInProse(figure) && figure.mention.contexts.some((context) => isLocal(context) && context.cues.tax);
const isMarkup = (net: Figure, gross: Figure): boolean =>
  Number(gross.value) > Number(net.value) && Number(gross.value) < MOST_MARKUP * Number(net.value);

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
  isInProse(net) === isInProse(gross) &&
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
  if (net.named && gross.named) return net.kind === gross.kind || (areNeighbours && !isPerKwh(net) && !isPerKwh(gross));
  return isPerKwh(net) === isPerKwh(gross) || areNeighbours;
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
  const asides = [net, gross].filter((figure) => figure.inBreakdown || isInProse(figure));
  return (
    (inOneRow(net, gross) ? 0 : COST.otherRow + COST.aside * asides.length) +
    COST.unlikeFacet * FACETS.filter((facet) => !agreeOn(facet, net.scope, gross.scope)).length +
    labelsOf(net).filter((text) => !theirs.includes(text)).length +
    (contradicting || mislabelled ? COST.againstWording : 0) +
    (vatBetween(net.value, gross.value) === GENERAL_VAT ? 0 : COST.rareVat) +
    COST.eachAmountBetween * distance
  );
}

/** Pairs net with gross, the likeliest pairs first. `defaultTax` is for an amount that is left alone and has no label. */
export function pricesOf(figures: readonly Figure[], defaultTax: () => Tax): Price[] {
  const free = new Map(figures.map((figure, position) => [figure, position]));
  const prices: [position: number, Price][] = [];
  for (const fits of TESTS) {
    const candidates: { net: Figure; gross: Figure; cost: number }[] = [];
    for (const [net, netAt] of free) {
      for (const [gross, grossAt] of free) {
        const cost = net !== gross && fits(net, gross) ? costOf(net, gross, Math.abs(netAt - grossAt)) : undefined;
        if (cost !== undefined) candidates.push({ net, gross, cost });
      }
    }
    for (const { net, gross } of candidates.sort((a, b) => a.cost - b.cost)) {
      const [netAt, grossAt] = [free.get(net), free.get(gross)];
      if (netAt === undefined || grossAt === undefined) continue;
      free.delete(net);
      free.delete(gross);
      prices.push([Math.min(netAt, grossAt), priceOf(netAt < grossAt ? [net, gross] : [gross, net], { net, gross })]);
    }
  }
  for (const [figure, position] of free) {
    if (figure.role === 'price') prices.push([position, priceOf([figure], { [figure.tax ?? defaultTax()]: figure })]);
  }
  return prices.sort(([a], [b]) => a - b).map(([, price]) => price);
}

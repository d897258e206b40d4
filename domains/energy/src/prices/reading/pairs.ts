import { nameIn } from '../../products/names';
import { isLocal, type Context } from '../mention';
import type { Kind, Tax } from '../wording/vocabulary';
import type { Figure, Scope } from './figures';
import { agreeOn, contradict, mergedScope, WHEN, WHO, type Facet } from './scopes';
import { GENERAL_VAT, vatBetween } from './vat';

/** One price with its net and gross amounts, wherever each is printed. */
export interface Price {
  kind: Kind;
  net?: Figure;
  gross?: Figure;
  figures: Figure[];
  scope: Scope;
  /** Of both amounts, nearest first. */
  contexts: Context[];
  /** False for a pair that only its labels make one. */
  vatFits: boolean;
}

const FACETS: readonly Facet[] = [...WHO, ...WHEN, 'per'];

interface Candidate {
  net: Figure;
  gross: Figure;
  cost: number;
}

const isBracketed = ({ mention }: Figure): boolean =>
  mention.contexts.some(({ place, text }) => place === 'own' && text.includes('('));

/** Amounts that no word calls net or gross are a pair only under one label, or where one of them has none. */
function standAlike(...pair: Figure[]): boolean {
  const [ours = [], theirs = []] = pair.map(({ mention }) => mention.contexts.filter(isLocal).map(({ text }) => text));
  const [first, second] = pair.map(({ mention }) => mention.contexts.find(({ place }) => place === 'heading')?.text);
  const isLabelled = pair.every(({ named }) => named);
  return (first === second && !isLabelled) || (ours.join() === theirs.join() && nameless(first) && nameless(second));
}

const nameless = (heading = ''): boolean => (nameIn(heading)?.strength ?? 'generic') === 'generic';

const labelsOf = ({ mention }: Figure): string[] =>
  mention.contexts.filter(({ place }) => place !== 'own').map(({ text }) => text);

/** Lower for amounts that stand closer and are described more alike. Undefined where they cannot be one price. */
function costOf(net: Figure, gross: Figure, distance: number): number | undefined {
  const sameRow = net.mention.row === gross.mention.row;
  const neighbours = sameRow && distance === 1;
  const againstLabels = net.tax === 'gross' || gross.tax === 'net';
  if (
    net.kind !== gross.kind &&
    net.named &&
    gross.named &&
    !(neighbours && net.kind !== 'commodity' && gross.kind !== 'commodity')
  )
    return undefined;
  const bare = [net, gross].filter(({ role }) => role === 'bare').length;
  if (bare === 2 || ((net.kind === 'commodity') !== (gross.kind === 'commodity') && !neighbours && bare === 0))
    return undefined;
  const statesTax = ({ mention }: Figure): boolean =>
    mention.setting !== 'prose' && mention.contexts.some((context) => isLocal(context) && context.cues.tax);
  if (
    againstLabels &&
    (net.tax === 'gross' ? statesTax(net) : statesTax(gross)) &&
    (!neighbours ||
      (net.tax === gross.tax &&
        statesTax(net) &&
        statesTax(gross) &&
        net.mention.contexts[0]?.cues.tax !== undefined &&
        gross.mention.contexts[0]?.cues.tax !== undefined))
  )
    return undefined;
  const contradicting = contradict(net.scope, gross.scope, FACETS);
  if (contradicting && !neighbours) return undefined;
  const differences = FACETS.filter((facet) => !agreeOn(facet, net.scope, gross.scope)).length;
  const [ours, theirs] = [labelsOf(net), labelsOf(gross)];
  const unshared = ours.filter((text) => !theirs.includes(text)).length;
  const asides = [net, gross].filter(({ mention, inBreakdown }) => inBreakdown || mention.setting === 'prose').length;
  return (
    (sameRow ? 0 : 4 + asides * 2) +
    differences * 3 +
    unshared +
    (contradicting || againstLabels ? 6 : 0) +
    (vatBetween(net.value, gross.value) === GENERAL_VAT ? 0 : 7) +
    distance / 1000
  );
}

function priceOf(figures: Figure[], net: Figure | undefined, gross: Figure | undefined, vatFits: boolean): Price {
  const ranked = figures.toSorted(
    (a, b) =>
      Number(b.named) - Number(a.named) ||
      Number(a.role === 'bare') - Number(b.role === 'bare') ||
      Number(a.mention.setting === 'prose') - Number(b.mention.setting === 'prose'),
  );
  const all = ranked.flatMap(({ mention }) => mention.contexts);
  return {
    kind: ranked[0]?.kind ?? 'basic',
    net,
    gross,
    figures,
    scope: ranked.map(({ scope }) => scope).reduce(mergedScope),
    contexts: [...all.filter(isLocal), ...all.filter((context) => !isLocal(context))],
    vatFits,
  };
}

/** Labels alone make a pair of amounts that are this close, as after a misprint or with a tax added besides VAT. */
const MOST_MARKUP = 1.45;

function fitsByLabels(net: Figure, gross: Figure): boolean {
  const ratio = Number(gross.value) / Number(net.value);
  const isClose = (ratio > 1 && ratio < MOST_MARKUP) || net.mention.row === gross.mention.row;
  return (
    net.tax === 'net' &&
    gross.tax === 'gross' &&
    net.kind === gross.kind &&
    isClose &&
    net.inBreakdown === gross.inBreakdown &&
    !contradict(net.scope, gross.scope, FACETS) &&
    (net.mention.setting === 'prose') === (gross.mention.setting === 'prose')
  );
}

/** Two amounts in one cell, under a header that announces net and gross. */
function fitsByHeader(net: Figure, gross: Figure): boolean {
  const ratio = Number(gross.value) / Number(net.value);
  const inOneCell = net.mention.row === gross.mention.row && labelsOf(net).join() === labelsOf(gross).join();
  const isAnnounced = labelsOf(net).some((text) => /netto/i.test(text) && /brutto/i.test(text));
  return inOneCell && isAnnounced && ratio > 1 && ratio < MOST_MARKUP && !contradict(net.scope, gross.scope, FACETS);
}

/** VAT is the best evidence that two amounts are one price, and their labels the second best. */
export function pricesOf(figures: readonly Figure[], defaultTax: Tax): Price[] {
  const free = new Set(figures);
  const order = new Map(figures.map((figure, index) => [figure, index]));
  const positionOf = (figure: Figure | undefined): number => (figure && order.get(figure)) ?? 0;
  const prices: Price[] = [];
  const pairUp = (fits: (net: Figure, gross: Figure) => boolean, vatFits: boolean): void => {
    const candidates: Candidate[] = [];
    for (const net of free) {
      for (const gross of free) {
        const cost = fits(net, gross) ? costOf(net, gross, Math.abs(positionOf(net) - positionOf(gross))) : undefined;
        if (cost !== undefined) candidates.push({ net, gross, cost });
      }
    }
    for (const { net, gross } of candidates.sort((a, b) => a.cost - b.cost)) {
      if (!free.has(net) || !free.has(gross)) continue;
      free.delete(net);
      free.delete(gross);
      prices.push(
        priceOf(
          [net, gross].sort((a, b) => positionOf(a) - positionOf(b)),
          net,
          gross,
          vatFits,
        ),
      );
    }
  };
  // 7 and 16 % also lie between unrelated prices now and then, so they need a label's support.
  const fitsByVat = (net: Figure, gross: Figure): boolean => {
    const rate = vatBetween(net.value, gross.value);
    return (
      rate !== undefined &&
      (net.tax !== gross.tax ||
        net.mention.row === gross.mention.row ||
        (net.tax === undefined && standAlike(net, gross)) ||
        isBracketed(net) !== isBracketed(gross) ||
        net.inBreakdown !== gross.inBreakdown)
    );
  };

  pairUp(fitsByVat, true);
  pairUp((net, gross) => !net.withoutLevies && fitsByLabels(net, gross), false);
  pairUp(fitsByLabels, false);
  pairUp(fitsByHeader, false);
  for (const figure of [...free].filter(({ role }) => role === 'price')) {
    const isNet = (figure.tax ?? defaultTax) === 'net';
    prices.push(priceOf([figure], isNet ? figure : undefined, isNet ? undefined : figure, true));
  }
  return prices.sort((a, b) => positionOf(a.figures[0]) - positionOf(b.figures[0]));
}

import { isLocal, isPrinted, type Context } from '../mention';
import type { Kind } from '../wording/vocabulary';
import { standsInProse, type Figure } from './figures';
import { mergedScope, type Scope } from './scopes';

/** One price with its net and gross amounts, wherever each is printed. */
export interface Price {
  kind: Kind;
  net?: Figure;
  gross?: Figure;
  /** In reading order. */
  figures: Figure[];
  scope: Scope;
  /** Of both amounts, nearest first. */
  contexts: Context[];
  /** Without the running text among them. */
  printed: Context[];
}

/** In euros: twelve rounded monthly shares miss the yearly price by at most this much. */
const YEARLY_ROUNDING = 0.13;
/** A price that is printed twice may be rounded to the cent once. */
const CENT_ROUNDING = 0.0055;

const clarityOf = ({ named, role, mention }: Figure): number =>
  4 * Number(named) + 2 * Number(role !== 'bare') + Number(mention.setting !== 'prose');

/** Where its amounts are described differently, the one that is described more clearly decides. */
export function priceOf(figures: Figure[], { net, gross }: Pick<Price, 'net' | 'gross'>): Price {
  const ranked = figures.toSorted((a, b) => clarityOf(b) - clarityOf(a));
  const all = ranked.map(({ mention }) => mention.contexts).reduce((first, second) => first.concat(second));
  const contexts = all.filter(isLocal).concat(all.filter((context) => !isLocal(context)));
  return {
    net,
    gross,
    kind: ranked[0]?.kind ?? 'basic',
    figures,
    scope: ranked.map(({ scope }) => scope).reduce(mergedScope),
    contexts,
    printed: contexts.filter(isPrinted),
  };
}

export const isPaired = ({ net, gross }: Price): boolean => net !== undefined && gross !== undefined;
export const isInProse = ({ figures }: Price): boolean => figures.every(standsInProse);
export const isNamed = ({ figures }: Price): boolean => figures.some(({ named }) => named);
export const rowKeyOf = ({ figures }: Price): string | undefined => figures[0]?.mention.row;

/** With `months`: whether that many of `a` make `b`. */
export function amountsAgree(a: Price, b: Price, months = 1): boolean {
  const slack = months > 1 ? YEARLY_ROUNDING : CENT_ROUNDING;
  const agree = (ours?: Figure, theirs?: Figure): boolean | undefined =>
    ours && theirs && Math.abs(ours.amount * months - theirs.amount) < slack;
  const net = agree(a.net, b.net);
  const gross = agree(a.gross, b.gross);
  return (net ?? gross ?? false) && gross !== false;
}

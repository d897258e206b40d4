import { isLocal, isPrinted, type Context } from '../mention';
import type { Kind } from '../wording/vocabulary';
import type { Figure } from './figures';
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
}

/** In euros: twelve rounded monthly shares miss the yearly price by at most this much. */
const YEARLY_ROUNDING = 0.13;
/** A price that is printed twice may be rounded to the cent once. */
const CENT_ROUNDING = 0.0055;

const clarityOf = ({ named, role, mention }: Figure): number =>
  4 * Number(named) + 2 * Number(role !== 'bare') + Number(mention.setting !== 'prose');

/** Where its amounts are described differently, the one that is described more clearly decides. */
export function priceOf(figures: Figure[], amounts: Pick<Price, 'net' | 'gross'>): Price {
  const ranked = figures.toSorted((a, b) => clarityOf(b) - clarityOf(a));
  const contexts = ranked.flatMap(({ mention }) => mention.contexts);
  return {
    ...amounts,
    kind: ranked[0]?.kind ?? 'basic',
    figures,
    scope: ranked.map(({ scope }) => scope).reduce(mergedScope),
    contexts: [...contexts.filter(isLocal), ...contexts.filter((context) => !isLocal(context))],
  };
}

export const isPaired = ({ net, gross }: Price): boolean => net !== undefined && gross !== undefined;
export const isInProse = ({ figures }: Price): boolean => figures.every(({ mention }) => mention.setting === 'prose');
export const isNamed = ({ figures }: Price): boolean => figures.some(({ named }) => named);
export const rowOf = ({ figures }: Price): string | undefined => figures[0]?.mention.row;
export const printedOf = ({ contexts }: Price): Context[] => contexts.filter(isPrinted);

/** With `months`: whether that many of `a` make `b`. */
export function amountsAgree(a: Price, b: Price, months = 1): boolean {
  const shared = (['net', 'gross'] as const).filter((tax) => a[tax] && b[tax]);
  const slack = months > 1 ? YEARLY_ROUNDING : CENT_ROUNDING;
  return (
    shared.length > 0 && shared.every((tax) => Math.abs(Number(a[tax]?.value) * months - Number(b[tax]?.value)) < slack)
  );
}

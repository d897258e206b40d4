import { sameBand } from '../wording/bands';
import type { Scope } from './figures';

export type Facet = keyof Scope;

export const WHO: readonly Facet[] = ['rate', 'meter', 'group', 'band', 'item'];
export const WHEN: readonly Facet[] = ['age', 'since', 'until'];

export function agreeOn(facet: Facet, a: Scope, b: Scope): boolean {
  return facet === 'band' && a.band && b.band ? sameBand(a.band, b.band) : a[facet] === b[facet];
}

/** Whether both state one of the facets, and differently. */
export const contradict = (a: Scope, b: Scope, facets: readonly Facet[]): boolean =>
  facets.some((facet) => a[facet] !== undefined && b[facet] !== undefined && !agreeOn(facet, a, b));

/** What `first` leaves open is taken from `second`. */
export function mergedScope(first: Scope, second: Scope): Scope {
  return { ...second, ...Object.fromEntries(Object.entries(first).filter(([, value]) => value !== undefined)) };
}

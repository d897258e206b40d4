import type { Domain } from '@artifusion/schemas/domain/domain';

/** At least `limit` of the approved documents are right in all of these fields. */
export interface Promised {
  /** Positions in `Domain.fields`. */
  fields: number[];
  limit: number;
  /** The field's name where it has a limit of its own. */
  name: string | null;
}

const known = new WeakMap<Domain, Promised[]>();

/** One promise for all fields under the domain's FAP limit, and one for each field with its own. */
export function promisesOf(domain: Domain): Promised[] {
  if (known.has(domain)) return known.get(domain)!;
  const { fields, fap } = domain;
  const shared = fields.flatMap(({ limits }, index) => (limits.fap === null ? [index] : []));
  const own = fields.flatMap(({ name, limits }, index) =>
    limits.fap === null ? [] : [{ fields: [index], limit: limits.fap, name }],
  );
  known.set(domain, shared.length ? [{ fields: shared, limit: fap, name: null }, ...own] : own);
  return known.get(domain)!;
}

export const isBrokenBy = (domain: Domain, { fields }: Promised, wrongFields: string[]): boolean =>
  fields.some((index) => wrongFields.includes(domain.fields[index]!.name));

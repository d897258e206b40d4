import type { Domain } from '@artifusion/schemas/domain/domain';

/** At least `limit` of the approved documents are right in all of these fields. */
export interface Promised {
  /** Positions in `Domain.fields`. */
  fields: number[];
  limit: number;
  /** The field's name where it has a limit of its own. */
  name: string | null;
}

/** One promise for all fields under the domain's FAP limit, and one for each field with its own. */
export function promisesOf({ fields, fap }: Domain): Promised[] {
  const shared = fields.flatMap(({ limits }, index) => (limits.fap === null ? [index] : []));
  const own = fields.flatMap(({ name, limits }, index) =>
    limits.fap === null ? [] : [{ fields: [index], limit: limits.fap, name }],
  );
  return shared.length ? [{ fields: shared, limit: fap, name: null }, ...own] : own;
}

export const isBrokenBy = (domain: Domain, { fields }: Promised, wrongFields: string[]): boolean =>
  fields.some((index) => wrongFields.includes(domain.fields[index]!.name));

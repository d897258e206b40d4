import { ArtifusionError } from '@artifusion/schemas/errors';
import type { Result, Status } from '@artifusion/schemas/types.generated';
import { isIsoDate } from '@artifusion/schemas/values/check-value';
import type { Store } from '@artifusion/topology/store/store';
import { listPrefix, listTime, WAREHOUSE } from '../warehouse';

export interface Selection {
  /** All where none is named. */
  status?: Status[];
  /** ISO dates of the latest decision, in UTC. Both days are included. */
  from?: string;
  to?: string;
}

const PAGE_SIZE = 500;

function checkDays({ from, to }: Selection): void {
  const wrong = [from, to].find((day) => day !== undefined && !isIsoDate(day));
  if (wrong !== undefined)
    throw new ArtifusionError('usage', `${JSON.stringify(wrong)} is not a date such as 2025-01-31`);
  if (from && to && from > to) throw new ArtifusionError('usage', `The first day, ${from}, is after the last, ${to}`);
}

/**
 * Fixes the end of the selection now, and returns a way to read it, oldest first. Without dates it is read in order of
 * arrival, which no revision changes, so each document comes exactly once even while reviewers work.
 */
export async function selectResults(
  store: Store,
  domain: string,
  selection: Selection,
): Promise<() => AsyncGenerator<Result>> {
  checkDays(selection);
  const { status = [], from, to } = selection;
  const index = from || to ? 'recent' : 'arrived';
  const positionOf = WAREHOUSE.indexes[index];
  const prefix = index === 'recent' ? listPrefix(domain) : `${domain}/`;
  const before = to && `${prefix}${listTime(to)}Z`;
  const [last] = await store.scan(WAREHOUSE, { index, prefix, before, descending: true, limit: 1 });

  return async function* () {
    if (!last) return;
    const range = { index, prefix, before: `${positionOf(last.value)}~`, limit: PAGE_SIZE } as const;
    let after = from && prefix + listTime(from);
    do {
      const page = await store.scan(WAREHOUSE, { ...range, after });
      for (const { value } of page) if (!status.length || status.includes(value.result.status)) yield value.result;
      const final = page[PAGE_SIZE - 1];
      after = (final && positionOf(final.value)) ?? undefined;
    } while (after);
  };
}

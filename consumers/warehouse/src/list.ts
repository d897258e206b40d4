import type { Result, Status } from '@artifusion/schemas/types.generated';
import { resultKey } from '@artifusion/topology/results';
import type { Store } from '@artifusion/topology/store/store';
import { listedStatus, listPosition, listPrefix, searchable, WAREHOUSE } from './warehouse';

export interface ListQuery {
  domain: string;
  status?: Status;
  /** Part of a file name, a correlation id or a value outside rows, or the start of a document id. */
  search?: string;
  /** The `next` of the page before. */
  cursor?: string;
  limit: number;
}

export interface ListPage {
  results: Result[];
  next: string | null;
}

/** Shorter runs of these characters are more likely an order number. */
const DOCUMENT_ID_START = /^[\da-f]{12,64}$/;

/** A page of results, the latest decision first. */
export async function listResults(store: Store, query: ListQuery): Promise<ListPage> {
  const { domain, status, cursor, limit } = query;
  const search = searchable(query.search?.trim() ?? '');
  if (DOCUMENT_ID_START.test(search)) {
    const byId = await store.scan(WAREHOUSE, { prefix: resultKey(domain, search), limit });
    const results = byId
      .map(({ value }) => value.result)
      .filter((result) => !status || listedStatus(result) === status);
    if (results.length) return { results, next: null };
  }
  const prefix = listPrefix(domain, status);
  const found = await store.scan(WAREHOUSE, {
    index: status ? 'status' : 'recent',
    prefix,
    before: cursor && prefix + cursor,
    contains: search || undefined,
    descending: true,
    limit: limit + 1,
  });
  const results = found.slice(0, limit).map(({ value }) => value.result);
  const last = results.at(-1);
  return { results, next: last && found.length > limit ? listPosition(last) : null };
}

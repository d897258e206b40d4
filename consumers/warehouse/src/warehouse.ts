import { digestOf } from '@artifusion/schemas/hash';
import { awaitsReview } from '@artifusion/schemas/status';
import type { Result, Status } from '@artifusion/schemas/types.generated';
import { itemsOf } from '@artifusion/schemas/values/value';
import { resultKey } from '@artifusion/topology/results';
import { defineCollection, type Store } from '@artifusion/topology/store/store';
import { arrivalOf, type WarehouseEntry } from './entry';

/** A search that finds nothing reads this much of every document, so it is kept short. */
const SEARCH_TEXT_LENGTH = 320;
/** One long text must leave room for the others. */
const SEARCH_ITEM_LENGTH = 120;

export const searchable = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[\p{Cc}\p{Cs}]/gu, ' ');

/**
 * Hexadecimal digits as the capitals A to P, in the same order. A search looks for lower-case text anywhere in an
 * index, and must not find it in the part that only sorts.
 */
const unsearchable = (digits: string): string =>
  digits.replace(/./g, (digit) => String.fromCharCode(65 + parseInt(digit, 16)));

export const listPrefix = (domain: string, status?: Status): string =>
  `${unsearchable(digestOf(domain))}${status ? `${status.toUpperCase()}Z` : ''}`;

/** An audit that waits is listed under `review` even where it is approved, or a filter would give its verdict away. */
export const listedStatus = (result: Result): Status => (awaitsReview(result) ? 'review' : result.status);

/** An ISO time or date as it sorts after a list's prefix. */
export const listTime = (time: string): string => unsearchable(time.replace(/\D/g, ''));

/** Where a result stands in a list. */
export const listPosition = ({ decidedAt, documentId }: Result): string =>
  listTime(decidedAt) + unsearchable(documentId.slice(0, 16));

function searchTextOf({ file, correlationId, fields }: Result): string {
  const values = Object.values(fields).flatMap(({ value }) => itemsOf(value));
  const texts = [file?.split(/[\\/]/).pop(), correlationId, ...values].filter((text) => typeof text === 'string');
  return searchable(
    texts
      .map((text) => text.slice(0, SEARCH_ITEM_LENGTH))
      .join(' | ')
      .slice(0, SEARCH_TEXT_LENGTH),
  );
}

const arrivalPosition = (entry: WarehouseEntry): string =>
  `${entry.result.domain}/${arrivalOf(entry).decidedAt}/${entry.result.documentId.slice(0, 16)}/${arrivalOf(entry).status}`;

type Index = 'recent' | 'status' | 'approvedAudits' | 'arrived' | 'settled' | 'audited';

/** The latest result of each document, by `resultKey`. */
export const WAREHOUSE = defineCollection<WarehouseEntry, Index>('warehouse', {
  recent: ({ result }) => listPrefix(result.domain) + listPosition(result) + searchTextOf(result),
  status: ({ result }) => listPrefix(result.domain, listedStatus(result)) + listPosition(result) + searchTextOf(result),
  approvedAudits: ({ result }) => (listedStatus(result) === result.status ? null : `${result.domain}/`),
  arrived: arrivalPosition,
  settled: (entry) =>
    arrivalOf(entry).status === 'review' && entry.result.status !== 'review'
      ? `${entry.result.domain}/${entry.result.decidedAt}`
      : null,
  audited: ({ result: { domain, audit, status, review } }) =>
    audit && review && status !== 'review'
      ? `${domain}/${review.at}/${status === 'rejected' || review.changes.length ? 'corrected' : 'confirmed'}`
      : null,
});

export const eraseFromWarehouse = (store: Store, domain: string, documentId: string): Promise<void> =>
  store.remove(WAREHOUSE, [resultKey(domain, documentId)]);

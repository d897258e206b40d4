import type { Result, Review, Status } from '@artifusion/schemas/types.generated';

/** What is kept of every revision, the superseded ones too. */
export interface Revision {
  revision: number;
  status: Status;
  decidedAt: string;
  review: Review | null;
}

export interface WarehouseEntry {
  result: Result;
  /** Oldest first, and never empty. */
  history: Revision[];
}

/** Other pipelines' values serve only the reviewer, and are most of a result's size. */
function withoutCandidates(result: Result): Result {
  const fields = Object.entries(result.fields).map(([name, field]) => [name, { ...field, candidates: [] }]);
  return { ...result, fields: Object.fromEntries(fields) };
}

export function firstEntry(result: Result): WarehouseEntry {
  const { revision, status, decidedAt, review } = result;
  return { result: withoutCandidates(result), history: [{ revision, status, decidedAt, review }] };
}

/** The entry once it knows this revision, or undefined where it already does. Revisions may come in any order. */
export function withRevision(entry: WarehouseEntry | undefined, result: Result): WarehouseEntry | undefined {
  if (entry?.history.some(({ revision }) => revision === result.revision)) return undefined;
  const added = firstEntry(result);
  if (!entry) return added;
  return {
    result: result.revision > entry.result.revision ? added.result : entry.result,
    history: [...entry.history, ...added.history].sort((a, b) => a.revision - b.revision),
  };
}

export const arrivalOf = ({ history, result }: WarehouseEntry): Revision => history[0] ?? result;

import { isDeepStrictEqual } from 'node:util';
import { verdictOf, type SeenResult } from '@artifusion/cli/testing/outsider';
import type { Result } from '@artifusion/schemas/types.generated';
import { firstEntry } from '@artifusion/warehouse/entry';

export interface Outcome {
  /** Every message on the result topics, in the order of each topic and key. */
  seen: SeenResult[];
  warehouse: Result[];
  /** The documents in the review queue. */
  queued: string[];
  deadLetters: number;
}

function problemsOf(expected: Result, seen: SeenResult[], stored: Result | undefined, queued: boolean): string[] {
  const endings = {
    'its status topic': seen.findLast(({ topic }) => topic !== 'results.latest')?.result,
    'results.latest': seen.findLast(({ topic }) => topic === 'results.latest')?.result,
    'the warehouse': stored,
  };
  const problems = Object.entries(endings).flatMap(([place, ending]) => {
    if (!ending) return `lost from ${place}`;
    return isDeepStrictEqual(verdictOf(ending), verdictOf(ending === stored ? firstEntry(expected).result : expected))
      ? []
      : `ends with another result in ${place}`;
  });
  if (expected.status === 'review' && !queued) problems.push('lost from the review queue');
  const conflict = seen.find(({ result: a }) =>
    seen.some(({ result: b }) => a.revision === b.revision && !isDeepStrictEqual(a, b)),
  );
  if (conflict) problems.push(`has different results of revision ${conflict.result.revision}`);
  return problems;
}

/** Everything in which an outcome differs from an undisturbed run's results. A repeated message is no problem. */
export function check(expected: Result[], { seen, warehouse, queued, deadLetters }: Outcome): string[] {
  const messages = new Map(expected.map(({ documentId }) => [documentId, [] as SeenResult[]]));
  const strays = seen.filter((each) => !messages.get(each.result.documentId)?.push(each));
  const stored = new Map(warehouse.map((result) => [result.documentId, result]));
  const waiting = new Set(queued);
  const tables = new Set(seen.flatMap(({ result }) => result.routingTable ?? []));
  return [
    ...expected.flatMap((result) => {
      const id = result.documentId;
      return problemsOf(result, messages.get(id)!, stored.get(id), waiting.has(id)).map(
        (problem) => `${result.file} ${problem}`,
      );
    }),
    ...strays.map(({ result }) => `${result.file} was never sent`),
    ...(tables.size > 1 ? [`the routing table did not stay the same: ${[...tables].join(', ')}`] : []),
    ...(deadLetters ? [`${deadLetters} dead letters`] : []),
  ];
}

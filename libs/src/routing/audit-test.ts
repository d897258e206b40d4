import type { Domain } from '@artifusion/schemas/domain/domain';
import { CUSUM_LIMIT, cusumStep } from '../statistics/cusum';
import { isBrokenBy, promisesOf } from './promises';

/** What a reviewer found on an approved document of the audit sample. */
export interface Audit {
  documentId: string;
  approvedAt: string;
  wrongFields: string[];
}

export interface Contradiction {
  reason: string;
  /** Approvals from this time on are in doubt. Null where all are. */
  doubtSince: string | null;
}

/** The test forgets by itself. At the default limit, no error still weighs on it after this many sound audits. */
export const AUDITS_KEPT = 500;

/** Errors may have set in this many audits before the first one was seen: at 30 % wrong, 97 times in 100 no earlier. */
const UNNOTICED_AUDITS = 10;

/** The sequential test on audits, in the order in which they were completed. Null while they bear the promises out. */
export function contradictionIn(domain: Domain, audits: Audit[]): Contradiction | null {
  for (const promise of promisesOf(domain)) {
    const { limit, name } = promise;
    const isWrong = ({ wrongFields }: Audit): boolean => isBrokenBy(domain, promise, wrongFields);
    let score = 0;
    let start = 0;
    for (const [index, audit] of audits.entries()) {
      score = cusumStep(score, isWrong(audit), 1 - limit);
      if (score === 0) start = index + 1;
      if (score < CUSUM_LIMIT) continue;
      const run = audits.slice(start, index + 1);
      const doubted = start < UNNOTICED_AUDITS ? [] : audits.slice(start - UNNOTICED_AUDITS);
      return {
        reason: `${run.filter(isWrong).length} of the last ${run.length} audited approvals were wrong${name ? ` in ${name}` : ''}`,
        doubtSince: doubted.map(({ approvedAt }) => approvedAt).sort()[0] ?? null,
      };
    }
  }
  return null;
}

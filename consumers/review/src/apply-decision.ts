import { ArtifusionError } from '@artifusion/schemas/errors';
import type { Result, ReviewDecision } from '@artifusion/schemas/types.generated';
import { knownDomain } from '@artifusion/topology/domains';
import { resultKey, RESULTS, reviseResult } from '@artifusion/topology/results';
import { timestampOf, type Platform } from '@artifusion/topology/runtime/platform';
import type { Store } from '@artifusion/topology/store/store';
import { update } from '@artifusion/topology/store/update';
import { followResult } from './queue';
import { isOutcomeOf, reviewedResult } from './reviewed-result';

export const noSuchResult = (domain: string, documentId: string): ArtifusionError =>
  new ArtifusionError('not-found', `The domain ${domain} has no result for the document ${documentId}`);

/** From here on no machine decides the document again. Returns its current result. */
export async function markOpened(store: Store, domain: string, documentId: string): Promise<Result | undefined> {
  const record = await update(store, RESULTS, resultKey(domain, documentId), (current) =>
    current && !current.opened ? { ...current, opened: true } : undefined,
  );
  return record?.result;
}

/** Publishes the revision that a decision leads to. The same decision again changes nothing. */
export async function applyDecision(platform: Platform, decision: ReviewDecision): Promise<Result> {
  const { store, clock } = platform;
  const { documentId } = decision;
  if (!(await markOpened(store, decision.domain, documentId))) throw noSuchResult(decision.domain, documentId);
  const domain = await knownDomain(store, decision.domain);
  const result = await reviseResult(platform, resultKey(domain.name, documentId), (current) =>
    current && !isOutcomeOf(domain, current.result, decision)
      ? reviewedResult(domain, current.result, decision, timestampOf(clock))
      : undefined,
  );
  if (!result) throw noSuchResult(domain.name, documentId);
  // The consumer would follow too, but the reviewer's next request must already see the queue as it is now.
  await followResult(store, result);
  return result;
}

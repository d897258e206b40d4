import type { Domain } from '@artifusion/schemas/domain/domain';
import type { GoldDocument } from '@artifusion/schemas/types.generated';
import { binomialCdf } from '../statistics/binomial';
import { sequentialTest, type Look } from '../statistics/sequential-binomial';
import { isApproved } from './assessment';
import { SAME_LAYOUT } from './layouts';
import type { MarkedDocument } from './marks';
import { isBrokenBy, promisesOf } from './promises';
import type { Outcome } from './replay';
import type { GoldFailure } from './report';
import type { Thresholds } from './table';

/** The promise holds with 95 % confidence. */
export const ALPHA = 0.05;

/** Each policy approves documents up to this multiple of the error rate that is allowed on average. */
const RISK_FACTORS = [1, 1.4, 2, 3, 4, 6, 10, 20, 50];

/** However good the average, a document that is more likely wrong than right is never approved. */
const LEAST_CONFIDENCE = 0.5;

/** Review queues hold the hard cases and generated sheets the easy ones, so neither is a fair sample. */
export const isFairSample = ({ origin }: GoldDocument): boolean => origin === 'import' || origin === 'audit';

const isSince = (addedAt: string, revokedAt: string | null): boolean => revokedAt === null || addedAt > revokedAt;

export function isEvidence({ gold, complete }: MarkedDocument, revokedAt: string | null): boolean {
  return isFairSample(gold) && complete && isSince(gold.addedAt, revokedAt);
}

/** A removed document still counts where it failed, so that removing gold can never earn a certificate. */
export const stillCounts = ({ state, broken }: Outcome): boolean => state !== 'removed' || broken.includes(true);

/** Erased documents can no longer be read, so each that had failed counts as an error under every policy. */
export function withErased(
  domain: Domain,
  evidence: Outcome[],
  erased: GoldFailure[],
  revokedAt: string | null,
): Outcome[] {
  const promises = promisesOf(domain);
  const failures = erased
    .filter(({ addedAt }) => isSince(addedAt, revokedAt))
    .map(({ addedAt, wrongFields }): Outcome => ({
      ...{ addedAt, state: 'removed', obstacles: [], familiarity: 1, confidences: promises.map(() => 1) },
      broken: promises.map((promise) => isBrokenBy(domain, promise, wrongFields)),
    }));
  return [...evidence, ...failures].sort((a, b) => Date.parse(a.addedAt) - Date.parse(b.addedAt));
}

/**
 * The order of testing, which the domain alone fixes. It starts at the documents that each reach the limit by
 * themselves: a stricter start would run out of data, and a wider one would stake all on documents known to be risky.
 */
export function policiesFor(domain: Domain): Thresholds[] {
  const policies = RISK_FACTORS.map((factor) => ({
    confidences: promisesOf(domain).map(({ limit }) =>
      Math.max(Math.min(limit, LEAST_CONFIDENCE), Number((1 - factor * (1 - limit)).toFixed(6))),
    ),
    familiarity: 0,
  }));
  return policies.filter(({ confidences }, index) => String(confidences) !== String(policies[index - 1]?.confidences));
}

/** Gold that was added together is one look, since no certificate could have come in between. */
export function looksAt(approved: Outcome[], promise: number): Look[] {
  const looks: Look[] = [];
  let errors = 0;
  approved.forEach(({ addedAt, broken }, index) => {
    errors += Number(broken[promise]);
    if (addedAt !== approved[index + 1]?.addedAt) looks.push({ trials: index + 1, errors });
  });
  return looks;
}

const errorsIn = (outcomes: Outcome[], promise: number): number =>
  outcomes.filter(({ broken }) => broken[promise]).length;

/** All promises must pass, which needs no correction of alpha. A pass long ago does not outlive newer failures. */
function passes(domain: Domain, approved: Outcome[]): boolean {
  const current = approved.filter(({ state }) => state !== 'retired');
  return promisesOf(domain).every(
    ({ limit }, promise) =>
      binomialCdf(errorsIn(current, promise), current.length, 1 - limit) <= ALPHA &&
      sequentialTest(looksAt(approved, promise), 1 - limit, ALPHA).passed,
  );
}

/** Fewer unfamiliar gold documents than this are no evidence for others like them. */
const UNFAMILIAR_EVIDENCE = 8;

/**
 * Far below the gold's usual familiarity, a sketch cannot tell an odd document of this kind from one of another kind,
 * on which the extractors may be just as confident. A few odd gold documents must not open that door.
 */
const FOREIGN_SHARE_OF_MEDIAN = 1 / 3;

/** The least familiarity at which enough gold documents were as unfamiliar, and did as well as promised. */
function leastFamiliarity(domain: Domain, approved: Outcome[]): number {
  const promises = promisesOf(domain);
  const errors = promises.map(() => 0);
  const ascending = approved.toSorted((a, b) => a.familiarity - b.familiarity);
  const foreign = FOREIGN_SHARE_OF_MEDIAN * ascending[ascending.length >> 1]!.familiarity;
  const unfamiliar = ascending.filter(({ familiarity }) => familiarity < SAME_LAYOUT);
  for (const [index, { familiarity, broken }] of unfamiliar.entries()) {
    broken.forEach((wrong, promise) => (errors[promise]! += Number(wrong)));
    const count = index + 1;
    if (count < UNFAMILIAR_EVIDENCE || unfamiliar[count]?.familiarity === familiarity) continue;
    if (promises.every(({ limit }, promise) => errors[promise]! <= Math.ceil(count * (1 - limit)))) {
      return Math.max(familiarity, foreign);
    }
  }
  return SAME_LAYOUT;
}

/** Learn-then-Test: the policies that pass in their fixed order, up to the first that fails. */
export function certifiedPolicies(domain: Domain, evidence: Outcome[]): Thresholds[] {
  const certified: Thresholds[] = [];
  for (const policy of policiesFor(domain)) {
    const approved = evidence.filter((outcome) => isApproved(outcome, policy));
    if (!passes(domain, approved)) break;
    certified.push({ ...policy, familiarity: leastFamiliarity(domain, approved) });
  }
  return certified;
}

/** The table that goes into production has learned from more gold than any that was tested, and must not do worse. */
export function holdsOn(domain: Domain, outcomes: Outcome[], thresholds: Thresholds): boolean {
  const approved = outcomes.filter((outcome) => isApproved(outcome, thresholds));
  return promisesOf(domain).every(({ limit }, promise) => errorsIn(approved, promise) < approved.length * (1 - limit));
}

import type { Domain, Field } from '@artifusion/schemas/domain/domain';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { awaitsReview } from '@artifusion/schemas/status';
import type { FieldChange, FieldResult, Result, Review, ReviewDecision } from '@artifusion/schemas/types.generated';
import { sameValue } from '@artifusion/schemas/values/compare';
import { matchLookup } from '@artifusion/schemas/values/lookup';
import type { Value } from '@artifusion/schemas/values/value';
import { checkedValues, checkFeatures } from './decided-values';

const UNREAD = { decision: 'manual' as const, quality: 0, pipelines: [], evidence: [], candidates: [] };

function confirmed(field: Field, current: FieldResult | undefined, value: Value): FieldResult {
  const read = current && [current, ...current.candidates].find((each) => sameValue(field, each.value, value));
  const match = field.lookup && typeof value === 'string' ? matchLookup(field.lookup, value) : undefined;
  const evidence = read?.evidence ?? [];
  return { ...UNREAD, ...current, value, id: match?.id ?? null, by: 'human', confidence: 1, evidence, reason: null };
}

/** Measured against the machine's values, so that a second review cannot hide what the first one corrected. */
function changesOf(domain: Domain, current: Result, fields: Result['fields']): FieldChange[] {
  return domain.fields.flatMap((field) => {
    const earlier = current.review?.changes.find((change) => change.field === field.name);
    const before = earlier ? earlier.before : (current.fields[field.name]?.value ?? null);
    const after = fields[field.name]?.value ?? null;
    return sameValue(field, before, after) ? [] : [{ field: field.name, before, after }];
  });
}

function accepted(domain: Domain, current: Result, decision: ReviewDecision, review: Review): Partial<Result> {
  const values = checkedValues(domain, decision.fields);
  checkFeatures(domain, decision.features);
  const fields = { ...current.fields };
  for (const [field, value] of values) fields[field.name] = confirmed(field, fields[field.name], value);

  const skipped = domain.fields.filter(({ name }) => fields[name]?.by !== 'human').map(({ name }) => name);
  if (current.audit && skipped.length) {
    throw new ArtifusionError('invalid-input', `An audit confirms every field. Missing: ${skipped.join(', ')}`);
  }
  return {
    status: 'reviewed',
    reasons: [],
    fields,
    features: { ...current.features, ...decision.features },
    review: {
      ...review,
      changes: changesOf(domain, current, fields),
      features: { ...review.features, ...decision.features },
    },
  };
}

/** The result after a reviewer's decision. Throws where the decision is stale or does not fit the domain. */
export function reviewedResult(domain: Domain, current: Result, decision: ReviewDecision, at: string): Result {
  const { action, reviewer, revision } = decision;
  if (current.revision !== revision) {
    const author = current.review ? `, by ${current.review.reviewer}` : '';
    throw new ArtifusionError(
      'conflict',
      `The decision is on revision ${revision}, but the document is at revision ${current.revision}${author}`,
    );
  }
  if (awaitsReview(current) === (action === 'reopen')) {
    const advice = action === 'reopen' ? 'is waiting for review already' : `is ${current.status}: reopen it first`;
    throw new ArtifusionError('conflict', `The document ${advice}`);
  }
  const review = { changes: [], features: {}, ...current.review, reviewer, at };
  const next = { ...current, review, decidedAt: at };
  if (action === 'accept') return { ...next, ...accepted(domain, current, decision, review) };

  const reason = decision.reason?.trim();
  if (action === 'reopen') return { ...next, status: 'review', reasons: [reason || `reopened by ${reviewer}`] };
  if (!reason) throw new ArtifusionError('invalid-input', 'A rejection needs a reason');
  return { ...next, status: 'rejected', reasons: [reason] };
}

const STATUS_AFTER = { accept: 'reviewed', reject: 'rejected', reopen: 'review' } as const;

/** Whether the result is what this very decision led to, as after a redelivery or a lost response. */
export function isOutcomeOf(domain: Domain, result: Result, decision: ReviewDecision): boolean {
  const { action, reviewer, revision } = decision;
  if (result.revision !== revision + 1 || result.review?.reviewer !== reviewer) return false;
  if (result.status !== STATUS_AFTER[action]) return false;
  if (action !== 'accept') return true;
  return (
    Object.entries(decision.features).every(([name, value]) => result.features[name] === value) &&
    [...checkedValues(domain, decision.fields)].every(([field, value]) =>
      sameValue(field, result.fields[field.name]?.value ?? null, value),
    )
  );
}

import type { Candidate, Evidence, Result } from '@artifusion/schemas/types.generated';
import type { Value } from '@artifusion/schemas/values/value';

export interface TaskField {
  value: Value;
  evidence: Evidence[];
  candidates: Candidate[];
  /** A person has confirmed it before. */
  confirmed: boolean;
  /** It needs a look. In an audit, every field does. */
  doubtful: boolean;
  reason: string | null;
  confidence: number | null;
}

/** A leased document as its reviewer may see it. */
export interface ReviewTask {
  domain: string;
  documentId: string;
  file: string | null;
  revision: number;
  audit: boolean;
  reasons: string[];
  features: Record<string, boolean>;
  fields: Record<string, TaskField>;
  lease: string;
  expiresAt: string;
}

/** A pipeline that is good on the whole is still wrong too often where it is less sure than this. */
const TRUSTED_CONFIDENCE = 0.9;

/** Why a reviewer should stop at a field, by name. There is always one, so that no stray key passes a document unseen. */
function doubtsOn({ fields }: Result): Map<string, string | null> {
  const unconfirmed = Object.entries(fields).filter(([, { by }]) => by === 'machine');
  const doubts = new Map<string, string | null>();
  for (const [name, { decision, reason, confidence }] of unconfirmed) {
    if (decision === 'manual' || reason) doubts.set(name, reason);
    else if (confidence < TRUSTED_CONFIDENCE) doubts.set(name, 'the reading is uncertain');
  }
  const [weakest] = unconfirmed.sort(([, a], [, b]) => a.confidence - b.confidence);
  return doubts.size || !weakest ? doubts : doubts.set(weakest[0], 'the least certain field of this document');
}

/** An audit hides what the machine thought of its values, so that the reviewer looks at each as closely. */
export function taskOf(result: Result, lease: { id: string; expiresAt: string }): ReviewTask {
  const { domain, documentId, file, revision, audit, features } = result;
  const doubts = doubtsOn(result);
  const fields = Object.entries(result.fields).map(([name, field]): [string, TaskField] => {
    const { value, evidence, candidates, confidence } = field;
    const confirmed = field.by === 'human';
    const verdict = audit
      ? { doubtful: !confirmed, reason: null, confidence: null }
      : { doubtful: doubts.has(name), reason: doubts.get(name) ?? null, confidence };
    return [name, { value, evidence, candidates, confirmed, ...verdict }];
  });
  return {
    domain,
    documentId,
    file,
    revision,
    audit,
    reasons: audit && !result.review ? [] : result.reasons,
    features,
    fields: Object.fromEntries(fields),
    lease: lease.id,
    expiresAt: lease.expiresAt,
  };
}

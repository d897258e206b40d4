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

/** An audit hides what the machine thought of its values, so that the reviewer looks at each as closely. */
export function taskOf(result: Result, lease: { id: string; expiresAt: string }): ReviewTask {
  const { domain, documentId, file, revision, audit, features } = result;
  const fields = Object.entries(result.fields).map(([name, field]): [string, TaskField] => {
    const { value, evidence, candidates, reason, confidence } = field;
    const confirmed = field.by === 'human';
    const verdict = audit
      ? { doubtful: !confirmed, reason: null, confidence: null }
      : { doubtful: !confirmed && field.decision === 'manual', reason, confidence };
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

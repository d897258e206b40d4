import type { Field } from '@artifusion/schemas/domain/domain';
import type { Answer, GoldDocument, Profile } from '@artifusion/schemas/types.generated';
import { emptyValueOf, type Value } from '@artifusion/schemas/values/value';

/** One pipeline's answer on one gold document. */
export interface Reading {
  /** A field's value or a feature's. "Nothing found" is the field's empty value, and false for a feature. */
  value: Value | boolean;
  confidence: number;
  /** A step failed or a page stayed unread. */
  failed: boolean;
  /** What went wrong, for the reviewer. */
  cause?: string;
}

export interface MeasuredDocument {
  gold: GoldDocument;
  /** Null where the document could not be read at all. */
  profile: Profile | null;
  /** It has pages without a usable text layer. */
  needsOcr: boolean;
  /** The learning pipelines read it with models that were trained without this fold. Equal texts share a fold. */
  fold: number;
  /** The models outside its fold, and those for production, were trained on it. */
  trained: boolean;
  /** In the order of the pipelines that were measured. Equal readings are one object, so work on them can be shared. */
  readings: Reading[];
}

export const FOLDS = 5;

/** "Nothing found" comes with no estimate, so it counts as undecided until gold calibrates it. */
const UNDECIDED = 0.5;

/** An answer as the decisions see it, alike on gold and in production. `field` is undefined for a detector's. */
export function readingOf(answer: Answer, field: Field | undefined): Reading {
  const [unread] = answer.unreadPages;
  return {
    value: field ? (answer.information?.value ?? emptyValueOf(field)) : (answer.feature?.value ?? false),
    confidence: answer.information?.confidence ?? UNDECIDED,
    failed: answer.outcome === 'failed' || unread !== undefined,
    cause: answer.failure?.message ?? (unread === undefined ? undefined : `page ${unread} could not be read`),
  };
}

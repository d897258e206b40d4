import type { GoldDocument, Profile } from '@artifusion/schemas/types.generated';
import type { Value } from '@artifusion/schemas/values/value';

/** One pipeline's answer on one gold document. */
export interface Reading {
  /** A field's value or a feature's. "Nothing found" is the field's empty value, and false for a feature. */
  value: Value | boolean;
  confidence: number;
  /** A step failed or a page stayed unread. */
  failed: boolean;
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

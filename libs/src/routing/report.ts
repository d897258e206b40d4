import type { Decision, GoldOrigin } from '@artifusion/schemas/types.generated';
import type { Value } from '@artifusion/schemas/values/value';
import type { Certificate, Kind } from './table';

/** Shares from 0 to 1, each on gold documents that had no part in the choice. */
export interface Comparison {
  /** One best pipeline for all documents. */
  artifact: number;
  /** The best pipeline of each feature group. */
  fusion: number;
  /** The value that this product gives. */
  policy: number;
}

export interface RouteReport {
  /** Pipeline ids, the best first. */
  pipelines: string[];
  quality: number;
  /** The best that the route allows. A document may still fall short of it. */
  decision: Decision;
}

export interface FieldReport extends RouteReport {
  field: string;
  labelled: number;
  /** Null without labels. */
  heldOut: Comparison | null;
}

export interface PipelineReport {
  id: string;
  produces: 'Information' | 'Feature' | 'Profile';
  goal: string | null;
  components: string[];
  cost: number;
  learns: boolean;
  /** Gold documents that it was measured on, and those that it got right. */
  labelled: number;
  right: number;
  /** The measured share, drawn towards the shipped quality where gold is scarce. */
  quality: number;
  /** Some document is routed through it. */
  routed: boolean;
}

export interface GroupReport extends Kind {
  documents: number;
  documentIds: string[];
  fields: Record<string, RouteReport>;
}

export interface BranchReport extends Kind {
  documents: number;
  /** The measured share of each of `Report.pipelines`. Null where it was not measured. */
  shares: (number | null)[];
}

export interface DetectorReport {
  feature: string;
  pipeline: string | null;
  /** With none, `quality` is the shipped one. */
  labelled: number;
  quality: number;
  limit: number;
  admitted: boolean;
}

export interface FeatureEffect {
  feature: string;
  /** Gold values that are right only where the pipeline is chosen by this feature. */
  gain: number;
  /** The fields whose best pipeline depends on it. */
  fields: string[];
}

/** One policy. The curve runs from the strictest to the widest, which is also the order of testing. */
export interface CurvePoint {
  /** The least confidence that it approves. */
  confidence: number;
  approved: number;
  /** Of all evidence. */
  share: number;
  wrong: number;
  /** The error rate that one exact test at 95 % confidence rules out. */
  errorBound: number;
  certified: boolean;
}

export interface Suspect {
  documentId: string;
  file: string;
  field: string;
  label: Value;
  /** What pipelines that never saw this label read instead. */
  suggestion: Value;
  /** From 0 to 1. The higher, the likelier that the label is wrong. */
  score: number;
  reason: string;
}

/** A gold document that some policy would have approved wrongly. It holds no value of the document. */
export interface GoldFailure {
  addedAt: string;
  wrongFields: string[];
}

export interface GoldCounts {
  active: number;
  /** Of fair samples only. Other former gold plays no part. */
  removed: number;
  retired: number;
  /** Active documents by origin. */
  origins: Record<GoldOrigin, number>;
  duplicates: number;
  /** Documents that may certify: fairly sampled, fully labelled, distinct and newer than any revocation. */
  evidence: number;
}

/** What gold says about a routing table. Plain JSON. */
export interface Report {
  domain: string;
  builtAt: string;
  /** The domain's FAP limit. */
  fap: number;
  gold: GoldCounts;
  fields: FieldReport[];
  /** Fully labelled documents that are right in every field. */
  documentsRight: Comparison | null;
  pipelines: PipelineReport[];
  /** The largest first. */
  groups: GroupReport[];
  branches: BranchReport[];
  detectors: DetectorReport[];
  /** The features that matter to the choice of pipeline, most first. */
  features: FeatureEffect[];
  certificate: Certificate | null;
  /** Why there is no certificate, in sentences. */
  missing: string[];
  curve: CurvePoint[];
  /** The share of the evidence that this table approves. */
  approvedShare: number;
  /** What keeps the rest in review, most frequent first. A document may count under several. */
  obstacles: { reason: string; documents: number }[];
  /** About how many more gold documents would bring a certificate, or a wider one, and the share approved then. */
  moreGold: { documents: number; share: number } | null;
  /** By document id. */
  failures: Record<string, GoldFailure>;
  /** Labels that are probably wrong, the likeliest first. */
  suspects: Suspect[];
}

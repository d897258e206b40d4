// What passes between a component's host and the worker that runs it.
import type { InputType } from './artifacts';
import type { Answer, Failure, Step } from './types.generated';
import type { Value } from './values/value';

export interface Task {
  step: Step;
  goal: string | null;
}

export interface StoredArtifact {
  type: InputType;
  documentId: string;
  hash: string;
}

/** Applies components to one artifact. */
export interface StepJob {
  kind: 'steps';
  domainVersion: string;
  input: StoredArtifact;
  /** Absent unless it is small and at hand. The worker then asks for it, so waiting jobs hold no large files. */
  content?: Uint8Array;
  tasks: Task[];
}

export interface TrainingTask extends Task {
  /** `input` is a position in the job's inputs. */
  examples: { input: number; value: Value; fold: number }[];
}

/** Trains, for each task, one model without each fold and one on all examples. */
export interface TrainingJob {
  kind: 'training';
  domainVersion: string;
  inputs: StoredArtifact[];
  folds: number;
  tasks: TrainingTask[];
}

export type Job = StepJob | TrainingJob;

/** How a step ended. `unreadPages` is absent where the step leaves that as it was. */
export type StepOutcome = Pick<Answer, 'outcome'> & Partial<Omit<Answer, 'outcome' | 'chainId'>>;

export interface TaskResult extends StepOutcome {
  seconds?: number;
  /** The encoded artifact, where another step can go on from it. */
  content?: Uint8Array;
  /** Of a training task, as JSON: a model for each fold, then the one for production. */
  models?: string[];
}

export const failedWith = (failure: Failure): StepOutcome => ({ outcome: 'failed', failure });

/** What a job may ask of its host. */
export interface JobHost {
  blob(key: string): Promise<Uint8Array | undefined>;
  /** A sign of life from the task at this position. */
  beat(task: number): void;
}

/** The original is the root artifact, and its hash is the document's id. */
export const artifactKey = ({ documentId, hash }: Pick<StoredArtifact, 'documentId' | 'hash'>): string =>
  hash === documentId ? `originals/${documentId}` : `artifacts/${documentId}/${hash}`;

export const domainKey = (version: string): string => `domains/${version}`;
export const modelKey = (id: string): string => `models/${id}`;

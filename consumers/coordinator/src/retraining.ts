import type { MeasuredDocument } from '@artifusion/libs/routing/measured';
import type { GoldDocument } from '@artifusion/schemas/types.generated';

/** What the current models of a domain were trained on. */
export interface TrainedOn {
  /** Each document's `updatedAt`, by id. */
  documents: Record<string, string>;
  at: number;
  milliseconds: number;
}

/** Models learn from the newest gold only, which bounds the time and memory of training. */
const TRAINING_DOCUMENTS = 1_000;
/** Training holds about 430 bytes for each word, and must fit into a worker's heap. */
const TRAINING_WORDS = 2_000_000;
/** New gold is worth a training once it amounts to this share of what the models know. */
const BATCH_SHARE = 0.05;
/** A reviewer's correction does not wait for a batch, as long as training takes at most this share of the time. */
const TRAINING_TIME_SHARE = 0.1;

/** The gold that models would be trained on now. The documents are oldest first. */
export function trainingSetOf(documents: Pick<MeasuredDocument, 'gold' | 'profile'>[]): GoldDocument[] {
  const newest = documents.filter(({ gold }) => gold.state === 'active').slice(-TRAINING_DOCUMENTS);
  let words = 0;
  const firstLeftOut = newest.findLastIndex(({ profile }) => (words += profile?.wordCount ?? 0) > TRAINING_WORDS);
  return newest.slice(firstLeftOut + 1).map(({ gold }) => gold);
}

/** When the models are due to be trained anew: a time, which may have passed, or null. */
export function retrainingTime(trained: TrainedOn, gold: GoldDocument[], trainingSet: GoldDocument[]): number | null {
  const current = new Map(gold.map((document) => [document.documentId, document]));
  const learnedFromWithdrawn = Object.entries(trained.documents).some(([documentId, updatedAt]) => {
    const document = current.get(documentId);
    return (
      !document || document.state === 'removed' || (document.state === 'active' && document.updatedAt !== updatedAt)
    );
  });
  const unlearned = trainingSet.filter(({ documentId }) => !(documentId in trained.documents));
  const batch = Math.max(1, BATCH_SHARE * Object.keys(trained.documents).length);
  if (learnedFromWithdrawn || unlearned.length >= batch) return 0;
  const isCorrected = unlearned.some(({ origin }) => origin === 'review' || origin === 'audit');
  return isCorrected ? trained.at + trained.milliseconds / TRAINING_TIME_SHARE : null;
}

import { goalsIn, stepOf } from '@artifusion/libs/component/declaration';
import { grouped } from '@artifusion/libs/lists/lists';
import { modelSlot } from '@artifusion/libs/pipelines/chains';
import { FOLDS, type MeasuredDocument } from '@artifusion/libs/routing/measured';
import type { Inputs } from '@artifusion/producers/routing/inputs';
import type { InputType } from '@artifusion/schemas/artifacts';
import { digestOf, sha256 } from '@artifusion/schemas/hash';
import { modelKey, type StoredArtifact, type TrainingJob } from '@artifusion/schemas/jobs';
import type { ComponentDeclaration } from '@artifusion/schemas/types.generated';
import type { Executor } from '@artifusion/topology/stage/worker-pool';
import { defineCollection } from '@artifusion/topology/store/store';
import type { Measuring } from './measure';
import { retrainingTime, trainingSetOf, type TrainedOn } from './retraining';

export interface Models extends TrainedOn {
  domainVersion: string;
  /** Digest of the components that make the models' inputs. */
  readers: string;
  /** By `modelSlot`: the extractor's version, and the ids of a model for each fold and one for production. */
  slots: Record<string, { version: string; ids: string[] }>;
}

/** By domain. */
export const MODELS = defineCollection<Models>('models');

/** A gold document as training sees it, with the hash of its best artifact of each type. */
export interface Lesson extends Pick<MeasuredDocument, 'gold' | 'profile' | 'fold'> {
  artifacts: Partial<Record<InputType, string>>;
}

export interface Trainers {
  threads: number;
  /** Workers of their own, so that training holds up no document and gives its memory back. */
  open(): Executor;
}

interface Slot {
  extractor: ComponentDeclaration;
  field: string;
}

const nameOf = ({ extractor, field }: Slot): string => modelSlot(extractor.name, field);

/** A field's extractors share a job, because they share much of their work on each input. */
function jobsFor(slots: Slot[], lessons: Lesson[], domainVersion: string, threads: number): [Slot[], TrainingJob][] {
  const fields = [...new Set(slots.map(({ field }) => field))];
  const batches = grouped(slots, ({ extractor, field }) => `${extractor.consumes}/${fields.indexOf(field) % threads}`);
  return batches.map((batch) => {
    const type = batch[0]!.extractor.consumes as InputType;
    const usable = lessons.filter(({ artifacts }) => artifacts[type]);
    const inputs = usable.map(({ gold, artifacts }): StoredArtifact => ({
      type,
      documentId: gold.documentId,
      hash: artifacts[type]!,
    }));
    const tasks = batch.map(({ extractor, field }) => ({
      step: stepOf(extractor),
      goal: field,
      examples: usable.flatMap(({ gold, fold }, input) =>
        gold.fields[field] ? [{ input, fold, value: gold.fields[field].value }] : [],
      ),
    }));
    return [batch, { kind: 'training', domainVersion, inputs, folds: FOLDS, tasks }];
  });
}

async function trainSlots(
  measuring: Measuring,
  trainers: Trainers,
  slots: Slot[],
  lessons: Lesson[],
): Promise<Models['slots']> {
  const { platform, domain, signal, onProgress } = measuring;
  const { blobs } = platform.store;
  const jobs = jobsFor(slots, lessons, domain.version, trainers.threads);
  const trained: Models['slots'] = {};
  const executor = trainers.open();
  const close = (): Promise<void> => executor.close();
  signal.addEventListener('abort', close);
  let done = 0;
  onProgress('Training', done, jobs.length);
  try {
    const train = async ([batch, job]: [Slot[], TrainingJob]): Promise<void> => {
      const results = await executor.run(job, { urgent: false, blob: (key) => blobs.get(key) });
      for (const [at, { models = [], failure }] of results.entries()) {
        if (failure) platform.log.warn({ model: nameOf(batch[at]!), ...failure }, 'Training failed');
        const ids = models.map((model) => `${domain.name}/${sha256(model).slice(0, 16)}`);
        await Promise.all(models.map((model, fold) => blobs.put(modelKey(ids[fold]!), Buffer.from(model))));
        trained[nameOf(batch[at]!)] = { version: batch[at]!.extractor.version, ids };
      }
      onProgress('Training', ++done, jobs.length);
    };
    await Promise.all(jobs.map(train));
    return trained;
  } finally {
    signal.removeEventListener('abort', close);
    await close();
  }
}

/** The domain's models: the stored ones, with those trained that are missing or due. */
export async function currentModels(
  measuring: Measuring,
  trainers: Trainers,
  { domain, components, gold }: Inputs,
  lessons: Lesson[],
  stored: Models | undefined,
): Promise<Models> {
  const { clock } = measuring.platform;
  const readers = digestOf(components.filter(({ produces, source }) => produces !== 'Information' && !source));
  const trainingSet = trainingSetOf(lessons);
  const isCurrent =
    stored?.domainVersion === domain.version &&
    stored.readers === readers &&
    (retrainingTime(stored, gold, trainingSet) ?? Infinity) > clock.now();
  const documents = Object.fromEntries(trainingSet.map(({ documentId, updatedAt }) => [documentId, updatedAt]));
  const started = clock.now();
  const base = isCurrent
    ? stored
    : { domainVersion: domain.version, readers, documents, slots: {}, at: started, milliseconds: 0 };

  const taught = lessons.filter((lesson) => lesson.gold.documentId in base.documents);
  const slots = components
    .filter(({ learns }) => learns)
    .flatMap((extractor) => goalsIn(domain, extractor).map((field) => ({ extractor, field })))
    .filter(({ field }) => taught.some((lesson) => lesson.gold.fields[field]));
  const known: Models['slots'] = base.slots;
  const missing = slots.filter((slot) => known[nameOf(slot)]?.version !== slot.extractor.version);
  const all = { ...known, ...(missing.length > 0 && (await trainSlots(measuring, trainers, missing, taught))) };
  return {
    ...base,
    milliseconds: base.milliseconds + (missing.length ? clock.now() - started : 0),
    slots: Object.fromEntries(slots.map((slot) => [nameOf(slot), all[nameOf(slot)]!])),
  };
}

/** The model of each slot that was trained without a fold. `FOLDS` gives those for production. */
export const modelsWithout = (fold: number, { slots }: Models): Record<string, string> =>
  Object.fromEntries(Object.entries(slots).flatMap(([slot, { ids }]) => (ids[fold] ? [[slot, ids[fold]]] : [])));

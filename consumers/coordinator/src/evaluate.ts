import { mapStepwise } from '@artifusion/libs/lists/stepwise';
import { chainOf, hasUnreadPages, modelSlot, readersOf, stepsOf } from '@artifusion/libs/pipelines/chains';
import { generatePipelines } from '@artifusion/libs/pipelines/generate';
import { isFairSample } from '@artifusion/libs/routing/certify';
import { FOLDS, readingOf, type MeasuredDocument, type Reading } from '@artifusion/libs/routing/measured';
import type { Inputs } from '@artifusion/producers/routing/inputs';
import type { InputType } from '@artifusion/schemas/artifacts';
import type { Domain } from '@artifusion/schemas/domain/domain';
import { uniformOf } from '@artifusion/schemas/hash';
import { chainIdOf, type Pipeline } from '@artifusion/schemas/pipeline';
import type { Answer, ArtifactType, Chain } from '@artifusion/schemas/types.generated';
import { inSlices } from './in-slices';
import { measure, type Measuring } from './measure';
import { currentModels, MODELS, modelsWithout, type Lesson, type Models, type Trainers } from './train';

export interface Evaluation {
  pipelines: Pipeline[];
  documents: MeasuredDocument[];
  models: Models;
}

function readingsOf(domain: Domain, pipelines: Pipeline[]): (answers: Answer[]) => Reading[] {
  const fields = pipelines.map(({ produces, goal }) =>
    produces === 'Information' ? domain.fields.find(({ name }) => name === goal) : undefined,
  );
  return (answers) => {
    const shared = new Map<string | null, Map<Answer, Reading>>();
    return pipelines.map(({ goal }, at) => {
      const answer = answers[at]!;
      const ofGoal = shared.getOrInsertComputed(goal, () => new Map());
      return ofGoal.getOrInsertComputed(answer, () => readingOf(answer, fields[at]));
    });
  };
}

/** Measures every pipeline on every gold document: first those without a model, then, after training, the others. */
export async function evaluate(measuring: Measuring, trainers: Trainers, inputs: Inputs): Promise<Evaluation> {
  const { domain, components } = inputs;
  // Former gold is measured only where it can still be evidence.
  const gold = inputs.gold.filter((document) => document.state === 'active' || isFairSample(document));
  const { store } = measuring.platform;
  const steps = stepsOf(components);
  const generated = generatePipelines(domain, components);
  const fixed = generated.filter(({ learns }) => !learns);

  const trainedTypes = [...new Set(components.filter(({ learns }) => learns).map(({ consumes }) => consumes))];
  const readers = new Map(
    ['Profile' as const, ...trainedTypes].map((type) => [type, readersOf(type, domain, components)]),
  );
  const readerChains = [...readers.values()].flatMap(({ text, scan }) => [text ?? [], scan ?? []].flat());
  const wanted = [...fixed.map((pipeline) => chainOf(pipeline, { steps, models: {} })), ...readerChains];
  const chains = wanted.filter(({ steps }) => steps.length > 0);
  const positions = new Map(gold.length ? chains.map((chain, at) => [chainIdOf(chain), at]) : []);
  const fixedAnswers = await measure(
    measuring,
    'fixed',
    gold.map(({ documentId }) => ({ documentId, chains })),
  );

  const read = gold.map((document, at) => {
    const answerTo = (chain: Chain | null): Answer | undefined =>
      fixedAnswers[at]![(chain && positions.get(chainIdOf(chain))) ?? -1];
    const needsOcr = hasUnreadPages(answerTo(readers.get('Profile')!.text)?.profile);
    const best = (type: ArtifactType): Answer | undefined => {
      const { text, scan } = readers.get(type)!;
      return answerTo(needsOcr && scan ? scan : text);
    };
    const profile = best('Profile')?.profile ?? null;
    const hashOf = (type: ArtifactType): string | undefined =>
      type === 'PdfDocument' ? document.documentId : (best(type)?.hash ?? undefined);
    const artifacts: Lesson['artifacts'] = Object.fromEntries(
      trainedTypes.map((type) => [type as InputType, hashOf(type)]),
    );
    // By text, so that no model is tested on a copy of what it was trained on.
    const fold = Math.floor(uniformOf(profile?.textHash ?? document.documentId) * FOLDS);
    return { gold: document, profile, needsOcr, fold, artifacts };
  });

  const models = await currentModels(measuring, trainers, inputs, read, (await store.get(MODELS, domain.name))?.value);
  await store.put(MODELS, domain.name, models);
  const production = modelsWithout(FOLDS, models);
  const learned = generated.filter(
    ({ learns, components, goal }) => learns && modelSlot(components.at(-1)!, goal) in production,
  );
  const chainsByFold = Array.from({ length: FOLDS }, (_, fold) => {
    const versions = { steps, models: modelsWithout(fold, models) };
    return learned.map((pipeline) => chainOf(pipeline, versions));
  });
  const learnedAnswers = await measure(
    measuring,
    'learned',
    read.map(({ gold, fold }) => ({ documentId: gold.documentId, chains: chainsByFold[fold]! })),
  );

  const pipelines = [...fixed, ...learned];
  const readings = readingsOf(domain, pipelines);
  const documents = mapStepwise(read, ({ artifacts, ...document }, at) => ({
    ...document,
    trained: document.gold.documentId in models.documents,
    readings: readings([...fixedAnswers[at]!.slice(0, fixed.length), ...learnedAnswers[at]!]),
  }));
  return { pipelines, documents: await inSlices(documents, measuring.signal), models };
}

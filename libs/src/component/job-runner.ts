import { LRUCache } from 'lru-cache';
import { ARTIFACT_RECORDS, type InputType } from '@artifusion/schemas/artifacts';
import { decodeRecord } from '@artifusion/schemas/avro';
import type { Domain } from '@artifusion/schemas/domain/domain';
import { ArtifusionError, failureOf } from '@artifusion/schemas/errors';
import { artifactKey, domainKey, failedWith, modelKey } from '@artifusion/schemas/jobs';
import type { Job, JobHost, StepJob, StoredArtifact, Task, TaskResult, TrainingJob } from '@artifusion/schemas/jobs';
import { mediaTypeOf } from '@artifusion/schemas/media-type';
import type { Step } from '@artifusion/schemas/types.generated';
import type { Component, DetectorContext, Extractor, ExtractorContext } from './component';
import { resultOf } from './output';

/** Encoded bytes of the inputs kept decoded: enough for the documents in flight, whose next steps come back here. */
const DECODED_INPUT_BYTES = 6_000_000;
/** JSON bytes of the domains and models kept parsed. */
const ATTACHMENT_BYTES = 200_000_000;

type AnyExtractor = Extractor<InputType, unknown>;
type Input = Parameters<AnyExtractor['run']>[0];
type Context = ExtractorContext<unknown> & DetectorContext;

function decodeInput({ type, documentId, hash }: StoredArtifact, bytes: Uint8Array): Input {
  if (hash !== documentId) return decodeRecord(ARTIFACT_RECORDS[type], bytes);
  return { mediaType: mediaTypeOf(bytes)!, content: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength) };
}

/** Runs jobs one at a time. A task that throws fails alone. */
export class JobRunner {
  readonly #inputs = new LRUCache<string, Input>({ maxSize: DECODED_INPUT_BYTES });
  readonly #attachments = new LRUCache<string, { value: unknown }>({ maxSize: ATTACHMENT_BYTES });
  readonly #host: JobHost;
  readonly #componentFor: (step: Step) => Promise<Component>;

  constructor(host: JobHost, componentFor: (step: Step) => Promise<Component>) {
    this.#host = host;
    this.#componentFor = componentFor;
  }

  run(job: Job): Promise<TaskResult[]> {
    return job.kind === 'steps' ? this.#runSteps(job) : this.#train(job);
  }

  async #inputOf({ input: stored, content }: StepJob): Promise<Input> {
    const key = `${stored.type}/${stored.hash}`;
    const known = this.#inputs.get(key);
    if (known) return known;
    const bytes = content ?? (await this.#blob(artifactKey(stored)));
    const input = decodeInput(stored, bytes);
    if (stored.type !== 'PdfDocument') this.#inputs.set(key, input, { size: bytes.length || 1 });
    return input;
  }

  async #runSteps(job: StepJob): Promise<TaskResult[]> {
    const input = await this.#inputOf(job);
    return this.#eachTask(job.tasks, job.domainVersion, async ({ step }, component, context) => {
      // Without a model, as in its trial, a learning extractor runs as it would with no gold.
      const model = step.model
        ? await this.#attachment(modelKey(step.model))
        : await component.train?.([], { ...context, model: undefined });
      return resultOf(step.produces, await component.run(input, { ...context, model }), context.field);
    });
  }

  async #train(job: TrainingJob): Promise<TaskResult[]> {
    const inputs = await Promise.all(
      job.inputs.map(async (each) => decodeInput(each, await this.#blob(artifactKey(each)))),
    );
    return this.#eachTask(job.tasks, job.domainVersion, async (task, component, context) => {
      const models: string[] = [];
      for (let without = 0; without <= job.folds; without++) {
        context.progress();
        const examples = task.examples
          .filter(({ fold }) => fold !== without)
          .map(({ input, value }) => ({ input: inputs[input]!, value }));
        models.push(JSON.stringify((await component.train!(examples, { ...context, model: undefined })) ?? null));
      }
      return { outcome: 'found', models };
    });
  }

  async #eachTask<Kind extends Task>(
    tasks: Kind[],
    domainVersion: string,
    perform: (task: Kind, component: AnyExtractor, context: Context) => Promise<TaskResult>,
  ): Promise<TaskResult[]> {
    const results: TaskResult[] = [];
    for (const [index, task] of tasks.entries()) {
      const progress = (): void => this.#host.beat(index);
      const started = performance.now();
      progress();
      try {
        // Only extractors and detectors have a goal, and only they may depend on the domain.
        const domain = task.goal === null ? undefined : ((await this.#attachment(domainKey(domainVersion))) as Domain);
        const field = domain?.fields.find(({ name }) => name === task.goal);
        const context = { progress, domain, field, feature: task.goal } as Context;
        const result = await perform(task, (await this.#componentFor(task.step)) as AnyExtractor, context);
        results.push({ ...result, seconds: (performance.now() - started) / 1000 });
      } catch (error) {
        results.push(failedWith(failureOf(error, 'component-failed')));
      }
    }
    return results;
  }

  async #blob(key: string): Promise<Uint8Array> {
    const content = await this.#host.blob(key);
    if (!content) throw new ArtifusionError('internal', `the store no longer holds ${key}`);
    return content;
  }

  async #attachment(key: string): Promise<unknown> {
    const known = this.#attachments.get(key);
    if (known) return known.value;
    const content = await this.#blob(key);
    const value: unknown = JSON.parse(new TextDecoder().decode(content));
    this.#attachments.set(key, { value }, { size: content.length });
    return value;
  }
}

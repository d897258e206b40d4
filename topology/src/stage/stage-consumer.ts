import { INPUT_TYPES, isInputType, type InputType } from '@artifusion/schemas/artifacts';
import { isRetryable } from '@artifusion/schemas/errors';
import type { StoredArtifact, Task, TaskResult } from '@artifusion/schemas/jobs';
import type { ArtifactsProduced, Run } from '@artifusion/schemas/types.generated';
import type { Consumer } from '../runtime/consumer';
import type { Platform } from '../runtime/platform';
import { advance, ANSWER_TOPICS, ARTIFACT_TOPICS, type Position } from './advance';
import {
  cachedOutcomes,
  cacheOutcomes,
  outcomeKey,
  recentArtifact,
  saveArtifact,
  type Outcomes,
} from './artifact-cache';
import { isAddressedTo, stageOf, type Stage } from './audience';
import type { Executor } from './worker-pool';

/** More than the documents that evaluation has in flight, so that a live one always reaches the workers' queue. */
const CONCURRENCY = 48;

/** Hosts the components of one stage. Each acts only where it is the next step of a wanted chain. */
export function stageConsumer(platform: Platform, stage: Stage, executor: Executor): Consumer {
  const { store, metrics, log } = platform;

  function execute(run: Run, input: StoredArtifact, tasks: Task[]): Promise<TaskResult[]> {
    const content = recentArtifact(store, input);
    return executor.run(
      { kind: 'steps', domainVersion: run.domainVersion, input, content, tasks },
      { urgent: run.purpose !== 'evaluation', blob: (key) => store.blobs.get(key) },
    );
  }

  /** The outcomes of these positions' next steps, from the cache or computed now. */
  async function outcomesOn(run: Run, input: StoredArtifact, positions: Position[]): Promise<Outcomes> {
    const known = await cachedOutcomes(store, input.documentId, input.hash);
    const missing = new Map<string, Task>();
    for (const { chain, depth } of positions) {
      const step = chain.steps[depth]!;
      const task = { step, goal: isInputType(step.produces) ? null : chain.goal };
      const key = outcomeKey(input.hash, task, run.domainVersion);
      if (!known[key]) missing.set(key, task);
    }
    if (!missing.size) return known;

    const results = await execute(run, input, [...missing.values()]);
    const lasting: Outcomes = {};
    const saved: Promise<void>[] = [];
    for (const [index, [key, { step }]] of [...missing].entries()) {
      const { content, seconds, ...outcome } = results[index]!;
      const { documentId } = input;
      if (seconds !== undefined) metrics.observe('component_seconds', seconds, { component: step.name });
      if (outcome.failure) log.info({ documentId, component: step.name, ...outcome.failure }, 'a step failed');
      if (content && outcome.hash !== input.hash)
        saved.push(saveArtifact(store, { documentId, hash: outcome.hash! }, content));
      known[key] = outcome;
      if (!outcome.failure || !isRetryable(outcome.failure)) lasting[key] = outcome;
    }
    await Promise.all(saved);
    await cacheOutcomes(store, input, lasting);
    return known;
  }

  async function handle(type: InputType, { run, artifacts }: ArtifactsProduced): Promise<void> {
    const positions = artifacts
      .flatMap(({ lineage, hash, unreadPages, wanted }) =>
        wanted.map((chain) => ({ chain, depth: lineage.length, hash, unreadPages })),
      )
      .filter(({ chain, depth }) => stageOf(chain.steps[depth]!) === stage);
    const known = await Promise.all(
      [...new Set(positions.map(({ hash }) => hash))].map((hash) =>
        outcomesOn(
          run,
          { type, documentId: run.documentId, hash },
          positions.filter((each) => each.hash === hash),
        ),
      ),
    );
    await platform.publish(advance(run, positions, Object.assign({}, ...known) as Outcomes));
  }

  return {
    name: stage,
    concurrency: CONCURRENCY,
    wants: isAddressedTo(stage),
    publishes: [...ARTIFACT_TOPICS, ...ANSWER_TOPICS],
    on: Object.fromEntries(
      INPUT_TYPES.map((type) => [`artifacts.${type}`, (event: ArtifactsProduced) => handle(type, event)]),
    ),
  };
}

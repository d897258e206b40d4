import { isInputType, type InputType } from '@artifusion/schemas/artifacts';
import type { StepOutcome } from '@artifusion/schemas/jobs';
import { chainIdOf } from '@artifusion/schemas/pipeline';
import type { Answer, ArtifactReference, Chain, Run } from '@artifusion/schemas/types.generated';
import type { Outgoing } from '../runtime/platform';
import { outcomeKey, type Outcomes } from './artifact-cache';
import { addressedTo, stageOf } from './audience';

/** A chain that has come as far as an artifact. `depth` counts the steps behind it. */
export interface Position {
  chain: Chain;
  depth: number;
  hash: string;
  unreadPages: number[];
}

export const ARTIFACT_TOPICS = [
  'artifacts.PdfDocument',
  'artifacts.ImgDocument',
  'artifacts.TextDocument',
  'artifacts.Paragraph',
  'artifacts.Table',
] as const;

export const ANSWER_TOPICS = ['artifacts.Feature', 'artifacts.Information'] as const;

function answerOf(run: Run, { chain, depth, unreadPages }: Position, outcome: StepOutcome): Answer {
  const { information = null, feature = null, profile = null, hash = null, failure = null } = outcome;
  return {
    chainId: chainIdOf(chain),
    outcome: outcome.outcome,
    // Measuring compares values, and evidence is most of an answer's size.
    information: information && run.purpose === 'evaluation' ? { ...information, evidence: [] } : information,
    feature,
    profile,
    hash,
    failure: failure && { code: failure.code, message: `${chain.steps[depth]!.name}: ${failure.message}` },
    unreadPages: outcome.unreadPages ?? unreadPages,
  };
}

function follow(run: Run, start: Position, known: Outcomes): Position | Answer {
  for (let position = start; ;) {
    const { chain, depth, hash, unreadPages } = position;
    const step = chain.steps[depth]!;
    const outcome =
      known[outcomeKey(hash, { step, goal: isInputType(step.produces) ? null : chain.goal }, run.domainVersion)];
    if (!outcome) return position;
    if (!outcome.hash || depth + 1 === chain.steps.length) return answerOf(run, position, outcome);
    position = { chain, depth: depth + 1, hash: outcome.hash, unreadPages: outcome.unreadPages ?? unreadPages };
  }
}

function artifactsEvent(run: Run, type: InputType, positions: Position[]): Outgoing {
  const artifacts = new Map<string, ArtifactReference>();
  for (const { chain, depth, hash, unreadPages } of positions) {
    const lineage = chain.steps.slice(0, depth);
    const key = lineage.map(({ name }) => name).join();
    artifacts.getOrInsert(key, { lineage, hash, unreadPages, wanted: [] }).wanted.push(chain);
  }
  return {
    topic: `artifacts.${type}`,
    key: run.documentId,
    event: { run, artifacts: [...artifacts.values()] },
    headers: addressedTo(new Set(positions.map(({ chain, depth }) => stageOf(chain.steps[depth]!)))),
  };
}

/**
 * Takes each chain past the steps whose outcome is known. A chain that ends gives an answer; any other is published
 * with the artifact that it has reached, for whoever hosts its next step.
 */
export function advance(run: Run, positions: Position[], known: Outcomes): Outgoing[] {
  const waiting = new Map<InputType, Position[]>();
  const answers = { 'artifacts.Feature': [] as Answer[], 'artifacts.Information': [] as Answer[] };
  for (const start of positions) {
    const reached = follow(run, start, known);
    if ('chainId' in reached) {
      const produces = start.chain.steps.at(-1)!.produces;
      answers[produces === 'Feature' || produces === 'Profile' ? 'artifacts.Feature' : 'artifacts.Information'].push(
        reached,
      );
    } else {
      const type = (reached.chain.steps[reached.depth - 1]?.produces ?? 'PdfDocument') as InputType;
      if (!waiting.get(type)?.push(reached)) waiting.set(type, [reached]);
    }
  }
  const headers = addressedTo([run.purpose === 'production' ? 'router' : 'collector']);
  return [
    ...[...waiting].map(([type, reached]) => artifactsEvent(run, type, reached)),
    ...ANSWER_TOPICS.filter((topic) => answers[topic].length).map((topic): Outgoing => ({
      topic,
      key: run.documentId,
      event: { run, answers: answers[topic] },
      headers,
    })),
  ];
}

import { chainOf, hasUnreadPages } from '@artifusion/libs/pipelines/chains';
import { certainPipelines, detectionPipelines, extractionPipelines } from '@artifusion/libs/routing/plan';
import type { RoutingTable } from '@artifusion/producers/routing/tables';
import { chainIdOf, type Pipeline } from '@artifusion/schemas/pipeline';
import type { Answer, Chain, Profile } from '@artifusion/schemas/types.generated';

/** What is known of a document so far. */
export interface Findings {
  profile: Profile | null;
  needsOcr: boolean;
  features: Record<string, boolean>;
  /** By pipeline id. */
  answers: Map<string, Answer>;
}

export type Move = { rejected: string } | { awaited: Chain[]; findings: Findings };

/** Failures that are the file's fault. Any other sends the document to review. */
const REJECTING = ['unreadable-document', 'limit-exceeded'];
/** A file on which even reading the text layer hangs or crashes is rejected too. */
const REJECTING_AT_FIRST = [...REJECTING, 'timeout', 'component-failed'];

const chainsByTable = new WeakMap<RoutingTable, Map<string, Chain>>();

function chainIn(table: RoutingTable, pipeline: Pipeline): Chain {
  const chains = chainsByTable.get(table) ?? new Map<string, Chain>();
  if (!chains.has(pipeline.id)) chainsByTable.set(table, chains.set(pipeline.id, chainOf(pipeline, table)));
  return chains.get(pipeline.id)!;
}

/**
 * What the router does next, given the answers so far by chain id. It first takes the document for one with a sound
 * text layer, and starts over with the chains for scans where the profile says otherwise. Only the pipelines that
 * depend on the features wait for a second round. With nothing awaited, the findings are complete.
 */
export function nextMove(table: RoutingTable, received: Record<string, Answer>): Move {
  const { routing, profiles } = table;
  const answerTo = (chain: Chain | null): Answer | undefined => (chain ? received[chainIdOf(chain)] : undefined);

  const first = answerTo(profiles.text);
  if (first?.failure && REJECTING_AT_FIRST.includes(first.failure.code)) return { rejected: first.failure.message };
  const needsOcr = profiles.scan !== null && hasUnreadPages(first?.profile);
  const profileChain = needsOcr ? profiles.scan : profiles.text;
  const profile = answerTo(profileChain);
  if (profile?.failure && REJECTING.includes(profile.failure.code)) return { rejected: profile.failure.message };

  const findings: Findings = { profile: profile?.profile ?? null, needsOcr, features: {}, answers: new Map() };
  const awaited = profileChain && !profile ? [profileChain] : [];
  const take = (pipelines: Pipeline[]): void => {
    for (const pipeline of pipelines) {
      const answer = answerTo(chainIn(table, pipeline));
      if (answer) findings.answers.set(pipeline.id, answer);
      else awaited.push(chainIn(table, pipeline));
    }
  };

  const detectors = detectionPipelines(routing, needsOcr);
  take(detectors);
  for (const { id, goal } of detectors) {
    const answer = findings.answers.get(id);
    if (answer && answer.outcome !== 'failed') findings.features[goal!] = answer.feature?.value ?? false;
  }
  take(
    awaited.length ? certainPipelines(routing, needsOcr) : extractionPipelines(routing, findings.features, needsOcr),
  );
  return { awaited, findings };
}

import type { Field } from '@artifusion/schemas/domain/domain';
import type { Catalogue } from './catalogue';
import { extractorOf } from './opinions';
import type { Route, Routes } from './table';

/** A choice among pipelines for one kind of document. `produced` holds the artifacts that earlier choices need. */
export interface Ranking {
  catalogue: Catalogue;
  qualities: number[];
  produced: Set<number>;
}

/** Qualities this close are nearly equal: even hundreds of gold documents cannot tell them apart. */
const NEARLY_EQUAL = 0.02;

/** Among nearly equal pipelines, one that costs twice as much must be this much better. */
const QUALITY_PER_DOUBLING = 0.005;

function newArtifacts({ catalogue, produced }: Ranking, pipeline: number): number {
  let count = 0;
  for (const artifact of catalogue.artifacts[pipeline]!) if (!produced.has(artifact)) count++;
  return count;
}

/** The declared cost of the steps that no other pipeline runs anyway, taking all steps as equally dear. */
function addedCost(ranking: Ranking, pipeline: number): number {
  const { cost, components } = ranking.catalogue.pipelines[pipeline]!;
  return (cost * (newArtifacts(ranking, pipeline) + 1)) / components.length;
}

/** The best of these pipelines, and the cheaper among nearly equal ones. */
export function bestOf(ranking: Ranking, candidates: number[]): number | undefined {
  const { qualities } = ranking;
  const top = Math.max(...candidates.map((pipeline) => qualities[pipeline]!));
  let best: { pipeline?: number; merit: number } = { merit: -Infinity };
  for (const pipeline of candidates) {
    if (qualities[pipeline]! < top - NEARLY_EQUAL) continue;
    const merit = qualities[pipeline]! - QUALITY_PER_DOUBLING * Math.log2(1 + addedCost(ranking, pipeline));
    if (merit > best.merit) best = { pipeline, merit };
  }
  return best.pipeline;
}

export function take({ catalogue, produced }: Ranking, pipeline: number): number {
  for (const artifact of catalogue.artifacts[pipeline]!) produced.add(artifact);
  return pipeline;
}

/** More opinions than these add time and hardly any certainty. */
const MAX_SECOND_OPINIONS = 2;

/** An extractor that is right less often says little, whether it agrees or not. */
const WORTH_ASKING = 0.55;

/** A second opinion that only adds confidence may cost this many times the best pipeline. */
const AFFORDABLE_FACTOR = 2;

/** The second opinion that `n2` needs is run at any cost. Any other must be cheap, and parses nothing again. */
function isWorthRunning(ranking: Ranking, { limits }: Field, chosen: number[], pipeline: number): boolean {
  const { catalogue, qualities, produced } = ranking;
  const best = chosen[0]!;
  if (chosen.length === 1 && qualities[best]! < limits.n1 && qualities[pipeline]! >= limits.n2) return true;
  const converted = catalogue.artifacts[pipeline]![0];
  return (
    (converted === undefined || produced.has(converted)) &&
    qualities[pipeline]! >= (newArtifacts(ranking, pipeline) ? limits.n2 : WORTH_ASKING) &&
    addedCost(ranking, pipeline) <= AFFORDABLE_FACTOR * catalogue.pipelines[best]!.cost
  );
}

/** A second opinion does without an artifact of its own where it is nearly as good on those at hand. */
function secondOpinion(ranking: Ranking, { limits }: Field, candidates: number[]): number | undefined {
  const { qualities } = ranking;
  const best = bestOf(ranking, candidates);
  if (best === undefined) return undefined;
  const least = Math.max(qualities[best]! - NEARLY_EQUAL, qualities[best]! >= limits.n2 ? limits.n2 : 0);
  const atHand = candidates.filter((pipeline) => !newArtifacts(ranking, pipeline) && qualities[pipeline]! >= least);
  return bestOf(ranking, atHand) ?? best;
}

function routeFrom(ranking: Ranking, field: Field, candidates: number[], best: number | undefined): Route {
  const { pipelines } = ranking.catalogue;
  const chosen = best === undefined ? [] : [best];
  const independent = (among: number[]): number[] => {
    const taken = chosen.map((pipeline) => extractorOf(pipelines[pipeline]!));
    return among.filter((pipeline) => !taken.includes(extractorOf(pipelines[pipeline]!)));
  };
  let others = candidates.filter((pipeline) => !pipelines[pipeline]!.recalls);
  while (chosen.length && chosen.length <= MAX_SECOND_OPINIONS) {
    others = independent(others);
    const next = secondOpinion(
      ranking,
      field,
      others.filter((pipeline) => isWorthRunning(ranking, field, chosen, pipeline)),
    );
    if (next === undefined) break;
    chosen.push(take(ranking, next));
  }
  // A memory is always asked, and on the artifacts at hand: gold cannot show what it will recall from one document.
  const memories = candidates.filter((pipeline) => pipelines[pipeline]!.recalls);
  for (const pipeline of memories.sort((a, b) => addedCost(ranking, a) - addedCost(ranking, b))) {
    if (independent([pipeline]).length) chosen.push(take(ranking, pipeline));
  }
  return chosen.map((pipeline) => ({ pipeline, quality: Math.round(ranking.qualities[pipeline]! * 10_000) / 10_000 }));
}

/** The pipelines that can be a field's best. A memory cannot, since it is silent on every new layout. */
export const contenders = (catalogue: Catalogue, field: Field, needsOcr: boolean): number[] =>
  catalogue.candidates('Information', field.name, needsOcr).filter((index) => !catalogue.pipelines[index]!.recalls);

/** All best pipelines are chosen first, so that second opinions can share their artifacts. */
export function routesFor(ranking: Ranking, needsOcr: boolean): Routes {
  const { catalogue } = ranking;
  const { fields } = catalogue.domain;
  const best = fields.map((field) => {
    const pipeline = bestOf(ranking, contenders(catalogue, field, needsOcr));
    return pipeline === undefined ? undefined : take(ranking, pipeline);
  });
  return Object.fromEntries(
    fields.map((field, index) => [
      field.name,
      routeFrom(ranking, field, catalogue.candidates('Information', field.name, needsOcr), best[index]),
    ]),
  );
}

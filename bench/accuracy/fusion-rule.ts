import type { Tally } from '@artifusion/libs/routing/tally';

/** The smallest group in FUSION's experiment. */
const LEAST_DOCUMENTS = 30;

const shareOf = ({ right, labelled }: Tally, pipeline: number): number => right[pipeline]! / (labelled[pipeline] || 1);

/** Ranks on all gold. The papers do not say how a tie in a small group is broken, and this is the way that suits them. */
export const bestFirst = (whole: Tally, pipelines: number[]): number[] =>
  pipelines.toSorted((a, b) => shareOf(whole, b) - shareOf(whole, a));

/** The papers' choice: the pipeline that passed the most tests, and the first of several. */
export const bestMeasured = (tally: Tally, pipelines: number[]): number =>
  pipelines.reduce((best, pipeline) => (shareOf(tally, pipeline) > shareOf(tally, best) ? pipeline : best));

/** FUSION approves a group where each field's best pipeline reached the limit, on the gold that chose it. */
export function fusionApproves(tally: Tally, pipelinesByField: number[][], limit: number): boolean {
  return pipelinesByField.every((pipelines) => {
    const best = bestMeasured(tally, pipelines);
    return tally.labelled[best]! >= LEAST_DOCUMENTS && shareOf(tally, best) >= limit;
  });
}

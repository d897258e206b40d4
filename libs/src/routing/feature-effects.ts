import type { Catalogue } from './catalogue';
import type { FeatureEffect } from './report';
import { contenders } from './routes';
import type { Kind } from './table';
import { sumOf, type Tally } from './tally';

/** The best of many pipelines always looks a little better on a part of the gold, so a gain must stand out of that. */
const SIGNIFICANT_DEVIATIONS = 1.75;

const errorsOf = ({ labelled, right }: Tally, pipeline: number): number => labelled[pipeline]! - right[pipeline]!;

const fewestErrors = (tally: Tally, pipelines: number[]): number =>
  pipelines.reduce((best, pipeline) => (errorsOf(tally, pipeline) < errorsOf(tally, best) ? pipeline : best));

/** How many errors a side's own best pipeline saves against the overall best. */
function gainOn(side: Tally, overallBest: number, pipelines: number[]): number {
  const [before, after] = [errorsOf(side, overallBest), errorsOf(side, fewestErrors(side, pipelines))];
  return before - after > SIGNIFICANT_DEVIATIONS * Math.sqrt(before + after) ? before - after : 0;
}

/** The features by which another pipeline is best, the most important first. Scans have branches of their own. */
export function featureEffects(
  catalogue: Catalogue,
  features: string[],
  groups: (Kind & { tally: Tally })[],
): FeatureEffect[] {
  const sound = groups.filter(({ needsOcr }) => !needsOcr);
  if (sound.length < 2) return [];
  const tallyWhere = (included: (group: Kind) => boolean): Tally =>
    sumOf(
      sound.filter(included).map(({ tally }) => tally),
      catalogue.pipelines.length,
    );
  const whole = tallyWhere(() => true);
  const contests = catalogue.domain.fields
    .map((field) => ({ name: field.name, pipelines: contenders(catalogue, field, false) }))
    .filter(({ pipelines }) => pipelines.length);
  const effects = features.map((feature) => {
    const sides = [true, false].map((value) => tallyWhere((group) => (group.features[feature] ?? false) === value));
    const gains = contests.map(({ pipelines }) =>
      sides.reduce((sum, side) => sum + gainOn(side, fewestErrors(whole, pipelines), pipelines), 0),
    );
    const fields = contests.filter((_, index) => gains[index]).map(({ name }) => name);
    return { feature, gain: gains.reduce((sum, gain) => sum + gain, 0), fields };
  });
  return effects.filter(({ gain }) => gain).sort((a, b) => b.gain - a.gain);
}

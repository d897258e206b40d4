import type { Field } from '@artifusion/schemas/domain/domain';
import type { Decision } from '@artifusion/schemas/types.generated';
import { matchLookup } from '@artifusion/schemas/values/lookup';
import { isEmpty, itemsOf } from '@artifusion/schemas/values/value';
import { chanceOf } from '../statistics/logistic';
import { CALIBRATION_PRIOR, calibrationKey, opinionsOn, type Case, type Opinion } from './opinions';
import type { Route, Routing } from './table';

export interface FieldChoice {
  field: Field;
  route: Route;
  opinions: Opinion[];
  /** The opinions that hold the chosen value, in the route's order. */
  agreeing: Opinion[];
  confidence: number;
  decision: Decision;
  /** Why the decision is `manual`. */
  reason: string | null;
}

/** The best that a route allows. Its pipelines all end in different extractors, so any two are independent. */
export function decisionBy({ limits }: Field, stops: Route): Decision {
  if (stops.some(({ quality }) => quality >= limits.n1)) return 'n1';
  return stops.filter(({ quality }) => quality >= limits.n2).length >= 2 ? 'n2' : 'manual';
}

/** A second opinion must be this much likelier than the best pipeline's, or noise in the weights would overrule it. */
const OVERRULING_MARGIN = 0.05;
/** Until gold has calibrated them, two extractors' confidences hardly compare, so the best must be in real doubt. */
const UNCALIBRATED_MARGIN = 0.25;

function mostCredible(field: Field, opinions: Opinion[], chances: number[], margin: number): Opinion | undefined {
  const merit = (index: number): number => {
    const { corrects, value } = opinions[index]!;
    if (corrects) return Infinity;
    if (!field.optional && isEmpty(value)) return -1;
    return chances[index]! + (index === 0 ? margin : 0);
  };
  let best = 0;
  for (let index = 1; index < opinions.length; index++) if (merit(index) > merit(best)) best = index;
  return opinions[best];
}

/** What rules out automation whatever the qualities are. */
function faultOf(field: Field, route: Route, chosen: Opinion | undefined, { readings }: Case): string | null {
  if (!route.length) return 'no pipeline reads this field';
  if (route.some(({ pipeline }) => !readings[pipeline])) return 'a pipeline missed its deadline';
  const failed = route.find(({ pipeline }) => readings[pipeline]!.failed);
  if (failed) return `a pipeline failed: ${readings[failed.pipeline]!.cause ?? 'no cause was given'}`;
  if (!chosen || (!field.optional && isEmpty(chosen.value))) return 'no value was found';
  const { lookup } = field;
  if (lookup && itemsOf(chosen.value).some((item) => typeof item !== 'string' || !matchLookup(lookup, item))) {
    return 'no record of the base data matches';
  }
  return null;
}

function shortfallOf(field: Field, opinions: Opinion[], agreeing: Opinion[]): string | null {
  if (decisionBy(field, agreeing) !== 'manual') return null;
  if (decisionBy(field, opinions) === 'manual') return 'no pipeline is good enough on documents of this kind';
  return opinions.length === 2 ? 'the two pipelines disagree' : 'the pipelines disagree';
}

/** Picks a field's value among its route's opinions, and decides between `n1`, `n2` and `manual`. */
export function chooseField(field: Field, route: Route, document: Case, routing: Routing): FieldChoice {
  const opinions = opinionsOn(field, route, document, routing);
  const weights = opinions.map(({ pipeline }) => routing.calibration[calibrationKey(routing.pipelines[pipeline]!)]);
  const chances = opinions.map(({ signals }, index) => chanceOf(weights[index] ?? CALIBRATION_PRIOR.means, signals));
  const chosen = mostCredible(
    field,
    opinions,
    chances,
    weights.some(Boolean) ? OVERRULING_MARGIN : UNCALIBRATED_MARGIN,
  );
  const agreeing = opinions.filter(({ canonical }) => canonical === chosen?.canonical);
  const reason = faultOf(field, route, chosen, document) ?? shortfallOf(field, opinions, agreeing);
  // Each of the agreeing opinions already counts the others' support. The best pipeline's estimate rests on most gold.
  const confidence =
    agreeing[0] && (field.optional || !isEmpty(agreeing[0].value)) ? chances[opinions.indexOf(agreeing[0])]! : 0;
  const decision = reason ? 'manual' : decisionBy(field, agreeing);
  return { field, route, opinions, agreeing, confidence, decision, reason };
}

import { SLOTS, type Features } from './feature';

/** An option's features, in parts that several options can share. */
export type Option = readonly Features[];

/** A decision to learn from. Any of the `right` options will do. */
export interface Choice {
  options: Option[];
  right: number[];
}

/** As JSON: slots in rising order as the gaps between them, and weights in hundredths. */
export interface LinearModel {
  gaps: number[];
  weights: number[];
}

const EPOCHS = 10;
const RATE = 0.15;
/** The share of features that is hidden at each step, so that no single cue has to be there in a new layout. */
const DROPOUT = 0.4;
/** Options that are this close to their target teach nothing, and most are. */
const IDLE_GRADIENT = 0.003;
/** Keeps the first steps of a feature in proportion to its gradient. */
const INITIAL_SQUARES = 0.3;
/** In hundredths. Smaller weights change no decision, and are most of a model. */
const SMALLEST_WEIGHT = 2;
/** A few examples are passed over more often, until they have had this many steps. */
const FEWEST_STEPS = 300;

/** In place. */
export function softmax(scores: number[]): number[] {
  let top = -Infinity;
  for (const score of scores) if (score > top) top = score;
  let sum = 0;
  for (let at = 0; at < scores.length; at++) sum += scores[at] = Math.exp(scores[at]! - top);
  for (let at = 0; at < scores.length; at++) scores[at]! /= sum;
  return scores;
}

function randomFrom(seed: number): () => number {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) | 0) >>> 0;
}

/** Fits a softmax over each choice's options by AdaGrad, from the `prior` weights by slot. The same choices give the same model. */
export function fit(choices: Choice[], prior?: Map<number, number>): LinearModel {
  const weights = new Float32Array(SLOTS);
  const squares = new Float32Array(SLOTS);
  const gradient = new Float32Array(SLOTS);
  prior?.forEach((weight, slot) => (weights[slot] = weight));
  const random = randomFrom(1);
  const hiddenBelow = (DROPOUT * 2 ** 32 - 2 ** 31) | 0;
  const scale = 1 / (1 - DROPOUT);
  const order = choices.filter(({ options, right }) => right.length > 0 && right.length < options.length);
  const touched: number[] = [];

  function step({ options, right }: Choice): void {
    // Hiding by slot hides a feature from all options alike.
    const mask = random() | 1;
    const scores = options.map((parts) => {
      let score = 0;
      for (const features of parts) {
        for (let at = 0; at < features.length; at++) {
          const slot = features[at]!;
          score += weights[slot]! * +(Math.imul(slot, mask) >= hiddenBelow);
        }
      }
      return score * scale;
    });
    const targets = softmax(right.map((option) => scores[option]!));
    const errors = softmax(scores);
    right.forEach((option, at) => (errors[option]! -= targets[at]!));
    errors.forEach((error, option) => {
      if (Math.abs(error) < IDLE_GRADIENT) return;
      for (const features of options[option]!) {
        for (const slot of features) {
          if (Math.imul(slot, mask) < hiddenBelow) continue;
          if (gradient[slot] === 0) touched.push(slot);
          gradient[slot]! += error;
        }
      }
    });
    for (const slot of touched) {
      const slope = gradient[slot]!;
      squares[slot]! += slope * slope;
      weights[slot]! -= (RATE * slope) / Math.sqrt(INITIAL_SQUARES + squares[slot]!);
      gradient[slot] = 0;
    }
    touched.length = 0;
  }

  for (let epoch = 0; order.length > 0 && (epoch < EPOCHS || epoch * order.length < FEWEST_STEPS); epoch++) {
    for (let at = order.length - 1; at >= 0; at--) {
      const other = Math.floor((random() / 2 ** 32) * (at + 1));
      [order[at], order[other]] = [order[other]!, order[at]!];
      step(order[at]!);
    }
  }
  return compact(weights);
}

function compact(dense: Float32Array): LinearModel {
  const model: LinearModel = { gaps: [], weights: [] };
  for (let slot = 0, last = 0; slot < SLOTS; slot++) {
    if (dense[slot] === 0) continue;
    const weight = Math.round(dense[slot]! * 100);
    if (Math.abs(weight) < SMALLEST_WEIGHT) continue;
    model.gaps.push(slot - last);
    model.weights.push(weight);
    last = slot;
  }
  return model;
}

const unpacked = new WeakMap<LinearModel, Int16Array>();

export type Scorer = (option: Option) => number;

export function scorerOf(model: LinearModel): Scorer {
  let dense = unpacked.get(model);
  if (!dense) {
    unpacked.set(model, (dense = new Int16Array(SLOTS)));
    for (let at = 0, slot = 0; at < model.gaps.length; at++) dense[(slot += model.gaps[at]!)] = model.weights[at]!;
  }
  const weights = dense;
  return (parts) => {
    let score = 0;
    for (const features of parts) for (let at = 0; at < features.length; at++) score += weights[features[at]!]!;
    return score / 100;
  };
}

import { perInput } from '../component/per-input';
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
/** Most options soon stand no chance. All are looked at in every so many epochs, and in between only the rivals. */
const WHOLE_EVERY = 4;
const RIVAL_CHANCE = 1e-5;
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

/** Hiding by slot hides a feature from all options alike. Each `mask` hides another set. */
const HIDDEN_BELOW = (DROPOUT * 2 ** 32 - 2 ** 31) | 0;
const isShown = (slot: number, mask: number): boolean => Math.imul(slot, mask) >= HIDDEN_BELOW;

/** Weights in training. They are large, so one set serves every fit, and is left blank. */
class Learner {
  readonly #weights = new Float32Array(SLOTS);
  readonly #squares = new Float32Array(SLOTS);
  readonly #gradient = new Float32Array(SLOTS);
  #used: number[] = [];

  start(weight: number, slot: number): void {
    this.#used.push(slot);
    this.#weights[slot] = weight;
    this.#squares[slot] = INITIAL_SQUARES;
  }

  #score(parts: Option, mask: number): number {
    const weights = this.#weights;
    let score = 0;
    for (let part = 0; part < parts.length; part++) {
      const features = parts[part]!;
      for (let at = 0; at < features.length; at++) score += weights[features[at]!]! * +isShown(features[at]!, mask);
    }
    return score / (1 - DROPOUT);
  }

  /** One step of AdaGrad. Returns by how much each option's chance was off. */
  step({ options, right }: Choice, mask: number): number[] {
    const gradient = this.#gradient;
    const scores = options.map((option) => this.#score(option, mask));
    const targets = softmax(right.map((option) => scores[option]!));
    const errors = softmax(scores);
    right.forEach((option, at) => (errors[option]! -= targets[at]!));
    const touched: number[] = [];
    for (let option = 0; option < options.length; option++) {
      const error = errors[option]!;
      if (Math.abs(error) < IDLE_GRADIENT) continue;
      for (const features of options[option]!) {
        for (let at = 0; at < features.length; at++) {
          const slot = features[at]!;
          if (!isShown(slot, mask)) continue;
          if (gradient[slot] === 0) touched.push(slot);
          gradient[slot]! += error;
        }
      }
    }
    for (const slot of touched) {
      if (this.#squares[slot] === 0) this.start(0, slot);
      const slope = gradient[slot]!;
      this.#weights[slot]! -= (RATE * slope) / Math.sqrt((this.#squares[slot]! += slope * slope));
      gradient[slot] = 0;
    }
    return errors;
  }

  finish(): LinearModel {
    const model: LinearModel = { gaps: [], weights: [] };
    let last = 0;
    for (const slot of Int32Array.from(this.#used).sort()) {
      const weight = Math.round(this.#weights[slot]! * 100);
      this.#weights[slot] = this.#squares[slot] = 0;
      if (Math.abs(weight) < SMALLEST_WEIGHT) continue;
      model.gaps.push(slot - last);
      model.weights.push(weight);
      last = slot;
    }
    this.#used = [];
    return model;
  }
}

let learner: Learner | undefined;

/** The choice without the wrong options that stood no chance. */
function narrowed({ options, right }: Choice, errors: number[]): Choice {
  const rivals = options.filter((_, option) => errors[option]! > RIVAL_CHANCE && !right.includes(option));
  return { options: [...right.map((option) => options[option]!), ...rivals], right: right.map((_, at) => at) };
}

/** Fits a softmax over each choice's options, from the `prior` weights by slot. The same choices give the same model. */
export function fit(choices: Choice[], prior?: Map<number, number>): LinearModel {
  const weights = (learner ??= new Learner());
  prior?.forEach((weight, slot) => weights.start(weight, slot));
  const random = randomFrom(1);
  const order = choices
    .filter(({ options, right }) => right.length > 0 && right.length < options.length)
    .map((whole) => ({ whole, narrow: whole }));
  for (let epoch = 0; order.length > 0 && (epoch < EPOCHS || epoch * order.length < FEWEST_STEPS); epoch++) {
    for (let at = order.length - 1; at >= 0; at--) {
      const other = Math.floor((random() / 2 ** 32) * (at + 1));
      [order[at], order[other]] = [order[other]!, order[at]!];
      const choice = order[at]!;
      if (epoch % WHOLE_EVERY === 0) choice.narrow = narrowed(choice.whole, weights.step(choice.whole, random() | 1));
      else weights.step(choice.narrow, random() | 1);
    }
  }
  return weights.finish();
}

export type Scorer = (option: Option) => number;

export const scorerOf = perInput(({ gaps, weights }: LinearModel): Scorer => {
  // A hash table with open addressing, at most a quarter full.
  const mask = 2 ** Math.ceil(Math.log2(4 * gaps.length + 1)) - 1;
  const slots = new Int32Array(mask + 1).fill(-1);
  const values = new Int16Array(mask + 1);
  function entryOf(slot: number): number {
    let entry = slot & mask;
    while (slots[entry] !== slot && slots[entry] !== -1) entry = (entry + 1) & mask;
    return entry;
  }
  for (let at = 0, slot = 0; at < gaps.length; at++) {
    const entry = entryOf((slot += gaps[at]!));
    slots[entry] = slot;
    values[entry] = weights[at]!;
  }
  return (parts) => {
    let score = 0;
    for (const features of parts) for (let at = 0; at < features.length; at++) score += values[entryOf(features[at]!)]!;
    return score / 100;
  };
});

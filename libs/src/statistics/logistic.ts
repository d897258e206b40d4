export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export const logit = (chance: number): number => Math.log(chance / (1 - chance));

export interface Observation {
  inputs: number[];
  outcome: boolean;
}

/** A normal prior for each weight. */
export interface Prior {
  means: number[];
  precisions: number[];
}

export function chanceOf(weights: number[], inputs: number[]): number {
  let logOdds = 0;
  for (let index = 0; index < weights.length; index++) logOdds += weights[index]! * inputs[index]!;
  return sigmoid(logOdds);
}

/** Gaussian elimination in place, on the upper triangle of a positive definite matrix. */
function solve(matrix: Float64Array[], vector: number[]): number[] {
  const size = vector.length;
  for (let pivot = 0; pivot < size; pivot++) {
    const pivotRow = matrix[pivot]!;
    for (let row = pivot + 1; row < size; row++) {
      const factor = pivotRow[row]! / pivotRow[pivot]!;
      for (let column = row; column < size; column++) matrix[row]![column]! -= factor * pivotRow[column]!;
      vector[row]! -= factor * vector[pivot]!;
    }
  }
  for (let row = size - 1; row >= 0; row--) {
    for (let column = row + 1; column < size; column++) vector[row]! -= matrix[row]![column]! * vector[column]!;
    vector[row]! /= matrix[row]![row]!;
  }
  return vector;
}

const MAX_ITERATIONS = 25;
const CONVERGED_STEP = 0.01;
/** Far from the optimum the curvature is nearly zero, and a full Newton step would overshoot. */
const LONGEST_STEP = 1;

/** The most probable weights of a logistic regression with a few dense inputs, by Newton's method. */
export function fitLogistic(observations: Observation[], { means, precisions }: Prior): number[] {
  const size = means.length;
  let weights = means;
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const gradient = weights.map((weight, index) => precisions[index]! * (means[index]! - weight));
    const curvature = precisions.map((precision, index) => new Float64Array(size).fill(precision, index, index + 1));
    for (const { inputs, outcome } of observations) {
      const chance = chanceOf(weights, inputs);
      for (let row = 0; row < size; row++) {
        if (inputs[row] === 0) continue;
        gradient[row]! += (Number(outcome) - chance) * inputs[row]!;
        const scale = chance * (1 - chance) * inputs[row]!;
        const cells = curvature[row]!;
        for (let column = row; column < size; column++) cells[column]! += scale * inputs[column]!;
      }
    }
    const step = solve(curvature, gradient);
    const length = Math.max(...step.map(Math.abs));
    weights = weights.map((weight, index) => weight + step[index]! * Math.min(1, LONGEST_STEP / length));
    if (length < CONVERGED_STEP) break;
  }
  return weights;
}

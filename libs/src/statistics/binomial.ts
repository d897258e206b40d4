/** The chance of at most `errors` in `trials`: the p-value of the exact test that the error rate is below `rate`. */
export function binomialCdf(errors: number, trials: number, rate: number): number {
  if (errors >= trials || rate <= 0) return 1;
  if (rate >= 1) return 0;
  // In logarithms, because the first terms underflow from a few thousand trials on.
  const logOdds = Math.log(rate) - Math.log1p(-rate);
  let logTerm = trials * Math.log1p(-rate);
  let sum = 0;
  for (let count = 0; count <= errors; count++) {
    sum += Math.exp(logTerm);
    logTerm += Math.log((trials - count) / (count + 1)) + logOdds;
  }
  return Math.min(1, sum);
}

/** Enough for six decimal places. */
const BISECTIONS = 24;

/** The Clopper-Pearson bound: the lowest error rate that this sample rules out at level `alpha`. */
export function errorRateBound(errors: number, trials: number, alpha: number): number {
  let [low, high] = [0, 1];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (binomialCdf(errors, trials, middle) <= alpha) high = middle;
    else low = middle;
  }
  return high;
}

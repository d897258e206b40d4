import { binomialCdf } from './binomial';

/** Running totals at a moment when the test was applied. */
export interface Look {
  trials: number;
  errors: number;
}

/**
 * Half of alpha may be spent once this many errors are due at the rate under test. A smaller number passes a flawless
 * sample sooner, and leaves less for samples with errors.
 */
const ERRORS_DUE_AT_HALF_ALPHA = 2.5;

/** How much of alpha all looks up to this size may use together. It never reaches alpha, so testing can go on for ever. */
function spendable(trials: number, rate: number, alpha: number): number {
  return (alpha * trials * rate) / (trials * rate + ERRORS_DUE_AT_HALF_ALPHA);
}

/**
 * Exact binomial tests on a growing sample, with Lan and DeMets' alpha spending: where the true error rate is `rate` or
 * more, the chance to pass at any look at all is at most `alpha`. `spent` is what the looks have used of it.
 */
export function sequentialTest(looks: Look[], rate: number, alpha: number): { passed: boolean; spent: number } {
  // The chance of each error count among samples that have not passed yet. Counts above the observed cannot matter.
  const waiting = new Float64Array((looks.at(-1)?.errors ?? 0) + 1);
  waiting[0] = 1;
  let trials = 0;
  let spent = 0;
  let fewest = 0;
  for (const look of looks) {
    for (; trials < look.trials; trials++) {
      for (let count = Math.min(trials + 1, waiting.length - 1); count >= fewest; count--) {
        waiting[count] = waiting[count]! * (1 - rate) + (count > fewest ? waiting[count - 1]! * rate : 0);
      }
    }
    const budget = spendable(trials, rate, alpha);
    for (; spent + waiting[fewest]! <= budget; fewest++) {
      spent += waiting[fewest]!;
      if (fewest >= look.errors) return { passed: true, spent };
    }
  }
  return { passed: false, spent };
}

/** No one labels more than this for a certificate. */
const HORIZON = 100_000;

/** About the size at which one more look would pass if errors keep their pace, or null where that is out of reach. */
export function trialsToPass(looks: Look[], rate: number, alpha: number): number | null {
  const { trials, errors } = looks.at(-1) ?? { trials: 0, errors: 0 };
  const pace = errors && errors / trials;
  if (pace >= rate) return null;
  const { passed, spent } = sequentialTest(looks, rate, alpha);
  for (let size = trials + 1; size <= HORIZON; size += Math.ceil(size / 100)) {
    const level = passed ? alpha : spendable(size, rate, alpha) - spent;
    if (binomialCdf(Math.round(pace * size), size, rate) <= level) return size;
  }
  return null;
}

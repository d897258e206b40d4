import { describe, expect, it } from '@jest/globals';
import * as fc from 'fast-check';
import { binomialCdf, errorRateBound } from './binomial';
import { CUSUM_LIMIT, cusumStep } from './cusum';
import { chanceOf, fitLogistic } from './logistic';
import { sequentialTest, trialsToPass, type Look } from './sequential-binomial';

const SEEDED = { seed: 1, numRuns: 100 };
const rates = fc.double({ min: 0.001, max: 0.999, noNaN: true });

describe('the exact binomial test', () => {
  it.each([
    [0, 59],
    [1, 93],
    [2, 124],
    [5, 208],
  ])('proves 95 %% with %i errors from %i trials on', (errors, trials) => {
    expect(errorRateBound(errors, trials, 0.05)).toBeLessThanOrEqual(0.05);
    expect(errorRateBound(errors, trials - 1, 0.05)).toBeGreaterThan(0.05);
  });

  it('adds up to one with its mirror image, also on large samples', async () => {
    const samples = fc.tuple(fc.nat(20_000), fc.integer({ min: 1, max: 20_000 }), rates);
    const property = fc.property(samples, ([errors, rest, rate]) => {
      const trials = errors + rest;
      expect(binomialCdf(errors, trials, rate) + binomialCdf(rest - 1, trials, 1 - rate)).toBeCloseTo(1, 6);
    });
    await fc.assert(property, SEEDED);
  });
});

describe('the sequential test', () => {
  /** The chance to pass, summed over every sample that there is. */
  function chanceToPass(batches: number[], rate: number, alpha: number, looks: Look[] = []): number {
    if (sequentialTest(looks, rate, alpha).passed) return 1;
    const [batch, ...rest] = batches;
    if (!batch) return 0;
    const { trials, errors } = looks.at(-1) ?? { trials: 0, errors: 0 };
    let sum = 0;
    for (let more = 0; more <= batch; more++) {
      const chance = binomialCdf(more, batch, rate) - binomialCdf(more - 1, batch, rate);
      sum += chance * chanceToPass(rest, rate, alpha, [...looks, { trials: trials + batch, errors: errors + more }]);
    }
    return sum;
  }

  it('passes at the limit with a chance of at most alpha, however it is looked at', async () => {
    const batches = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1, maxLength: 5 });
    const property = fc.property(batches, rates, (sizes, rate) => chanceToPass(sizes, rate, 0.1) <= 0.1 + 1e-9);
    await fc.assert(property, SEEDED);
    expect(chanceToPass([6, 6, 6, 6], 0.5, 0.1)).toBeGreaterThan(0.05);
  });

  it('asks less of one look than of a look after every trial', () => {
    const everyTrial = Array.from({ length: 230 }, (_, at) => ({ trials: at + 1, errors: Math.min(5, at + 1) }));
    expect(sequentialTest(everyTrial.slice(-1), 0.05, 0.05).passed).toBe(true);
    expect(sequentialTest(everyTrial, 0.05, 0.05).passed).toBe(false);
  });

  it('tells how large a sample must grow, or that growing is of no use', () => {
    expect(trialsToPass([], 0.05, 0.05)).toBe(70);
    expect(trialsToPass([{ trials: 100, errors: 6 }], 0.05, 0.05)).toBeNull();
    expect(trialsToPass([], 0, 0.05)).toBeNull();
  });
});

describe('logistic regression', () => {
  it('finds the shares of two kinds of observation, from any start', async () => {
    const observations = Array.from({ length: 2000 }, (_, at) => ({
      inputs: [1, at % 2],
      outcome: at % 20 < (at % 2 ? 18 : 6),
    }));
    const property = fc.property(fc.integer({ min: -6, max: 6 }), (start) => {
      const weights = fitLogistic(observations, { means: [start, start], precisions: [0.01, 0.01] });
      expect([chanceOf(weights, [1, 0]), chanceOf(weights, [1, 1])]).toEqual([
        expect.closeTo(0.3),
        expect.closeTo(0.9),
      ]);
    });
    await fc.assert(property, { ...SEEDED, numRuns: 10 });
  });

  it('keeps to its prior without data', () => {
    expect(fitLogistic([], { means: [1, -2], precisions: [1, 1] })).toEqual([1, -2]);
  });
});

describe('the CUSUM test', () => {
  it('needs four errors in a row, however long the sound past', async () => {
    const property = fc.property(fc.nat(3000), (sound) => {
      const scoreAfter = (errors: number) =>
        [...Array(sound).fill(false), ...Array(errors).fill(true)].reduce(
          (score, wrong) => cusumStep(score, wrong, 0.05),
          0,
        );
      return scoreAfter(3) < CUSUM_LIMIT && scoreAfter(4) >= CUSUM_LIMIT;
    });
    await fc.assert(property, SEEDED);
  });
});

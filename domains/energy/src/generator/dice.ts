import { createHash } from 'node:crypto';

export interface Dice {
  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number;
  chance(probability: number): boolean;
  /** Repeat an option to make it likelier. */
  pick<const Option>(options: readonly Option[]): Option;
  /** `count` different options in random order. */
  some<const Option>(options: readonly Option[], count: number): Option[];
}

/** Dice with different keys are independent, so one part of a sheet can change while the others stay. */
export function diceFor(...key: (string | number)[]): Dice {
  let state = createHash('sha256').update(key.join('/')).digest().readUInt32LE(0);
  const next = (): number => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
  const between = (low: number, high: number): number => low + Math.floor(next() * (high - low + 1));
  return {
    between,
    chance: (probability) => next() < probability,
    pick: (options) => options[between(0, options.length - 1)]!,
    some(options, count) {
      const left = [...options];
      return options.slice(0, count).map(() => left.splice(between(0, left.length - 1), 1)[0]!);
    },
  };
}

import { editDistance } from '../fuzzy';
import type { Mention } from './candidate';

export const hasCents = (value: string): boolean => /\.\d\d$/.test(value);
export const centsOf = (value: string): number => Math.round(Math.abs(Number(value)) * 100);
const amountOf = (cents: number): string => (cents / 100).toFixed(2);

/** Sums are looked for among this many of the largest amounts. */
const AMOUNTS_SUMMED = 24;

/** By cents, bits that say whether an amount is the sum of two others (1), the larger part of a sum (2) or the smaller (4). */
export function sumRoles(mentions: Mention[]): Map<number, number> {
  const cents = new Set(mentions.filter(({ value }) => hasCents(value)).map(({ value }) => centsOf(value)));
  const largest = [...cents]
    .filter(Boolean)
    .sort((a, b) => b - a)
    .slice(0, AMOUNTS_SUMMED);
  const roles = new Map(largest.map((amount) => [amount, 0]));
  const mark = (amount: number, role: number): unknown => roles.set(amount, roles.get(amount)! | role);
  for (const [at, larger] of largest.entries()) {
    for (const smaller of largest.slice(at + 1)) {
      if (!roles.has(larger + smaller)) continue;
      mark(larger + smaller, 1);
      mark(larger, 2);
      mark(smaller, 4);
    }
  }
  return roles;
}

/** What the amounts around one say it should be: the sum of the two before it, or the difference of those after or before. */
function impliedAt(amounts: Mention[], at: number): number[] {
  const cents = (offset: number): number => (amounts[at + offset] ? centsOf(amounts[at + offset]!.value) : NaN);
  const [first, second] = [cents(-2), cents(-1)];
  // Adding nothing is a repeat, not a sum.
  return [second && first + second, cents(2) && cents(1) - cents(2), second && first - second];
}

/** By the token where an amount starts, the cents that its neighbours imply for it. */
export function impliedAmounts(mentions: Mention[]): Map<number, number[]> {
  const amounts = mentions.filter(({ value }) => hasCents(value));
  return new Map(amounts.map(({ from }, at) => [from, impliedAt(amounts, at)]));
}

/** An amount is compared with this many on either side. */
const NEIGHBOURS = 8;

/** Where an amount is one digit off a neighbour, or off what its neighbours imply, that may be what is printed. */
export function correctedAmounts(mentions: Mention[]): Mention[] {
  const amounts = mentions.filter(({ value }) => hasCents(value));
  const digitsOf = (value: string): string => value.replace(/\D/g, '');
  return amounts.flatMap((mention, at) => {
    const repeated = amounts
      .slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1)
      .map(({ value }) => centsOf(value));
    const implied = impliedAt(amounts, at);
    return [...new Set([...repeated, ...implied])]
      .filter((cents) => cents > 0 && editDistance(digitsOf(amountOf(cents)), digitsOf(mention.value), 1) === 1)
      .map((cents) => ({
        ...mention,
        value: amountOf(cents),
        guess: 1 + +repeated.includes(cents) + 2 * +implied.includes(cents),
      }));
  });
}

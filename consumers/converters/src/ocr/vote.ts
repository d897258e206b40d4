import type { RecognisedWord } from './tesseract';

/** What the recogniser made of one view of a strip. */
export type Reading = RecognisedWord[];

/** Even a word that the recogniser has no confidence in has mostly right letters. */
const LEAST_WEIGHT = 0.3;

interface Letter {
  text: string;
  x0: number;
  x1: number;
  confidence: number;
}

/** The mean over its letters, 0 for an empty reading. */
export function confidenceOf(reading: Reading): number {
  const length = reading.reduce((sum, { text }) => sum + text.length, 0);
  return length && reading.reduce((sum, { text, confidence }) => sum + text.length * confidence, 0) / length;
}

function lettersOf(reading: Reading): Letter[] {
  return reading.flatMap(({ text, x0, x1, confidence }, index) => {
    const letters = [...text].map((letter, at, all) => ({
      text: letter,
      x0: x0 + ((x1 - x0) * at) / all.length,
      x1: x0 + ((x1 - x0) * (at + 1)) / all.length,
      confidence,
    }));
    return index === 0 ? letters : [{ text: ' ', x0, x1: x0, confidence }, ...letters];
  });
}

/** What `other` has in each of the pivot's slots, by least edit distance. Odd slots are its letters, even ones the gaps around them. */
function aligned(pivot: readonly Letter[], other: readonly Letter[]): Letter[][] {
  const stride = other.length + 1;
  const costs = new Uint16Array((pivot.length + 1) * stride);
  const swap = (i: number, j: number): number => {
    const [a, b] = [pivot[i - 1]!.text, other[j - 1]!.text];
    return costs[(i - 1) * stride + j - 1]! + (a === b ? 0 : a === ' ' || b === ' ' ? 5 : 3);
  };
  for (let i = 0; i <= pivot.length; i++) {
    for (let j = 0; j <= other.length; j++) {
      costs[i * stride + j] =
        i && j ? Math.min(swap(i, j), costs[(i - 1) * stride + j]! + 2, costs[i * stride + j - 1]! + 2) : 2 * (i + j);
    }
  }
  const slots: Letter[][] = Array.from({ length: 2 * pivot.length + 1 }, () => []);
  for (let i = pivot.length, j = other.length; j > 0;) {
    if (i > 0 && costs[i * stride + j] === swap(i, j)) slots[2 * --i + 1]!.push(other[--j]!);
    else if (i > 0 && costs[i * stride + j] === costs[(i - 1) * stride + j]! + 2) i--;
    else slots[2 * i]!.unshift(other[--j]!);
  }
  return slots;
}

/** The letters with the most weight behind them. Their confidence falls with the share of dissent. */
function elect(ballots: readonly { letters: Letter[]; confidence: number }[]): Letter[] {
  const tally = new Map<string, { letters: Letter[]; weight: number; confidence: number }>();
  let total = 0;
  for (const { letters, confidence } of ballots) {
    const key = letters.map(({ text }) => text).join('');
    const entry = tally.get(key) ?? { letters, weight: 0, confidence: 0 };
    const weight = LEAST_WEIGHT + confidence ** 2;
    tally.set(key, { ...entry, weight: entry.weight + weight, confidence: Math.max(entry.confidence, confidence) });
    total += weight;
  }
  const winner = [...tally.values()].reduce((a, b) => (b.weight > a.weight ? b : a));
  return winner.letters.map((letter) => ({
    ...letter,
    confidence: winner.confidence * Math.sqrt(winner.weight / total),
  }));
}

/** Merges readings of one strip letter by letter. Their errors differ, so the majority is right more often than any one of them. */
export function vote(readings: readonly Reading[]): Reading {
  const ranked = readings.filter((reading) => reading.length > 0).sort((a, b) => confidenceOf(b) - confidenceOf(a));
  if (ranked.length < 2) return ranked[0] ?? [];
  const pivot = lettersOf(ranked[0]!);
  const voters = ranked.map((reading) => ({
    slots: aligned(pivot, lettersOf(reading)),
    confidence: confidenceOf(reading),
  }));
  const words: Reading = [];
  let word: RecognisedWord | undefined;
  for (let slot = 0; slot <= 2 * pivot.length; slot++) {
    const ballots = voters.map(({ slots, confidence }) => {
      const witness = slots[slot]![0] ?? slots[slot - 1]?.[0] ?? slots[slot + 1]?.[0];
      return { letters: slots[slot]!, confidence: witness?.confidence ?? confidence };
    });
    for (const letter of elect(ballots)) {
      if (letter.text === ' ') word = undefined;
      else if (!word) words.push((word = letter));
      else
        Object.assign(word, {
          text: word.text + letter.text,
          x1: Math.max(word.x1, letter.x1),
          confidence: Math.min(word.confidence, letter.confidence),
        });
    }
  }
  return words;
}

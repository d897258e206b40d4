import type { Page } from '@artifusion/schemas/types.generated';
import { perInput } from '../component/per-input';
import { hashOf } from './fnv-hash';

const SKETCH_LENGTH = 64;
/** A template shows on its first pages. Later ones hold line items and boilerplate. */
const PAGES_SKETCHED = 2;
/** The first words of a line are its label. The rest is more often the value, or running text. */
const WORDS_PER_LINE = 3;
/** Columns keep their place in a template, while rows move with the amount of text above them. */
const GRID = { columns: 8, rows: 3 };
/** Sketch values are cut to this many bits, so two unrelated ones are equal once in 8,192. */
const VALUE_BITS = 13;

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** Each number-free word near the start of a line, with the coarse place where that line starts. */
function placedWordsOf(pages: readonly Page[]): Set<number> {
  const placed = new Set<number>();
  for (const { lines, width, height } of pages.filter((page) => page.lines.length > 0).slice(0, PAGES_SKETCHED)) {
    for (const { words, x0, y0 } of lines) {
      const cell = Math.floor((GRID.columns * x0) / width) * GRID.rows + Math.floor((GRID.rows * y0) / height);
      for (const { text } of words.slice(0, WORDS_PER_LINE)) {
        if (!/\p{N}/u.test(text) && /\p{L}\p{L}/u.test(text)) placed.add(mix(hashOf(text.toLowerCase()) + cell));
      }
    }
  }
  return placed;
}

/** A MinHash of the words that a template prints and their places. Empty for a document without words. */
export const layoutSketchOf = perInput((pages: readonly Page[]): number[] => {
  const placed = Int32Array.from(placedWordsOf(pages));
  if (placed.length === 0) return [];
  return Array.from({ length: SKETCH_LENGTH }, (_, position) => {
    const seed = mix(position + 1);
    let least = Infinity;
    for (let index = 0; index < placed.length; index++) least = Math.min(least, mix(placed[index]! ^ seed));
    return least & ((1 << VALUE_BITS) - 1);
  });
});

/** Estimates the share of placed words that two documents have in common, from 0 to 1. An empty sketch is like nothing. */
export function layoutSimilarity(a: readonly number[], b: readonly number[]): number {
  let equal = 0;
  for (let position = 0; position < a.length; position++) if (a[position] === b[position]) equal++;
  return equal && equal / Math.max(a.length, b.length);
}

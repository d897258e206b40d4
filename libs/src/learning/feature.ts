import { hashOf } from '../text/fnv-hash';

// Features are hashes, so that describing a candidate builds no strings and a model needs no vocabulary.

/** One hash for an ordered pair. */
export function pair(first: number, second: number): number {
  const mixed = Math.imul(first ^ (first >>> 15), 0x85ebca6b) + Math.imul(second ^ (second >>> 13), 0xc2b2ae35);
  return (Math.imul(mixed ^ (mixed >>> 16), 0x27d4eb2f) + 1) | 0;
}

/** A thousand gold documents have some 100,000 features, of which few carry weight: collisions hardly matter. */
const SLOT_BITS = 20;
export const SLOTS = 1 << SLOT_BITS;

/** Where the weight of the feature "`kind` has this `value`" is kept. */
export const slotOf = (kind: number, value: number): number => pair(kind, value) >>> (32 - SLOT_BITS);

/** Hashes for the names of feature kinds. */
export const kindsOf = <const Name extends string>(...names: Name[]): Record<Name, number> =>
  Object.fromEntries(names.map((name) => [name, hashOf(name)])) as Record<Name, number>;

/** 0, 1, 2, 3, then ever wider steps. */
export const bucketOf = (count: number): number => (count < 4 ? count : Math.floor(Math.log2(count) * 1.5) + 1);

/** The slots of some features. */
export type Features = Int32Array;

/** For each slot, the call that last met it. Calls are counted round and round. */
const lastSeen = new Uint16Array(SLOTS);
const LAST_ROUND = 0xffff;
let round = 0;

// Views of a shared block cost far less to make than arrays of their own.
const BLOCK_LENGTH = 1 << 14;
let block = new Int32Array(0);
let used = 0;

/** The slots without repeats. */
export function featuresOf(slots: readonly number[]): Features {
  if (used + slots.length > block.length) [block, used] = [new Int32Array(Math.max(BLOCK_LENGTH, slots.length)), 0];
  const start = used;
  if (round === LAST_ROUND) lastSeen.fill((round = 0));
  round++;
  for (let at = 0; at < slots.length; at++) {
    const slot = slots[at]!;
    if (lastSeen[slot] === round) continue;
    lastSeen[slot] = round;
    block[used++] = slot;
  }
  return block.subarray(start, used);
}

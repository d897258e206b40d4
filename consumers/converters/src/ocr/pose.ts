import { centreX, centreY, overlapX, overlapY } from '@artifusion/libs/geometry/box';
import { type Blob, extentOf } from './blobs';
import type { Ink } from './ink';

/** Feeders skew by a degree or two, hands and cameras by up to this many. */
const MOST_SKEW = 12;
const SKEW_STEPS = [0.5, 0.1, 0.02];
/** This many letters tell the pose as well as all of them. */
const LETTERS_USED = 4_000;

/** Letters stand closer to their neighbours in a word than to the lines above and below. */
function runsSideways(letters: readonly Blob[], letterSize: number): boolean {
  let votes = 0;
  letters.forEach((letter, index) => {
    let [beside, below] = [letterSize, letterSize];
    // Blobs come in the order of their top edges.
    for (let next = index + 1; next < letters.length && letters[next]!.y0 < letter.y1 + letterSize; next++) {
      const [x, y] = [overlapX(letter, letters[next]!), overlapY(letter, letters[next]!)];
      if (y > x && y > 0.3 * letterSize) beside = Math.min(beside, -x);
      else if (x > 0.3 * letterSize) below = Math.min(below, -y);
    }
    if (Math.min(beside, below) < 0.35 * letterSize) votes += Math.sign(beside - below);
  });
  return votes > 0;
}

type Point = [along: number, across: number];

/** How tightly points gather in rows that slope by the given degrees. */
function sharpness(points: readonly Point[], degrees: number, bin: number, extent: number): number {
  const slope = Math.tan((degrees * Math.PI) / 180);
  const rows = new Float32Array(Math.ceil((3 * extent) / bin) + 2);
  for (const point of points) {
    const place = (point[1] - slope * point[0] + extent) / bin;
    const row = Math.floor(place);
    rows[row]! += row + 1 - place;
    rows[row + 1]! += place - row;
  }
  return rows.reduce((sum, count, row) => sum + count * (count + (rows[row + 1] ?? 0)), 0);
}

/** The degrees clockwise that lay a page's lines level. They may then still be upside down. */
export function levellingTurn({ blobs, letterSize }: Ink): number {
  const letters = blobs
    .filter((blob) => extentOf(blob) > 0.5 * letterSize && extentOf(blob) < 3 * letterSize)
    .slice(0, LETTERS_USED);
  const sideways = runsSideways(letters, letterSize);
  const extent = letters.reduce((most, { x1, y1 }) => Math.max(most, x1, y1), 0);
  // Both edges, since either may be the baseline.
  const points = letters.flatMap((blob): Point[] =>
    sideways
      ? [
          [-centreY(blob), blob.x0],
          [-centreY(blob), blob.x1],
        ]
      : [
          [centreX(blob), blob.y0],
          [centreX(blob), blob.y1],
        ],
  );
  const bin = Math.max(1, letterSize / 12);
  let [skew, reach, best] = [0, MOST_SKEW, sharpness(points, 0, bin, extent)];
  for (const step of SKEW_STEPS) {
    const around = skew;
    for (let degrees = around - reach; degrees <= around + reach; degrees += step) {
      const score = sharpness(points, degrees, bin, extent);
      if (score > best) [skew, best] = [degrees, score];
    }
    reach = step;
  }
  return (sideways ? 90 : 0) - Math.round(skew * 100) / 100;
}

import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The folder that holds `data/` and `score.mjs`. The sets are not part of this repository. */
export const SHARED = resolve(process.env.ARTIFUSION_BENCH_SHARED ?? '../shared');

/** A path inside the data sets, such as `dataPath('energy/real', 'docs')`. */
export const dataPath = (...parts: string[]): string => join(SHARED, 'data', ...parts);

export function jsonLines<Line>(text: string): Line[] {
  return text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line) as Line);
}

export const readJsonLines = <Line>(path: string): Line[] => jsonLines(readFileSync(path, 'utf8'));

import { copyFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { artifusion, scratchFolder } from '../cli';

/** A folder with `docs/` and `labels.jsonl`. The seeds here are used by no test and for no tuning. */
export function generated(count: number, seed: number, scanShare = 0): string {
  const folder = scratchFolder();
  artifusion(['generate', folder, '--count', String(count), '--seed', String(seed), '--scans', String(scanShare)]);
  return folder;
}

export function folderOf(files: string[]): string {
  const folder = scratchFolder();
  for (const file of files) copyFileSync(file, join(folder, basename(file)));
  return folder;
}

/** Arguments for a data folder that does not exist yet, so that nothing is cached. */
export function freshData(): string[] {
  const data = join(scratchFolder(), 'data');
  return ['--data', data];
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;

export const inSeconds = (seconds: number): string => `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;

import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { artifusion, scratchFolder } from '../cli';

/** A folder with `docs/` and `labels.jsonl`. The seeds here are used by no test and for no tuning. */
export function generated(count: number, seed: number, scanShare = 0): string {
  const folder = scratchFolder();
  artifusion(['generate', folder, '--count', String(count), '--seed', String(seed), '--scans', String(scanShare)]);
  return folder;
}

/** One PDF of the first pages of so many generated sheets. */
export async function joinedSheets(pages: number, seed: number, scanShare = 0): Promise<Uint8Array> {
  const sheets = join(generated(pages, seed, scanShare), 'docs');
  const joined = await PDFDocument.create();
  for (const name of readdirSync(sheets)) {
    joined.addPage((await joined.copyPages(await PDFDocument.load(readFileSync(join(sheets, name))), [0]))[0]);
  }
  return joined.save();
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

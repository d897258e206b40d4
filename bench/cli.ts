import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { SHARED } from './data';

/** The built command. */
export const ARTIFUSION = resolve(process.env.ARTIFUSION_DIST ?? 'dist', 'artifusion.js');

/** A new folder that is removed when the benchmark ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'artifusion-bench-'));
  if (!scratchFolders.length) process.on('exit', () => scratchFolders.forEach(removeFolder));
  scratchFolders.push(folder);
  return folder;
}

const scratchFolders: string[] = [];

const removeFolder = (folder: string): void => rmSync(folder, { recursive: true, force: true });

export interface Finished {
  stdout: string;
  stderr: string;
  seconds: number;
}

/** Runs a whole process and times it. Throws unless it exits with one of the codes. */
export function run(program: string, args: string[], codes = [0], env: NodeJS.ProcessEnv = {}): Finished {
  const started = performance.now();
  const options = { encoding: 'utf8', maxBuffer: Infinity, env: { ...process.env, ...env } } as const;
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  if (error || !codes.includes(status ?? -1))
    throw new Error(`${program} ${args.join(' ')} failed: ${error?.message ?? stderr}`);
  return { stdout, stderr, seconds: (performance.now() - started) / 1000 };
}

export const artifusion = (args: string[], codes = [0], env: NodeJS.ProcessEnv = {}): Finished =>
  run(process.execPath, [ARTIFUSION, ...args], codes, env);

/** What score.mjs reports. Shares are from 0 to 1. */
export interface Score {
  documents: number;
  fields: Record<string, number>;
  features: Record<string, number>;
  meanFieldAccuracy: number;
  valueF1: number;
  documentsRight: number;
  approvedShare: number;
  approved: number;
  approvedWrong: number;
  precision: number;
  recall: number;
  adjacencyF1: number;
}

/** Scores JSON lines of the product with score.mjs, which takes field types from a domain.yaml beside the labels. */
export function score(labels: string, results: string, flags: string[] = []): Score {
  const file = join(scratchFolder(), 'results.jsonl');
  writeFileSync(file, results);
  return JSON.parse(
    run(process.execPath, [join(SHARED, 'score.mjs'), labels, file, '--json', ...flags]).stdout,
  ) as Score;
}

export const percent = (share: number): string => `${(100 * share).toFixed(1)} %`;

/** Prints a Markdown table, so that it can go into the docs as it is. */
export function printTable(title: string, header: string[], rows: (string | number)[][]): void {
  const lines = [header, header.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}

import { closeSync, existsSync, mkdirSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_SCAN_SHARE, generateSheet } from '@artifusion/energy/generator/generate-sheet';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { readTextFile } from '@artifusion/schemas/files/text-file';
import { number, whole, type Kind } from '../setting-kinds';
import { counted, note } from '../terminal/print';
import { ProgressBar } from '../terminal/progress-bar';

/** File names have five digits for a sheet's number. */
const MOST_SHEETS = 100_000;

type GenerateFlags = Partial<Record<'count' | 'seed' | 'scans', string>>;

function flagOf(flags: GenerateFlags, name: keyof GenerateFlags, kind: Kind<number>): number {
  const raw = flags[name];
  const value = raw === undefined ? kind.fallback : kind.read(raw);
  if (value === undefined) throw new ArtifusionError('usage', `--${name} must be ${kind.expected}, not "${raw}".`);
  return value;
}

/** Labels that a person made are work that generating again would not bring back. */
function checkReplaceable(labels: string): void {
  const lines = existsSync(labels) ? readTextFile(labels).split('\n') : [];
  if (lines.some((line) => line.trim() && !line.includes('"origin":"generated"')))
    throw new ArtifusionError('usage', `${labels} holds labels that were not generated. Choose another folder.`);
}

export async function generate(dir: string, flags: GenerateFlags): Promise<void> {
  const total = flagOf(flags, 'count', whole(1, MOST_SHEETS).or(100));
  const seed = flagOf(flags, 'seed', whole(0, Number.MAX_SAFE_INTEGER).or(1));
  const scanShare = flagOf(flags, 'scans', number(0, 1).or(DEFAULT_SCAN_SHARE));
  const labelsPath = join(dir, 'labels.jsonl');
  checkReplaceable(labelsPath);
  mkdirSync(join(dir, 'docs'), { recursive: true });
  const labels = openSync(labelsPath, 'w');
  const bar = new ProgressBar();
  try {
    for (let index = 0; index < total; index++) {
      const { bytes, label } = await generateSheet({ seed, index, scanShare });
      writeFileSync(join(dir, label.file), bytes);
      writeSync(labels, `${JSON.stringify(label)}\n`);
      bar.show({ phase: 'Generating', done: index + 1, total });
    }
  } finally {
    bar.clear();
    closeSync(labels);
  }
  note(`${counted(total, 'sheet')} in ${join(dir, 'docs')}, labelled in ${labelsPath}.`);
}

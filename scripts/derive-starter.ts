// Derives domains/energy/starter.json, which ranks the pipelines until a user has gold, from generated sheets.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Report } from '@artifusion/libs/routing/report';
import { starterOf } from '@artifusion/libs/routing/starter';

const SHEETS = ['--count', '400', '--seed', '20', '--scans', '0.05'];

const folder = mkdtempSync(join(tmpdir(), 'artifusion-starter-'));
const data = ['--data', join(folder, 'data')];
const artifusion = (...args: string[]): string =>
  execFileSync(process.execPath, [resolve(process.env.ARTIFUSION_DIST ?? 'dist', 'artifusion.js'), ...args], {
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'inherit'],
  });

try {
  artifusion('generate', folder, ...SHEETS);
  artifusion('gold', 'add', join(folder, 'labels.jsonl'), ...data);
  const report = JSON.parse(artifusion('evaluate', '--json', ...data)) as Report;
  writeFileSync('domains/energy/starter.json', `${JSON.stringify(starterOf(report)).replaceAll('],"', '],\n"')}\n`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}

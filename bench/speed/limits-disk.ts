import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '@artifusion/schemas/types.generated';
import { DatabaseSync } from 'node:sqlite';
import { ARTIFUSION, artifusion, type Finished, printTable, run, scratchFolder } from '../cli';
import { jsonLines } from '../data';
import { generated, inSeconds } from './inputs';

const SHEETS = 100;
const EARLIER_SHEET = 'examples/energy/docs/sheet-514-00001.pdf';
const SECONDS_ALLOWED = 60;
const REFUSAL = /^artifusion: (Cannot write .*)/m;

/** Copies the folder to a small disk for the time of the command, and back as the command left it. */
const ON_SMALL_DISK = `
  folder=$1 disk=$2 bytes=$3; shift 3
  mount -t tmpfs -o size="$bytes" tmpfs "$disk" && cp -a "$folder/." "$disk" || exit 99
  (cd "$disk" && timeout -s KILL ${SECONDS_ALLOWED} "$@"); code=$?
  rm -r "$folder" && cp -a "$disk" "$folder" && exit $code`;

/** The disk is a tmpfs in a mount namespace of its own, which needs no root and is gone with the command. */
function withFreeSpace(folder: string, kilobytes: number, args: string[]): Finished {
  const used = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  const script = ['sh', '-c', ON_SMALL_DISK, 'sh', folder, scratchFolder(), String(used + 1024 * kilobytes)];
  return run('unshare', ['--map-root-user', '--mount', ...script, process.execPath, ARTIFUSION, ...args], [0, 1]);
}

function isWhole(folder: string): boolean {
  const database = new DatabaseSync(join(folder, 'artifusion.db'));
  const findings = database.prepare('PRAGMA integrity_check', { returnArrays: true }).all();
  database.close();
  return findings.join() === 'ok';
}

/** Fills the disk at several points of a command. With room again, the command must succeed and nothing be missing. */
export function fullDisk(): void {
  const sheets = generated(SHEETS, 7008);
  const extract = ['extract', join(sheets, 'docs'), '--json'];
  const goldAdd = ['gold', 'add', join(sheets, 'labels.jsonl')];
  const cases: [name: string, args: string[], free: number, list: string[], listed: number][] = [
    ['extract', extract, 0, ['export'], SHEETS + 1],
    ['extract', extract, 500, ['export'], SHEETS + 1],
    ['extract', extract, 4_000, ['export'], SHEETS + 1],
    ['gold add', goldAdd, 500, ['gold', 'list', '--json'], SHEETS],
    ['gold add', goldAdd, 4_000, ['gold', 'list', '--json'], SHEETS],
  ];
  const rows = cases.map(([name, args, free, list, listed]) => {
    const folder = scratchFolder();
    const data = ['--data', folder];
    artifusion(['extract', EARLIER_SHEET, ...data]);
    const { stderr, seconds } = withFreeSpace(folder, free, [...args, '--data', '.']);
    const refusal = REFUSAL.exec(stderr)?.[1];
    const whole = isWhole(folder);
    artifusion([...args, ...data]);
    const stored = jsonLines<Partial<Result>>(artifusion([...list, ...data]).stdout);
    const complete = stored.filter(({ status }) => status !== 'rejected').length === listed;
    if (!refusal || !whole || !complete) process.exitCode = 1;
    const afterwards = [whole ? 'whole' : 'DAMAGED', complete ? 'complete' : 'INCOMPLETE'];
    return [`\`${name}\``, `${free} kB`, refusal ?? `MISSING: ${stderr.trim()}`, inSeconds(seconds), ...afterwards];
  });
  printTable(
    `A full disk (a tmpfs), with ${SHEETS} generated sheets`,
    ['command', 'free space', 'error', 'time', 'the store', 'run again with room'],
    rows,
  );
}

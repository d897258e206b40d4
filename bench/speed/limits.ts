import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Result, Status } from '@artifusion/schemas/types.generated';
import { artifusion, printTable, scratchFolder } from '../cli';
import { jsonLines } from '../data';
import { freshData, inSeconds } from './inputs';
import { type Capped, capped, type Caps, WATCH_MILLISECONDS } from './limits-caps';
import { fullDisk } from './limits-disk';
import * as inputs from './limits-inputs';
import { megabytes } from './memory';

const CAPS: Caps = { bytes: 1.5 * 2 ** 30, seconds: 120 };
/** For the inputs that are stopped only by a thread's own 2 GB. */
const MEMORY_CAPS: Caps = { ...CAPS, bytes: 3 * 2 ** 30 };
/** Shorter than the defaults, which would only make the run longer. */
const DEADLINES = { ARTIFUSION_STEP_TIMEOUT_SECONDS: '3', ARTIFUSION_DOCUMENT_DEADLINE_SECONDS: '6' };

const DOMAIN = 'name: words\nfields: { word: { type: text } }';
const GOOD_SHEET = 'examples/energy/docs/sheet-514-00000.pdf';

/** A run past a limit, the reason that it gave, and whether the good file beside it was read as it is alone. */
interface Outcome extends Capped {
  refusal: string | undefined;
  goodIsRead: boolean;
}

function fileOf(name: string, content: string | Uint8Array): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

function valuesOf(result: Result | undefined): string {
  return JSON.stringify(Object.values(result?.fields ?? {}).map(({ value }) => value));
}

const read = (file: string, flags: string[]): Result =>
  jsonLines<Result>(artifusion(['extract', file, '--json', ...flags]).stdout)[0]!;

function outcomeOf(run: Capped, status: Status, expected: Result): Outcome {
  const [bad, good] = jsonLines<Result>(run.stdout);
  const refusal = bad?.status === status ? bad.reasons.join('; ') : undefined;
  return { ...run, refusal, goodIsRead: good?.status === 'review' && valuesOf(good) === valuesOf(expected) };
}

async function document(make: () => Promise<Uint8Array>, caps = CAPS): Promise<Outcome> {
  const run = await capped(['extract', fileOf('input', await make()), GOOD_SHEET, '--json', ...freshData()], caps);
  return outcomeOf(run, 'rejected', read(GOOD_SHEET, freshData()));
}

async function component(misbehaviour: string, caps: Caps, env: NodeJS.ProcessEnv = {}): Promise<Outcome> {
  const module = fileOf('component.mjs', inputs.moduleThat(misbehaviour));
  const [alone, beside] = [freshData(), freshData()].map((data) => {
    const flags = [...data, '--domain', fileOf('domain.yaml', DOMAIN)];
    artifusion(['component', 'add', module, ...flags]);
    return flags;
  });
  const [trap, good] = [
    fileOf('trap.pdf', await inputs.textPdf('trap')),
    fileOf('good.pdf', await inputs.textPdf('good')),
  ];
  return outcomeOf(
    await capped(['extract', trap, good, '--json', ...beside!], caps, env),
    'review',
    read(good, alone!),
  );
}

/** The command is refused, and must leave a data folder that still works. */
async function command(args: string[]): Promise<Outcome> {
  const data = freshData();
  const run = await capped([...args, ...data], CAPS);
  const goodIsRead = valuesOf(read(GOOD_SHEET, data)) === valuesOf(read(GOOD_SHEET, freshData()));
  return { ...run, refusal: run.code === 1 ? run.stderr.split('\n')[0] : undefined, goodIsRead };
}

const CASES: [input: string, expected: RegExp, attempt: () => Promise<Outcome>][] = [
  ['a file of 200 MB and a byte', /larger than[^;]*/, () => document(inputs.tooManyBytes)],
  ['2,001 pages', /more than [\d,]+ pages/, () => document(inputs.tooManyPages)],
  ['a PNG of 10,001 × 10,001 pixels', /more than [\d,]+ pixels[^;]*/, () => document(inputs.tooManyPixels)],
  [
    'page content that unpacks to 256 MB and a byte',
    /more than [^;]*unpacked[^;]*/,
    () => document(inputs.tooMuchContent),
  ],
  ['911 pages of 22,000 characters', /more than [\d,]+ characters/, () => document(inputs.tooMuchText)],
  ['200 scanned pages of noise', /more than [^;]*page images/, () => document(inputs.tooManyPageImages)],
  ['nested forms that draw 10⁹ lines', /The PDF.*fits in memory/, () => document(inputs.nestedForms, MEMORY_CAPS)],
  ['a component that hangs (3 s allowed)', /it made no progress[^;]*/, () => component('for (;;);', CAPS, DEADLINES)],
  [
    'a component that never ends (6 s allowed)',
    /it took more than[^;]*|a pipeline missed its deadline/,
    () => component('for (;;) context.progress();', CAPS, DEADLINES),
  ],
  [
    'a component that fills its heap',
    /it crashed[^;]*memory/,
    () => component('for (const kept = []; ; ) kept.push(Array(1e5).fill(0.5));', MEMORY_CAPS),
  ],
  [
    '8 converters that combine freely',
    /the components combine into more than \d+ pipelines/,
    () => command(['component', 'add', fileOf('converters.mjs', inputs.MANY_CONVERTERS)]),
  ],
  [
    'a domain of 5,001 fields',
    /the components combine into more than \d+ pipelines/,
    () => command(['extract', GOOD_SHEET, '--domain', fileOf('domain.yaml', inputs.WIDE_DOMAIN)]),
  ],
];

/** Linux only. Sets the exit code where a refusal is missing, a cap is passed or the good file is lost. */
export async function limits(): Promise<void> {
  const rows = [];
  for (const [input, expected, attempt] of CASES) {
    const { code, refusal, goodIsRead, seconds, peakBytes, stderr } = await attempt();
    const words = code === null ? undefined : refusal?.match(expected)?.[0];
    if (!words || !goodIsRead) process.exitCode = 1;
    const missing = code === null ? 'KILLED at a cap' : `MISSING: ${(refusal ?? stderr).trim()}`;
    rows.push([input, words ?? missing, goodIsRead ? 'read' : 'LOST', inSeconds(seconds), megabytes(peakBytes)]);
  }
  printTable(
    `Past each limit, beside a good file. A watchdog reads the peak of resident memory every ${WATCH_MILLISECONDS} ms, and kills ` +
      `at ${CAPS.seconds} s or ${megabytes(CAPS.bytes)} (${megabytes(MEMORY_CAPS.bytes)} where a thread's memory is the limit)`,
    ['input', 'refusal', 'good file', 'time', 'peak memory'],
    rows,
  );
  fullDisk();
}

import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Result } from '@artifusion/schemas/types.generated';
import { artifusion, printTable, run, scratchFolder } from '../cli';
import { dataPath, jsonLines, readJsonLines } from '../data';
import { folderOf, freshData, generated, inSeconds, median } from './inputs';

// PyMuPDF needs onnxruntime, which has no build for Python 3.15 yet: hence `.python-version`.
const PEERS = ['pdfplumber==0.11.*', 'pymupdf==2.3.*', 'camelot-py==2.3.*'];
const ENVIRONMENT = resolve('.cache/peers');
/** The table readers take minutes for a set, so they read this many documents, evenly spread. */
const SAMPLE = { tables: 24, camelot: 10 };
const REPEATS = 3;

function python(): string {
  const program = join(ENVIRONMENT, 'bin/python');
  if (!existsSync(join(ENVIRONMENT, 'bin/camelot'))) {
    run('python3', ['-m', 'venv', ENVIRONMENT]);
    run(program, ['-m', 'pip', 'install', '--quiet', ...PEERS]);
  }
  return program;
}

const peer = (tool: string, folder: string): number => run(python(), ['bench/speed/peers.py', tool, folder]).seconds;
const medianOf = (time: () => number, repeats = REPEATS): number => median(Array.from({ length: repeats }, time));
const times = (ratio: number): string => `${ratio.toFixed(1)} ×`;
const filesIn = (folder: string): string[] => readdirSync(folder).map((name) => join(folder, name));

/** The time on a sample scaled up to all files, with the start-up counted once. */
function sampledPeer(tool: string, files: string[], size: number): number {
  const sample = files.filter((_, at) => at % Math.ceil(files.length / size) === 0);
  const { seconds, stdout } = run(python(), ['bench/speed/peers.py', tool, folderOf(sample)]);
  const reading = Number(stdout.trim().split('\n').at(-1));
  return seconds + reading * (files.length / sample.length - 1);
}

interface Work {
  name: string;
  files: string[];
  /** Arguments for a data folder in which none of the files is known. */
  data(): string[];
}

/** A third of a set is gold, so that the trained pipelines run, and the rest is timed. */
function learnedSet(name: string): Work {
  const labels = readJsonLines<{ file: string }>(dataPath(name, 'labels.jsonl')).map((line) => ({
    ...line,
    file: dataPath(name, line.file),
  }));
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'gold.jsonl'),
    labels
      .filter((_, at) => at % 3 === 0)
      .map((line) => JSON.stringify(line))
      .join('\n'),
  );
  artifusion([
    'gold',
    'add',
    join(folder, 'gold.jsonl'),
    '--domain',
    dataPath(name, 'domain.yaml'),
    '--data',
    join(folder, 'data'),
  ]);
  const data = (): string[] => {
    const fresh = freshData();
    cpSync(join(folder, 'data'), fresh[1]!, { recursive: true });
    return [...fresh, '--domain', name];
  };
  return { name, files: labels.filter((_, at) => at % 3 > 0).map(({ file }) => file), data };
}

/** The peers read no scans, so both sides get the documents that have a text layer on every page. */
function withTextLayer({ files, data }: Work): string[] {
  const { stdout } = artifusion(['inspect', ...files, '--artifact', 'ImgDocument', '--json', ...data()]);
  return jsonLines<{ file: string; images: unknown[] }>(stdout).flatMap(({ file, images }) =>
    images.length ? [] : file,
  );
}

function extract(folder: string, data: string[]): number {
  const { stdout, seconds } = artifusion(['extract', folder, '--json', ...data]);
  const read = jsonLines<Result>(stdout).filter(({ fields }) => Object.keys(fields).length);
  if (read.length !== filesIn(folder).length) throw new Error(`Only ${read.length} documents of ${folder} were read`);
  return seconds;
}

export async function textPdfs(): Promise<void> {
  const sheets = ['real', 'written'].flatMap((set) => filesIn(dataPath('energy', set, 'docs')));
  const sets: Work[] = [
    learnedSet('ad-orders'),
    learnedSet('ndas'),
    { name: 'energy', files: sheets, data: freshData },
    { name: 'generated sheets', files: filesIn(join(generated(300, 7001), 'docs')), data: freshData },
  ];
  const rows = sets.map((set) => {
    const files = withTextLayer(set);
    const folder = folderOf(files);
    const ours = medianOf(() => extract(folder, set.data()));
    const plumber = sampledPeer('pdfplumber_tables', files, SAMPLE.tables);
    const tables = sampledPeer('pymupdf_tables', files, SAMPLE.tables);
    const camelot = sampledPeer('camelot_tables', files, SAMPLE.camelot);
    const words = medianOf(() => peer('pymupdf_words', folder));
    console.error(`${set.name}: ${[ours, plumber, tables, camelot, words].map(inSeconds).join(', ')}`);
    const beside = (seconds: number): string => `${inSeconds(seconds)} (${times(seconds / ours)})`;
    return [
      set.name,
      files.length,
      inSeconds(ours),
      beside(plumber),
      beside(tables),
      beside(camelot),
      `${inSeconds(words)} (${times(ours / words)})`,
    ];
  });
  const peers = [
    'pdfplumber (target 5 ×)',
    'PyMuPDF with tables (5 ×)',
    'Camelot (20 ×)',
    'PyMuPDF, words only (ours at most 4 ×)',
  ];
  printTable('`extract` of text PDFs, to the verdict', ['set', 'documents', 'Artifusion', ...peers], rows);
}

export async function coldAndScans(): Promise<void> {
  const [sheet] = filesIn(dataPath('energy/real/docs'));
  const cold = medianOf(() => artifusion(['extract', sheet!, '--json', ...freshData()]).seconds, 9);
  const bare = medianOf(() => run(process.execPath, ['bench/speed/bare-pdfjs.mjs', sheet!]).seconds, 9);
  const scans = join(generated(16, 7002, 1), 'docs');
  const [ours, native] = [extract(scans, freshData()), peer('tesseract_words', scans)];
  printTable(
    'A cold start, and scans',
    ['work', 'Artifusion', 'beside', 'its time', 'ours of that', 'target'],
    [
      [
        'one real sheet, new data folder',
        inSeconds(cold),
        'a bare pdf.js script',
        inSeconds(bare),
        times(cold / bare),
        '2.5 ×',
      ],
      [
        '16 generated scans',
        inSeconds(ours),
        'native Tesseract at 300 dpi',
        inSeconds(native),
        times(ours / native),
        '1.5 ×',
      ],
    ],
  );
}

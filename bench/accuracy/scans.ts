import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { openGrey } from '@artifusion/converters/images/sharp';
import { pdfiumText } from '@artifusion/converters/pdfium-text';
import { withDocument } from '@artifusion/libs/pdf/document';
import { renderPage } from '@artifusion/libs/pdf/render';
import { uniformOf } from '@artifusion/schemas/hash';
import { PDFDocument } from '@cantoo/pdf-lib';
import { artifusion, percent, printTable, score, scratchFolder } from '../cli';
import { dataPath, jsonLines, readJsonLines } from '../data';

const SEED = 'scans-1';
const DPI = 200;
const MOST_SKEW = 2;
const TURNS = [0, 0, 0, 90, 180, 270];
const MOST_POINTS_LOST = 5;

async function hasTextLayer(content: Buffer): Promise<boolean> {
  const document = await pdfiumText.run({ mediaType: 'application/pdf', content }, { progress() {} });
  return document!.pages.every(({ source }) => source === 'text');
}

/** The same pages as a scanner would deliver them: grey JPEG pictures, skewed, and some fed the wrong way. */
async function scanOf(content: Buffer, name: string): Promise<Uint8Array> {
  const scan = await PDFDocument.create();
  const turn = TURNS[Math.floor(TURNS.length * uniformOf(`${SEED} ${name}`))]!;
  await withDocument(content, async (document) => {
    for (let index = 0; index < document.pageCount; index++) {
      const skew = MOST_SKEW * (2 * uniformOf(`${SEED} ${name} ${index}`) - 1);
      const upright = await openGrey(renderPage(document, index, DPI)!);
      const jpeg = await upright
        .rotate(turn + skew, { background: 'white' })
        .jpeg({ quality: 75 })
        .toBuffer();
      const picture = await scan.embedJpg(new Uint8Array(jpeg));
      const { width, height } = picture.scale(72 / DPI);
      scan.addPage([width, height]).drawImage(picture, { width, height });
    }
  });
  return scan.save();
}

/** Exit code 1 says that a file was rejected, which the results show too. */
const extract = (paths: string[]): string =>
  artifusion(['extract', ...paths, '--json', '--data', scratchFolder()], [0, 1]).stdout;

async function rasterisedSheets(): Promise<void> {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'docs'));
  const labels: { file: string }[] = [];
  for (const label of readJsonLines<{ file: string }>(dataPath('energy/written', 'labels.jsonl'))) {
    const content = readFileSync(dataPath('energy/written', label.file));
    if (!(await hasTextLayer(content))) continue;
    labels.push(label);
    writeFileSync(join(folder, label.file), await scanOf(content, basename(label.file)));
  }
  const labelFile = join(folder, 'labels.jsonl');
  writeFileSync(labelFile, labels.map((label) => JSON.stringify(label)).join('\n'));
  const text = score(labelFile, extract(labels.map(({ file }) => dataPath('energy/written', file))));
  const scanned = score(labelFile, extract([join(folder, 'docs')]));
  const row = (name: string, before: number, after: number): string[] => [
    name,
    percent(before),
    percent(after),
    (100 * (before - after)).toFixed(1),
  ];
  printTable(
    `The ${labels.length} text sheets of energy/written, and their scans at ${DPI} dpi with up to ${MOST_SKEW}° of skew, some turned`,
    ['field', 'text', 'scan', `points lost (target for the mean: at most ${MOST_POINTS_LOST})`],
    [
      ...Object.entries(text.fields).map(([field, share]) => row(field, share, scanned.fields[field]!)),
      row('mean', text.meanFieldAccuracy, scanned.meanFieldAccuracy),
    ],
  );
}

function ordinaryPdfs(): void {
  const files = readdirSync(dataPath('ordinary-pdfs')).filter((name) => name.endsWith('.pdf'));
  const results = jsonLines<{ file: string; status: string; reasons: string[] }>(
    extract(files.map((name) => dataPath('ordinary-pdfs', name))),
  );
  const rejected = results
    .filter(({ status }) => status === 'rejected')
    .map(({ file, reasons }) => `${basename(file)}: ${reasons.join(', ')}`);
  printTable(
    'Everyday PDFs',
    ['files', 'results', 'rejected (target: only the one with a password)'],
    [[files.length, results.length, rejected.join('; ') || 'none']],
  );
}

export async function scans(): Promise<void> {
  await rasterisedSheets();
  ordinaryPdfs();
}

import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { artifusion, percent, printTable, score, scratchFolder } from '../cli';
import { dataPath, jsonLines, readJsonLines } from '../data';

interface Labelled {
  file: string;
}

const asJsonLines = (lines: Labelled[]): string => lines.map((line) => JSON.stringify(line)).join('\n');

/** Adjacency F1 on the ICDAR 2013 documents. Every third one, in the order of their names, was never tuned on. */
export async function tables(): Promise<void> {
  const folder = scratchFolder();
  const labels = readJsonLines<Labelled>(dataPath('tables', 'labels.jsonl')).sort((a, b) => (a.file < b.file ? -1 : 1));
  const { stdout } = artifusion([
    'inspect',
    dataPath('tables', 'docs'),
    '--artifact',
    'Table',
    '--json',
    '--data',
    join(folder, 'data'),
  ]);
  const results = jsonLines<Labelled>(stdout);

  const parts = { all: labels, 'not tuned on': labels.filter((_, index) => index % 3 === 2) };
  const rows = Object.entries(parts).map(([part, labelled]) => {
    const names = new Set(labelled.map(({ file }) => basename(file)));
    const path = join(folder, 'labels.jsonl');
    writeFileSync(path, asJsonLines(labelled));
    const { documents, precision, recall, adjacencyF1 } = score(
      path,
      asJsonLines(results.filter(({ file }) => names.has(basename(file)))),
    );
    return [part, documents, percent(precision), percent(recall), percent(adjacencyF1)];
  });
  printTable('Tables (ICDAR 2013)', ['part', 'documents', 'precision', 'recall', 'adjacency F1'], rows);
}

import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { sha256 } from '@artifusion/schemas/hash';
import { artifusion, percent, printTable, score, scratchFolder, type Score } from '../cli';
import { dataPath, jsonLines, readJsonLines } from '../data';

interface Labelled {
  file: string;
}

const QUARTERS = 4;
const FEW_GOLD = { documents: 10, draws: 3 };

/** In an order that is fixed by their names. The first quarter was set aside while the extractors were built. */
function documentsOf(set: string): Labelled[] {
  const hashOf = ({ file }: Labelled): string => sha256(basename(file));
  return readJsonLines<Labelled>(dataPath(set, 'labels.jsonl'))
    .map((line) => ({ ...line, file: dataPath(set, line.file) }))
    .sort((a, b) => (hashOf(a) < hashOf(b) ? -1 : 1));
}

function labelFile(set: string, documents: Labelled[]): string {
  const folder = scratchFolder();
  copyFileSync(dataPath(set, 'domain.yaml'), join(folder, 'domain.yaml'));
  writeFileSync(join(folder, 'labels.jsonl'), documents.map((line) => JSON.stringify(line)).join('\n'));
  return join(folder, 'labels.jsonl');
}

/** The set's domain under a name of its own for each trial: one data folder then shares the parsing, but no gold. */
function learn(
  set: string,
  trial: string,
  gold: Labelled[],
  data: string,
): { seconds: number; extract(paths: string[]): string } {
  const domain = join(scratchFolder(), 'domain.yaml');
  writeFileSync(domain, readFileSync(dataPath(set, 'domain.yaml'), 'utf8').replace(/^name: .*/m, `$&-${trial}`));
  const flags = ['--domain', domain, '--data', data];
  return {
    seconds: artifusion(['gold', 'add', labelFile(set, gold), ...flags]).seconds,
    extract: (paths) => artifusion(['extract', ...paths, '--json', ...flags], [0, 1]).stdout,
  };
}

const filesOf = (documents: Labelled[]): string[] => documents.map(({ file }) => file);

function rowOf(
  name: string,
  { documents, meanFieldAccuracy, valueF1, approvedShare, approved, approvedWrong }: Score,
): (string | number)[] {
  return [
    name,
    documents,
    percent(meanFieldAccuracy),
    percent(valueF1),
    percent(approvedShare),
    `${approvedWrong} of ${approved}`,
  ];
}

/** Each quarter is read with the other three as gold. */
function crossValidate(set: string, data: string, flags: string[] = []): (string | number)[][] {
  const all = documentsOf(set);
  const edge = (quarter: number): number => Math.round((quarter * all.length) / QUARTERS);
  const quarters = Array.from({ length: QUARTERS }, (_, quarter) => all.slice(edge(quarter), edge(quarter + 1)));
  const results = quarters.map((tested, quarter) =>
    learn(
      set,
      `quarter-${quarter}`,
      all.filter((document) => !tested.includes(document)),
      data,
    ).extract(filesOf(tested)),
  );
  return [
    rowOf(`${set}, cross-validated`, score(labelFile(set, all), results.join('\n'), flags)),
    rowOf(`${set}, unseen quarter`, score(labelFile(set, quarters[0]!), results[0]!, flags)),
  ];
}

function withFewGold(set: string, data: string): (string | number)[][] {
  const all = documentsOf(set);
  const tested = all.slice(0, Math.round(all.length / QUARTERS));
  return Array.from({ length: FEW_GOLD.draws }, (_, draw) => {
    const gold = all.slice(tested.length + draw * FEW_GOLD.documents).slice(0, FEW_GOLD.documents);
    const results = learn(set, `few-${draw}`, gold, data).extract(filesOf(tested));
    return rowOf(
      `${set}, unseen quarter, ${gold.length} gold documents (draw ${draw + 1})`,
      score(labelFile(set, tested), results),
    );
  });
}

/** Three kinds of document, learned from their domain files and labels alone. */
export async function domains(): Promise<void> {
  const data = join(scratchFolder(), 'data');
  const orders = documentsOf('ad-orders');
  // This comes first, so that it is timed on an empty data folder.
  const certified = learn('ad-orders', 'all', orders, data);
  printTable(
    'Learned domains: documents outside the gold',
    ['set', 'documents', 'fields right', 'value F1', 'approved', 'wrong among approved'],
    [
      ...crossValidate('ad-orders', data),
      ...withFewGold('ad-orders', data),
      ...crossValidate('ndas', data, ['--strict']),
      ...crossValidate('receipts', data),
    ],
  );
  printTable(
    `Other documents under the certificate of all ${orders.length} ad orders (gold add took ${certified.seconds.toFixed(1)} s)`,
    ['set', 'documents', 'approved'],
    ['ndas', 'receipts', 'energy/real', 'energy/written'].map((set) => {
      const results = jsonLines<{ status: string }>(certified.extract([dataPath(set, 'docs')]));
      return [set, results.length, results.filter(({ status }) => status === 'approved').length];
    }),
  );
}

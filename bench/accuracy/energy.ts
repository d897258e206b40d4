import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { artifusion, percent, printTable, score, scratchFolder, type Score } from '../cli';
import { dataPath } from '../data';

const TARGETS: Record<string, number> = {
  dateOfValidity: 96,
  supplierName: 92,
  commodityPrices: 87,
  basicPrices: 89,
  meteringPrices: 85,
  productNames: 80,
  customerGroups: 92,
  productType: 98,
  productCategories: 93,
};
const DETECTOR_TARGET = 90;

/** The nine fields and eleven detectors with no user gold. Only totals are printed, which keeps `check` unseen. */
export async function energy(): Promise<void> {
  const folder = scratchFolder();
  const [real, written, check] = ['real', 'written', 'check'].map((set) => ({
    labels: readFileSync(dataPath('energy', set, 'labels.jsonl'), 'utf8'),
    results: artifusion(['extract', dataPath('energy', set, 'docs'), '--json', '--data', join(folder, 'data')]).stdout,
  }));
  const scores = [[check!, real!], [check!], [real!], [written!]].map((sets) => {
    writeFileSync(join(folder, 'labels.jsonl'), sets.map(({ labels }) => labels).join('\n'));
    return score(join(folder, 'labels.jsonl'), sets.map(({ results }) => results).join('\n'));
  });
  const header = ['target', 'check and real', 'check (unseen)', 'real', 'written'];
  const row = (shareIn: (scored: Score) => number): string[] => scores.map((scored) => percent(shareIn(scored)));

  printTable(
    'Price sheets: documents with the field exactly right',
    ['field', ...header],
    [
      ...Object.entries(TARGETS).map(([field, target]) => [
        field,
        `${target} %`,
        ...row(({ fields }) => fields[field]!),
      ]),
      ['mean', '', ...row(({ meanFieldAccuracy }) => meanFieldAccuracy)],
      ['all nine', '', ...row(({ documentsRight }) => documentsRight)],
    ],
  );
  printTable(
    'Price sheets: balanced accuracy of the detectors',
    ['feature', ...header],
    Object.keys(scores[0]!.features).map((name) => [
      name,
      `${DETECTOR_TARGET} %`,
      ...row(({ features }) => features[name]!),
    ]),
  );
}

import { Readable } from 'node:stream';
import type { Domain } from '@artifusion/schemas/domain/domain';
import { ArtifusionError } from '@artifusion/schemas/errors';
import type { Result } from '@artifusion/schemas/types.generated';
import type { Store } from '@artifusion/topology/store/store';
import { inBlocks } from './blocks';
import { csvOf } from './csv';
import { selectResults, type Selection } from './selection';
import { tablesOf } from './tables';

export const EXPORT_FORMATS = ['jsonl', 'csv', 'xlsx'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export interface ExportOptions extends Selection {
  format: ExportFormat;
  /** For CSV, which holds one table: `documents` or the name of a `rows` field. */
  table?: string;
}

async function* jsonLinesOf(results: AsyncIterable<Result>): AsyncGenerator<string> {
  for await (const result of results) yield `${JSON.stringify(result)}\n`;
}

/** The warehouse's results as a stream of bytes. Memory does not grow with their number. */
export async function exportResults(store: Store, domain: Domain, options: ExportOptions): Promise<Readable> {
  const { format, table: name = 'documents' } = options;
  if (options.table && format !== 'csv') throw new ArtifusionError('usage', 'Only a CSV export is of one table');
  const readResults = await selectResults(store, domain.name, options);
  const tables = tablesOf(domain);
  if (format === 'xlsx') return (await import('./xlsx')).xlsxOf(tables, readResults);

  const table = tables.find((each) => each.name === name);
  if (!table) {
    const names = tables.map((each) => each.name).join(', ');
    throw new ArtifusionError('usage', `There is no table ${JSON.stringify(name)}. The tables are ${names}`);
  }
  const text = format === 'csv' ? csvOf(table, readResults()) : jsonLinesOf(readResults());
  return Readable.from(inBlocks(text), { objectMode: false });
}

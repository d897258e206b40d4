import { createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import { EXPORT_FORMATS, exportResults, type ExportFormat } from '@artifusion/warehouse/export/export';
import { tablesOf } from '@artifusion/warehouse/export/tables';
import { parseStatuses } from '@artifusion/warehouse/statuses';
import { withConnection } from '../session';
import type { Flags } from '../settings';
import { note } from '../terminal/print';

type ExportFlags = Flags & {
  format?: ExportFormat;
  out?: string;
  table?: string;
  status?: string;
  from?: string;
  to?: string;
};

/** A failed export leaves no half file, and the last good one in place. */
async function writeWhole(path: string, content: Readable): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing && !existing.isFile())
    throw new ArtifusionError('usage', `--out must name a file, and ${path} is none.`);
  const partial = `${path}.${process.pid}.part`;
  try {
    await pipeline(content, createWriteStream(partial, { mode: existing?.mode }));
    await rename(partial, path);
  } catch (error) {
    if (error instanceof ArtifusionError) throw error;
    throw new ArtifusionError('invalid-input', `Cannot write ${path}: ${messageOf(error).replace(partial, path)}`);
  } finally {
    await rm(partial, { force: true });
  }
  note(`Wrote ${path}`);
}

export async function exportCommand(flags: ExportFlags): Promise<void> {
  const { out, table, from, to } = flags;
  const { dir, name: stem, ext } = parse(out ?? '');
  const format = flags.format ?? EXPORT_FORMATS.find((each) => `.${each}` === ext.toLowerCase()) ?? 'jsonl';
  if (format === 'xlsx' && !out && process.stdout.isTTY) {
    throw new ArtifusionError('usage', 'A workbook cannot be shown in a terminal. Name a file with --out.');
  }
  const options = { format, table, from, to, status: parseStatuses(flags.status) };
  await withConnection(flags, async ({ platform: { store }, domain }) => {
    const content = await exportResults(store, domain, options);
    if (!out) return pipeline(content, process.stdout, { end: false });
    await writeWhole(out, content);
    if (format !== 'csv' || table) return;
    for (const { name } of tablesOf(domain).slice(1)) {
      await writeWhole(
        join(dir, `${stem}.${name}${ext}`),
        await exportResults(store, domain, { ...options, table: name }),
      );
    }
  });
}

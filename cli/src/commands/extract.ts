import pLimit from 'p-limit';
import { readDocumentFile } from '@artifusion/producers/documents/document-file';
import { awaitResult, submitDocument } from '@artifusion/producers/documents/submit';
import type { Domain } from '@artifusion/schemas/domain/domain';
import type { Result, Status } from '@artifusion/schemas/types.generated';
import { inOrder } from '../in-order';
import { withSession, type Session } from '../session';
import type { Flags } from '../settings';
import { counted, note, printJson, printLine, write } from '../terminal/print';
import { ProgressBar } from '../terminal/progress-bar';
import type { Workers } from '../workers';

export type ExtractFlags = Flags & { json?: boolean; csv?: boolean };

/** A file is in memory until it is stored, and may be large. */
const reading = pLimit(6);

async function extractFile({ platform, domain, signal }: Session, file: string): Promise<Result> {
  const { submissionId } = await reading(() =>
    submitDocument(platform, { ...readDocumentFile(file), file, domain: domain.name }),
  );
  return { ...(await awaitResult(platform, submissionId, signal)), file, correlationId: null };
}

async function print(domain: Domain, results: AsyncIterable<Result>, { json, csv }: ExtractFlags): Promise<void> {
  if (json) {
    for await (const result of results) await printJson(result);
  } else if (csv) {
    const [{ csvOf }, { documentsTable }] = await Promise.all([
      import('@artifusion/warehouse/export/csv'),
      import('@artifusion/warehouse/export/tables'),
    ]);
    for await (const text of csvOf(documentsTable(domain.fields), results)) await write(text);
  } else {
    const { resultTable } = await import('../terminal/result-table');
    for await (const result of results) await printLine(resultTable(domain, result));
  }
}

export async function extract(files: string[], flags: ExtractFlags, workers: Workers): Promise<void> {
  const counts: Record<Status, number> = { approved: 0, reviewed: 0, review: 0, rejected: 0 };
  const bar = new ProgressBar();

  async function* resultsIn(session: Session): AsyncGenerator<Result> {
    let done = 0;
    const tracked = async (file: string): Promise<Result> => {
      const result = await extractFile(session, file);
      bar.show({ phase: 'Extracting', done: ++done, total: files.length });
      return result;
    };
    for await (const result of inOrder(files, tracked)) {
      counts[result.status]++;
      if (process.stdout.isTTY) bar.clear();
      yield result;
    }
  }

  await withSession(
    flags,
    async (session) => {
      await session.tableReady('setup');
      await print(session.domain, resultsIn(session), flags).finally(() => bar.clear());
    },
    workers,
  );
  const { approved, reviewed, review, rejected } = counts;
  const earlier = reviewed ? `, ${reviewed} reviewed before` : '';
  note(
    `${counted(files.length, 'document')}: ${approved} approved, ${review} for review, ${rejected} rejected${earlier}.`,
  );
  if (rejected) process.exitCode = 1;
}

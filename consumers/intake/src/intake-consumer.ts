import { submitDocument } from '@artifusion/producers/documents/submit';
import { digestOf } from '@artifusion/schemas/hash';
import type { Consumer } from '@artifusion/topology/runtime/consumer';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { readFromFolder } from './ingest-folder';

export interface IntakeOptions {
  /** For messages without a domain header. */
  domain: string;
  ingestFolder?: string;
}

/** Few, because each message in hand is a whole file. */
const CONCURRENCY = 8;

/** Turns the bytes that upstream systems drop into stored documents. */
export function intakeConsumer(platform: Platform, options: IntakeOptions): Consumer {
  return {
    name: 'intake',
    concurrency: CONCURRENCY,
    publishes: ['documents.received', 'results.rejected', 'results.latest'],
    on: {
      'documents.ingest': async (content, { headers, position }) => {
        const { path, filename = path, domain, 'correlation-id': correlationId } = headers;
        const source = path === undefined ? { content } : readFromFolder(options.ingestFolder, path);
        const document = { ...source, file: filename, correlationId, domain: domain || options.domain };
        await submitDocument(platform, document, { id: digestOf(position), awaited: false });
      },
    },
  };
}

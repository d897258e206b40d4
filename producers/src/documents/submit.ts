import { randomUUID } from 'node:crypto';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { sha256 } from '@artifusion/schemas/hash';
import type { Result, Submission } from '@artifusion/schemas/types.generated';
import { saveOriginal } from '@artifusion/topology/documents';
import { DOMAINS } from '@artifusion/topology/domains';
import { publishVerdict, rejection } from '@artifusion/topology/machine-results';
import { awaitReply } from '@artifusion/topology/replies';
import { RESULTS } from '@artifusion/topology/results';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { refusalOf, type DocumentFile } from './document-file';

export type Document = DocumentFile & { domain: string; file?: string | null; correlationId?: string | null };

export interface Receipt {
  documentId: string;
  submissionId: string;
}

/** Names and ids are copied into every result, so they must leave room in a message. */
const MAX_NAME_LENGTH = 4_096;
const MAX_DOMAIN_LENGTH = 64;

/** Stores a document and announces it, or answers at once that it is rejected. */
export async function submitDocument(
  platform: Platform,
  document: Document,
  { id, awaited }: Pick<Submission, 'id' | 'awaited'> = { id: randomUUID(), awaited: true },
): Promise<Receipt> {
  const file = document.file?.slice(0, MAX_NAME_LENGTH) ?? null;
  const submission = { id, awaited, file, correlationId: document.correlationId?.slice(0, MAX_NAME_LENGTH) ?? null };
  const domain = document.domain.slice(0, MAX_DOMAIN_LENGTH).replace(/[^\w-]/g, '_');
  // A file that was not read has no bytes to be named by.
  const documentId = sha256('content' in document ? document.content : `unread:${file}`);
  const isKnown = domain === document.domain && (await platform.store.get(DOMAINS, domain));
  const refusal = 'refusal' in document ? document.refusal : refusalOf(document.content);

  if ('content' in document && !refusal && isKnown) {
    await saveOriginal(platform.store, documentId, document.content);
    await platform.publish([
      { topic: 'documents.received', key: documentId, event: { documentId, domain, submission } },
    ]);
  } else {
    const cause = refusal ?? `there is no domain "${domain}"`;
    await publishVerdict(platform, rejection(documentId, domain, cause, null), [submission]);
  }
  return { documentId, submissionId: id };
}

/** The document's standing result, once this submission is answered. It names the file that was submitted first. */
export async function awaitResult({ store }: Platform, submissionId: string, signal?: AbortSignal): Promise<Result> {
  const record = await store.get(RESULTS, await awaitReply(store, submissionId, signal));
  if (!record) throw new ArtifusionError('not-found', 'the document was erased');
  return record.value.result;
}

import { artifactKey } from '@artifusion/schemas/jobs';
import { mediaTypeOf } from '@artifusion/schemas/media-type';
import type { PdfDocument } from '@artifusion/schemas/types.generated';
import { saveArtifact } from './stage/artifact-cache';
import type { Store } from './store/store';

export const originalKey = (documentId: string): string => artifactKey({ documentId, hash: documentId });

export const saveOriginal = (store: Store, documentId: string, content: Uint8Array): Promise<void> =>
  saveArtifact(store, { documentId, hash: documentId }, content);

/** The file as it was submitted. Files that are no document at all are not kept. */
export async function originalOf(store: Store, documentId: string): Promise<PdfDocument | undefined> {
  const content = await store.blobs.get(originalKey(documentId));
  return content && { mediaType: mediaTypeOf(content)!, content };
}

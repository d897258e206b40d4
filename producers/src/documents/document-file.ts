import { readFileSync, statSync } from 'node:fs';
import { readFailureOf } from '@artifusion/schemas/files/text-file';
import { LIMITS } from '@artifusion/schemas/limits';
import { mediaTypeOf } from '@artifusion/schemas/media-type';

/** A file's bytes, or the reason why they were not read. */
export type DocumentFile = { content: Buffer } | { refusal: string };

const TOO_LARGE = `the file is larger than the limit of ${LIMITS.documentBytes / 2 ** 20} MB`;

/** Why these bytes cannot be a document, if that shows without parsing them. */
export function refusalOf(content: Buffer): string | undefined {
  if (!content.length) return 'the file is empty';
  if (content.length > LIMITS.documentBytes) return TOO_LARGE;
  return mediaTypeOf(content) ? undefined : 'the file is not a PDF, PNG, JPEG or TIFF document';
}

export function readDocumentFile(path: string): DocumentFile {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return { refusal: 'this is not a file' };
    return stats.size > LIMITS.documentBytes ? { refusal: TOO_LARGE } : { content: readFileSync(path) };
  } catch (error) {
    return { refusal: readFailureOf(error) };
  }
}

/** Like `readDocumentFile`, but also refuses bytes that are no document. */
export function readDocument(path: string): DocumentFile {
  const read = readDocumentFile(path);
  const refusal = 'content' in read && refusalOf(read.content);
  return refusal ? { refusal } : read;
}

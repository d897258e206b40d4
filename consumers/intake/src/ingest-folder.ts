import { realpathSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { readDocumentFile, type DocumentFile } from '@artifusion/producers/documents/document-file';

/** Reads the file that a `path` header names, if it really lies in the folder once links are followed. */
export function readFromFolder(folder: string | undefined, path: string): DocumentFile {
  if (!folder) return { refusal: 'the path header needs the setting ingestFolder' };
  // One answer for a missing file and one outside, so that a sender learns nothing about other folders.
  const refused = { refusal: 'the path header names no file inside the ingest folder' };
  try {
    const root = realpathSync(folder);
    const file = realpathSync(resolve(root, path));
    const way = relative(root, file);
    return way.split(sep)[0] === '..' || isAbsolute(way) ? refused : readDocumentFile(file);
  } catch {
    return refused;
  }
}

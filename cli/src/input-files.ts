import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ArtifusionError } from '@artifusion/schemas/errors';

const DOCUMENT_NAME = /\.(pdf|png|jpe?g|tiff?)$/i;

function documentsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? documentsIn(path) : DOCUMENT_NAME.test(entry.name) ? [path] : [];
    });
}

/** The files that were named, whatever they are, and the documents in the folders that were named and below. */
export function inputFiles(paths: string[]): string[] {
  const files = paths.flatMap((path) =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory() ? documentsIn(path) : [path],
  );
  if (!files.length)
    throw new ArtifusionError('not-found', `There is no PDF, PNG, JPEG or TIFF file in ${paths.join(', ')}.`);
  return files;
}

import { readFileSync } from 'node:fs';
import { type ArtifusionError, invalidAt, messageOf } from '../errors';

/** A mistake in a file that a user wrote. */
export function fileError(file: string, line: number | undefined, cause: string): ArtifusionError {
  return invalidAt(line === undefined ? file : `${file}:${line}`, cause);
}

const READ_FAILURES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'there is no permission to read it',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text; save it as UTF-8 (in Excel: "CSV UTF-8")',
};

export const readFailureOf = (error: unknown): string =>
  READ_FAILURES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);

export function readTextFile(path: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    throw fileError(path, undefined, readFailureOf(error));
  }
}

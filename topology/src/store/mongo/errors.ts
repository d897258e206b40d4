import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import { MongoError, MongoNetworkError, MongoServerSelectionError, MongoWriteConcernError } from 'mongodb';

// Codes from the manual's "Error Codes".
export const DUPLICATE_KEY = 11_000;
export const IMMUTABLE_FIELD = 66;
const OUT_OF_DISK_SPACE = 14_031;
/** Shutdowns, elections and time-outs, and missing rights (13, 18), which an administrator can grant meanwhile. */
const PASSING = new Set([6, 7, 13, 18, 43, 64, 89, 91, 134, 189, 262, 9001, 10_107, 11_600, 11_602, 13_435, 13_436]);

function isAway(error: unknown): boolean {
  if (!(error instanceof MongoError)) return false;
  const kinds = [MongoNetworkError, MongoServerSelectionError, MongoWriteConcernError];
  // A bulk write wraps whatever stopped it.
  const inner: unknown = 'errorResponse' in error ? error.errorResponse : undefined;
  return kinds.some((kind) => error instanceof kind) || PASSING.has(Number(error.code)) || isAway(inner);
}

export function explain(error: unknown): Error {
  if (isAway(error)) return new ArtifusionError('unavailable', `MongoDB is not available: ${messageOf(error)}`);
  if ((error as MongoError).code !== OUT_OF_DISK_SPACE) return error as Error;
  return new ArtifusionError('storage-full', `MongoDB has no disk space left: ${messageOf(error)}`);
}

export const explained = <Result>(work: Promise<Result>): Promise<Result> =>
  work.catch((error) => Promise.reject(explain(error)));

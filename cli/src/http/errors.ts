import { ArtifusionError, type ErrorCode } from '@artifusion/schemas/errors';
import type { Failure } from '@artifusion/schemas/types.generated';
import type { FastifyError } from 'fastify';

/** A refusal that only HTTP knows. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly code: 'unauthorized' | 'forbidden',
    message: string,
  ) {
    super(message);
  }
}

const STATUS: Record<ErrorCode, number> = {
  usage: 400,
  'invalid-input': 400,
  'invalid-message': 400,
  'not-found': 404,
  conflict: 409,
  'limit-exceeded': 413,
  'unreadable-document': 422,
  'component-failed': 502,
  unavailable: 503,
  timeout: 504,
  'storage-full': 507,
  'unknown-format': 500,
  internal: 500,
};

/** What a client is told. The message of an unexpected error stays in the log. */
export function answerTo(error: FastifyError | Error): Failure & { status: number } {
  const { message } = error;
  if (error instanceof HttpError) return { status: error.status, code: error.code, message };
  if (error instanceof ArtifusionError) return { status: STATUS[error.code], code: error.code, message };
  const status = ('statusCode' in error && error.statusCode) || 500;
  if (status >= 500) return { status, code: 'internal', message: 'Something went wrong. The log has the details' };
  return { status, code: status === 413 ? 'limit-exceeded' : 'invalid-input', message };
}

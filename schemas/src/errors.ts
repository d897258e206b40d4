import type { Failure } from './types.generated';

/** Every error code, and whether trying again later can help. */
const RETRYABLE = {
  /** The command line or a setting is wrong. */
  usage: false,
  /** A domain, label or base data file, a typed value or a request is wrong. */
  'invalid-input': false,
  /** Empty, cut off, password-protected or no document at all. */
  'unreadable-document': false,
  'limit-exceeded': false,
  'invalid-message': false,
  'component-failed': false,
  'not-found': false,
  /** Someone else changed or holds the record. */
  conflict: false,
  /** The store was written by a newer release. */
  'unknown-format': false,
  timeout: true,
  /** A server or service is away. Consumers pause on this and do not give up. */
  unavailable: true,
  'storage-full': true,
  internal: true,
} as const;

export type ErrorCode = keyof typeof RETRYABLE;

export class ArtifusionError extends Error {
  override readonly name = 'ArtifusionError';
  readonly code: ErrorCode;
  readonly retryable: boolean;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.retryable = RETRYABLE[code];
  }
}

/** A mistake in what a user gave, with the file, line or field at which it stands. */
export const invalidAt = (where: string, cause: string): ArtifusionError =>
  new ArtifusionError('invalid-input', `${where}: ${cause}`);

export const isRetryable = ({ code }: Failure): boolean => RETRYABLE[code as ErrorCode] === true;

export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}

/** An error as data, to cross a thread or a topic. */
export function failureOf(error: unknown, otherwise: ErrorCode = 'internal'): Failure {
  return { code: error instanceof ArtifusionError ? error.code : otherwise, message: messageOf(error) };
}

import { ArtifusionError, type ErrorCode } from '@artifusion/schemas/errors';
import type { Failure } from '@artifusion/schemas/types.generated';

export type Query = Record<string, string | number | undefined>;

interface RequestOptions {
  query?: Query;
  /** Sent as JSON, unless it is a file. */
  body?: object;
  signal?: AbortSignal;
}

export const hasCode = (error: unknown, code: ErrorCode): boolean =>
  error instanceof ArtifusionError && error.code === code;

/** The HTTP API, for one domain. */
export class Api {
  constructor(private readonly domain?: string) {}

  url(path: string, query: Query = {}): string {
    const given = Object.entries({ domain: this.domain, ...query }).filter(([, value]) => value);
    return `/api/${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
  }

  async fetch(method: string, path: string, { query, body, signal }: RequestOptions = {}): Promise<Response> {
    const isFile = body instanceof Blob;
    const type = body && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' };
    const response = await fetch(this.url(path, query), {
      method,
      signal,
      headers: { 'x-artifusion-page': '1', ...type },
      body: isFile ? body : body && JSON.stringify(body),
    }).catch((cause: unknown) => {
      throw new ArtifusionError('unavailable', 'the server cannot be reached', { cause });
    });
    if (response.ok) return response;
    // Without a session, the page's own address shows the sign-in form.
    if (response.status === 401) location.reload();
    const failure: Failure = await response.json().catch(() => ({ code: 'unavailable', message: response.statusText }));
    throw new ArtifusionError(failure.code as ErrorCode, failure.message);
  }

  async get<Answer>(path: string, query?: Query): Promise<Answer> {
    return (await this.fetch('GET', path, { query })).json();
  }

  async send<Answer = undefined>(method: string, path: string, body?: object, query?: Query): Promise<Answer> {
    const response = await this.fetch(method, path, { body, query });
    return response.status === 204 ? (undefined as Answer) : response.json();
  }
}

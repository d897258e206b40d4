import { setTimeout as sleep } from 'node:timers/promises';
import { schemaOf, type RecordName } from '@artifusion/schemas/avro';
import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import { SchemaRegistry as Client, SchemaType, type COMPATIBILITY } from '@kafkajs/confluent-schema-registry';
import avro from 'avsc';
import { subjectOf } from '../bus/kafka/topic-plan';
import type { SchemaRegistry } from './codec';

export interface RegistryOptions {
  url: string;
  username?: string;
  password?: string;
}

const REQUEST_TIMEOUT_MS = 15_000;
const REGISTRATION_ATTEMPTS = 5;

/** The client wraps a failed lookup in an error of its own, which keeps only the message. */
const statusOf = (error: unknown): number | undefined =>
  (error as Error).name === 'ConfluentSchemaRegistryError' ? 404 : (error as { status?: number }).status;

/** Any registry with Confluent's API. Schemas that are registered already need only the right to read. */
export function confluentSchemas(options: RegistryOptions, prefix: string): SchemaRegistry {
  const url = URL.canParse(options.url) ? new URL(options.url) : undefined;
  if (!url?.protocol.startsWith('http'))
    throw new ArtifusionError('usage', 'The schema registry URL must start with http:// or https://.');
  const host = url.origin + url.pathname.replace(/\/$/, '');
  const username = options.username ?? decodeURIComponent(url.username);
  const password = options.password ?? decodeURIComponent(url.password);
  const headers: Record<string, string> = username
    ? { authorization: `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}` }
    : {};
  const client = new Client({
    host,
    retry: { retries: 0 },
    middlewares: [() => ({ request: (request) => request.enhance({ headers, timeout: REQUEST_TIMEOUT_MS }) })],
  });

  const away = (error: unknown): ArtifusionError =>
    new ArtifusionError('unavailable', `The schema registry at ${host} is not available: ${messageOf(error)}`);

  /** The client cannot set a subject's rule before it registers, and refuses any rule but the one it is told. */
  async function enforceBackward(subject: string): Promise<COMPATIBILITY> {
    const request = (init: RequestInit = {}): Promise<Response> =>
      fetch(`${host}/config/${subject}`, {
        ...init,
        headers: { ...headers, 'content-type': 'application/vnd.schemaregistry.v1+json' },
        signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
      });
    const current = await request();
    const level = current.ok ? ((await current.json()) as { compatibilityLevel?: string }).compatibilityLevel : '';
    if (level && /^(BACKWARD|FULL)/.test(level)) return level as COMPATIBILITY;
    const { ok, status } = await request({ method: 'PUT', body: JSON.stringify({ compatibility: 'BACKWARD' }) });
    if (!ok) throw Object.assign(new Error(`status ${status}`), { status });
    return 'BACKWARD' as COMPATIBILITY;
  }

  async function idOf(topic: string, record: RecordName, attempt = 1): Promise<number> {
    const subject = subjectOf(prefix + topic);
    const schema = { type: SchemaType.AVRO as const, schema: JSON.stringify(schemaOf(record)) };
    try {
      return await client.getRegistryIdBySchema(subject, schema);
    } catch (error) {
      if (statusOf(error) !== 404) throw away(error);
    }
    try {
      return (await client.register(schema, { subject, compatibility: await enforceBackward(subject) })).id;
    } catch (error) {
      const status = statusOf(error) ?? 0;
      // Apicurio gives the same status to two processes that register one subject at the same moment.
      if (status === 409 && attempt < REGISTRATION_ATTEMPTS)
        return sleep(attempt * 200 * Math.random()).then(() => idOf(topic, record, attempt + 1));
      if (![401, 403, 409, 422].includes(status)) throw away(error);
      const cause =
        status < 409 ? 'this user may not register it' : `it is not backward compatible (${messageOf(error)})`;
      // Work pauses on this code, and goes on once an administrator has acted.
      throw new ArtifusionError(
        'unavailable',
        `The registry lacks the schema for ${subject}, and ${cause}. See "artifusion topology --admin".`,
      );
    }
  }

  async function schemaById(id: number): Promise<avro.Schema | undefined> {
    if (id < 0) return undefined;
    try {
      const schema = await client.getSchema(id);
      // The client has its own copy of avsc, so `instanceof` would say no.
      return avro.Type.isType(schema) ? (schema as avro.Type).schema({ exportAttrs: true }) : undefined;
    } catch (error) {
      // An error without a status comes from parsing what the registry sent.
      if ([404, undefined].includes(statusOf(error))) return undefined;
      throw away(error);
    }
  }

  return { idOf, schemaById };
}

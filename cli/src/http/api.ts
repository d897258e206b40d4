import type { Platform } from '@artifusion/topology/runtime/platform';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';

export type App = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** What every group of routes is given. */
export interface Api {
  app: App;
  platform: Platform;
  /** The domain of a request that names none. */
  defaultDomain: string;
  /** Aborts when the server closes, so that no waiting request holds it up. */
  closing: AbortSignal;
}

export const documentId = z
  .string()
  .regex(/^[\da-f]{64}$/, 'a document id is the SHA-256 of its bytes, in hexadecimal');
export const documentParams = z.object({ documentId });

export const domainQuery = ({ defaultDomain }: Api): z.ZodObject<{ domain: z.ZodDefault<z.ZodString> }> =>
  z.object({
    domain: z
      .string()
      .regex(/^[\w-]{1,64}$/, 'this is not the name of a domain')
      .default(defaultDomain),
  });

const text = z.string().max(10_000);

/** A field's value as a client sends it. */
export const fieldValue = z
  .union([z.null(), text, z.array(z.union([text, z.record(z.string(), text.nullable())])).max(10_000)])
  .describe('Text, a list of texts or a list of rows. Amounts are written like "33.919" and dates like "2025-01-31".');

export const pageQuery = {
  limit: z.coerce.number().int().min(1).max(500).default(50),
  cursor: z.string().max(200).optional().describe('The `next` of the page before.'),
};

import { applyDecision } from '@artifusion/review/apply-decision';
import { leaseDocument, leaseNext, refuseIfHeld, releaseLease } from '@artifusion/review/leases';
import { backlogOf } from '@artifusion/review/queue';
import type { ReviewTask } from '@artifusion/review/task';
import { z } from 'zod';
import { documentId, documentParams, domainQuery, fieldValue, type Api } from '../api';
import { recordSchema } from '../record-schema';

const lease = z.uuid();

const task: z.ZodType<ReviewTask> = z
  .object({
    domain: z.string(),
    documentId,
    file: z.string().nullable(),
    revision: z.int(),
    audit: z.boolean().describe('Every field must be confirmed, and confidence and reasons are withheld.'),
    reasons: z.array(z.string()),
    features: z.record(z.string(), z.boolean()),
    fields: z.record(
      z.string(),
      z.object({
        value: fieldValue,
        evidence: z.array(recordSchema('Evidence')),
        candidates: z.array(recordSchema('Candidate')),
        confirmed: z.boolean(),
        doubtful: z.boolean(),
        reason: z.string().nullable(),
        confidence: z.number().nullable(),
      }),
    ),
    lease,
    expiresAt: z.string(),
  })
  .meta({ id: 'ReviewTask' });

const decision = z.strictObject({
  action: z.enum(['accept', 'reject', 'reopen']),
  revision: z.int().describe('The revision that the reviewer saw.'),
  lease: lease.optional(),
  fields: z.record(z.string(), fieldValue).default({}).describe('Only those typed or confirmed one by one.'),
  features: z.record(z.string(), z.boolean()).default({}),
  reason: z.string().max(2_000).nullable().default(null).describe('Needed to reject.'),
});

export function reviewRoutes(api: Api): void {
  const { app, platform } = api;
  const config = { access: 'reviewer' } as const;
  const common = { tags: ['reviews'], querystring: domainQuery(api) };
  const onDocument = { ...common, params: documentParams };

  app.get('/api/reviews', {
    config,
    schema: {
      ...common,
      summary: 'Count the waiting documents',
      response: { 200: z.object({ waiting: z.int(), audits: z.int() }) },
    },
    handler: ({ query }) => backlogOf(platform.store, query.domain),
  });

  app.post('/api/reviews/next', {
    config,
    schema: {
      ...common,
      summary: 'Lease the next document: audits first, then the oldest',
      body: z.strictObject({ except: z.array(documentId).max(1_000).optional() }).nullish(),
      response: { 200: task, 204: z.undefined().describe('No document is free.') },
    },
    handler: async ({ query, body, caller }, reply) => {
      const next = await leaseNext(platform, { ...query, ...body, reviewer: caller.name });
      return reply.code(next ? 200 : 204).send(next);
    },
  });

  app.post('/api/reviews/:documentId/lease', {
    config,
    schema: {
      ...onDocument,
      summary: 'Lease this document, or renew a lease',
      body: z.strictObject({ lease: lease.optional() }).nullish(),
      response: { 200: task },
    },
    handler: ({ query, params, body, caller }) =>
      leaseDocument(platform, { ...query, ...params, ...body, reviewer: caller.name }),
  });

  app.post('/api/reviews/:documentId/release', {
    config,
    schema: {
      ...onDocument,
      summary: 'Give a document back, with `skip` to the end of the queue',
      body: z.strictObject({ lease, skip: z.boolean().default(false) }),
      response: { 204: z.undefined().describe('Released.') },
    },
    handler: async ({ query, params, body, caller }, reply) => {
      await releaseLease(platform, { ...query, ...params, lease: body.lease, reviewer: caller.name }, body.skip);
      return reply.code(204).send();
    },
  });

  app.post('/api/reviews/:documentId/decision', {
    config,
    schema: {
      ...onDocument,
      summary: 'Accept, reject or reopen a document',
      body: decision,
      response: { 200: recordSchema('Result') },
    },
    handler: async ({ query, params, body: { lease, ...decided }, caller }) => {
      const subject = { ...query, ...params, reviewer: caller.name };
      await refuseIfHeld(platform, { ...subject, lease });
      return applyDecision(platform, { ...subject, ...decided });
    },
  });
}

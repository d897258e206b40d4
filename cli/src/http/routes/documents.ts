import { noSuchResult } from '@artifusion/review/apply-decision';
import { STATUSES } from '@artifusion/schemas/status';
import { resultKey, RESULTS } from '@artifusion/topology/results';
import { poll } from '@artifusion/topology/store/poll';
import { listResults } from '@artifusion/warehouse/list';
import { WAREHOUSE } from '@artifusion/warehouse/warehouse';
import { z } from 'zod';
import { documentParams, domainQuery, pageQuery, type Api } from '../api';
import { waitQuery, within } from '../patience';
import { recordSchema } from '../record-schema';

const revision = z.object({
  revision: z.int(),
  status: z.enum(STATUSES),
  decidedAt: z.string(),
  review: recordSchema('Review').nullable(),
});

export function documentRoutes(api: Api): void {
  const { app, platform } = api;
  const { store } = platform;
  const onDocument = { tags: ['documents'], params: documentParams, querystring: domainQuery(api) };

  app.get('/api/documents', {
    config: { access: 'reviewer' },
    schema: {
      tags: ['documents'],
      summary: 'List and search results, the latest decision first',
      querystring: domainQuery(api).extend({
        ...pageQuery,
        status: z.enum(STATUSES).optional().describe('An open audit is listed under `review`, whatever its verdict.'),
        search: z.string().max(200).optional().describe('Part of a file name, a correlation id or a value.'),
      }),
      response: { 200: z.object({ results: z.array(recordSchema('Result')), next: z.string().nullable() }) },
    },
    handler: ({ query }) => listResults(store, query),
  });

  app.get('/api/documents/:documentId', {
    config: { access: 'ingest' },
    schema: {
      ...onDocument,
      summary: "A document's latest result, or 404 until it has one",
      querystring: domainQuery(api).extend({ wait: waitQuery }),
      response: { 200: recordSchema('Result') },
    },
    handler: async ({ query: { domain, wait }, params: { documentId } }, reply) => {
      const stored = await within(wait, reply, api.closing, (signal) =>
        poll(() => store.get(RESULTS, resultKey(domain, documentId)), signal),
      );
      if (!stored) throw noSuchResult(domain, documentId);
      return stored.value.result;
    },
  });

  app.get('/api/documents/:documentId/history', {
    config: { access: 'reviewer' },
    schema: { ...onDocument, summary: 'Who decided what and when, oldest first', response: { 200: z.array(revision) } },
    handler: async ({ query, params }) =>
      (await store.get(WAREHOUSE, resultKey(query.domain, params.documentId)))?.value.history ?? [],
  });
}

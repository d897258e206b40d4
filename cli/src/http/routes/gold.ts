import { parseLabels } from '@artifusion/producers/gold/labels';
import { awaitGold, originOfImport, publishGold, type GoldChange } from '@artifusion/producers/gold/publish-gold';
import { reportOf } from '@artifusion/producers/routing/tables';
import { ArtifusionError } from '@artifusion/schemas/errors';
import type { GoldDocument } from '@artifusion/schemas/types.generated';
import { originalOf } from '@artifusion/topology/documents';
import { knownDomain } from '@artifusion/topology/domains';
import { GOLD, goldKey } from '@artifusion/topology/gold';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { documentParams, domainQuery, pageQuery, type Api } from '../api';
import { within } from '../patience';
import { recordSchema } from '../record-schema';

/** Taking an update in is quick. Where it takes longer, the coordinator is away and will find the update later. */
const INTAKE_WAIT_SECONDS = 5;

const labels = z.strictObject({
  fields: z.record(z.string(), z.unknown()).optional().describe('As in a line of a gold file. Other labels stay.'),
  features: z.record(z.string(), z.boolean()).optional(),
  alternatives: z.record(z.string(), z.array(z.unknown())).optional(),
});

const newGold = labels.extend({
  file: z.string().min(1).max(1_024),
  fairSample: z
    .boolean()
    .default(false)
    .describe('It was chosen without regard to how hard it is, and so may certify.'),
});

type Subject = Pick<GoldDocument, 'domain' | 'documentId'>;

export function goldRoutes(api: Api): void {
  const { app, platform, closing } = api;
  const { store } = platform;
  const [reading, changing] = [{ access: 'reviewer' }, { access: 'admin' }] as const;
  const common = { tags: ['gold'], querystring: domainQuery(api) };
  const onDocument = { ...common, params: documentParams, response: { 200: recordSchema('GoldDocument') } };

  async function stored(subject: Subject): Promise<GoldDocument> {
    const record = await store.get(GOLD, goldKey(subject));
    if (!record)
      throw new ArtifusionError('not-found', `${subject.documentId} is no gold document of ${subject.domain}`);
    return record.value;
  }

  /** Waits for the change to be stored, because the client's next one is merged with what is stored. */
  async function apply(change: GoldChange, reply: FastifyReply): Promise<GoldDocument> {
    const updates = await publishGold(platform, [change]);
    await within(INTAKE_WAIT_SECONDS, reply, closing, (signal) => awaitGold(store, updates, signal));
    return updates[0] ?? stored(change);
  }

  app.get('/api/gold', {
    config: reading,
    schema: {
      ...common,
      summary: 'List the gold documents',
      querystring: domainQuery(api).extend(pageQuery),
      response: { 200: z.object({ documents: z.array(recordSchema('GoldDocument')), next: z.string().nullable() }) },
    },
    handler: async ({ query: { domain, cursor, limit } }) => {
      const prefix = `${domain}/`;
      const found = await store.scan(GOLD, { prefix, after: cursor && prefix + cursor, limit: limit + 1 });
      const documents = found.slice(0, limit).map(({ value }) => value);
      return { documents, next: found.length > limit ? documents.at(-1)!.documentId : null };
    },
  });

  app.get('/api/gold/suspects', {
    config: reading,
    schema: { ...common, summary: 'Labels that are probably wrong, the likeliest first' },
    handler: async ({ query }) => (await reportOf(store, query.domain))?.suspects ?? [],
  });

  app.get('/api/gold/:documentId', {
    config: reading,
    schema: { ...onDocument, summary: "A gold document's labels" },
    handler: ({ query, params }) => stored({ ...query, ...params }),
  });

  app.post('/api/gold/:documentId', {
    config: changing,
    schema: { ...onDocument, summary: 'Make a submitted document gold', body: newGold },
    handler: async ({ query, params, body }, reply) => {
      const parsed = parseLabels(await knownDomain(store, query.domain), body);
      const original = await originalOf(store, params.documentId);
      if (!original) throw new ArtifusionError('not-found', `Submit the document ${params.documentId} first`);
      const imported = originOfImport(original.content);
      const origin = imported === 'import' && !body.fairSample ? 'review' : imported;
      const known = await store.get(GOLD, goldKey({ ...query, ...params }));
      // Sending evidence again must not be a way to take it out of a certificate's sample.
      const change = {
        ...query,
        ...params,
        ...parsed,
        file: body.file,
        ...((!known || body.fairSample) && { origin }),
      };
      return apply(change, reply);
    },
  });

  app.patch('/api/gold/:documentId', {
    config: changing,
    schema: { ...onDocument, summary: 'Correct labels', body: labels },
    handler: async ({ query, params, body }, reply) => {
      const parsed = parseLabels(await knownDomain(store, query.domain), body);
      const { state } = await stored({ ...query, ...params });
      return apply({ ...query, ...params, ...parsed, state }, reply);
    },
  });

  app.delete('/api/gold/:documentId', {
    config: changing,
    schema: { ...onDocument, summary: 'Remove a document from gold. Its labels are kept' },
    handler: async ({ query, params }, reply) => {
      await stored({ ...query, ...params });
      return apply({ ...query, ...params, state: 'removed' }, reply);
    },
  });
}

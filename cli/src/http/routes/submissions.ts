import { randomUUID } from 'node:crypto';
import multipart from '@fastify/multipart';
import { awaitResult, submitDocument } from '@artifusion/producers/documents/submit';
import { knownDomain } from '@artifusion/topology/domains';
import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import { LIMITS } from '@artifusion/schemas/limits';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { documentId, domainQuery, type Api, type App } from '../api';
import { waitQuery, within } from '../patience';
import { recordSchema } from '../record-schema';

const receipt = z.object({ documentId, domain: z.string() });
const name = z.string().min(1).max(1_024);

async function partOf(request: FastifyRequest): Promise<{ content: Buffer; file?: string } | undefined> {
  const parts = [];
  try {
    // Read to the end, so that a second file is refused and not lost.
    for await (const part of request.files()) parts.push({ content: await part.toBuffer(), file: part.filename });
  } catch (error) {
    if ((error as { statusCode?: number }).statusCode === 413) {
      const advice = `A form holds one file of at most ${LIMITS.documentBytes / 2 ** 20} MB, and all else goes in the query`;
      throw new ArtifusionError('limit-exceeded', advice);
    }
    throw new ArtifusionError('invalid-input', `The form cannot be read: ${messageOf(error)}`);
  }
  return parts[0];
}

async function uploadOf(request: FastifyRequest): Promise<{ content: Buffer; file?: string }> {
  const { body } = request;
  const upload = request.isMultipart() ? await partOf(request) : Buffer.isBuffer(body) && { content: body };
  if (!upload) throw new ArtifusionError('invalid-input', "Send a file's bytes as the body, or a form with one file");
  return upload;
}

function submissionRoute(api: Api): void {
  const { app, platform, closing } = api;
  app.post('/api/documents', {
    config: { access: 'ingest', upload: true },
    bodyLimit: LIMITS.documentBytes,
    schema: {
      tags: ['documents'],
      summary: 'Submit a PDF, PNG, JPEG or TIFF, and optionally wait for its result',
      querystring: domainQuery(api).extend({
        file: name.optional().describe("The file's name."),
        correlationId: name.optional().describe('Returned in the result.'),
        wait: waitQuery,
      }),
      response: { 200: recordSchema('Result'), 202: receipt.describe('Stored. The result is not there yet.') },
    },
    handler: async (request, reply) => {
      const { domain, wait, correlationId = null } = request.query;
      await knownDomain(platform.store, domain);
      const upload = await uploadOf(request);
      const names = { file: request.query.file ?? upload.file ?? null, correlationId };
      const submission = { id: randomUUID(), awaited: wait > 0 };
      const { documentId } = await submitDocument(platform, { ...upload, ...names, domain }, submission);
      reply.header('location', `/api/documents/${documentId}?domain=${domain}`);
      const result =
        wait && (await within(wait, reply, closing, (signal) => awaitResult(platform, submission.id, signal)));
      if (result) return { ...result, ...names };
      return reply.code(202).send({ documentId, domain });
    },
  });
}

/** In a scope of its own, where every body is a file whatever type the client declares. */
export async function submissionRoutes(api: Api): Promise<void> {
  await api.app.register(async (app: App) => {
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
    await app.register(multipart, { limits: { fileSize: LIMITS.documentBytes, files: 1, fields: 0 } });
    submissionRoute({ ...api, app });
  });
}

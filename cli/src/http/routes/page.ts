import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import send from '@fastify/send';
import { ArtifusionError } from '@artifusion/schemas/errors';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import type { App } from '../api';

/** The parts of the installed pdf.js that the page loads. */
const PDFJS_FILE = /^(legacy\/build\/pdf(\.worker)?\.min\.mjs|(cmaps|standard_fonts|wasm|iccs)\/\w[\w.-]*)$/;

const noSuchFile = (): ArtifusionError => new ArtifusionError('not-found', 'There is no such file');

async function sendFile(reply: FastifyReply, root: string, path: string): Promise<FastifyReply> {
  const { type, statusCode, headers, stream } = await send(reply.request.raw, encodeURI(path), { root, index: false });
  if (type !== 'file') throw noSuchFile();
  // The browser keeps it, and asks each time whether a new release has changed it.
  return reply.code(statusCode).headers(headers).header('cache-control', 'private, no-cache').send(stream);
}

export function pageRoutes(app: App, webRoot: string): void {
  const pdfjsRoot = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
  const config = { access: 'reviewer' } as const;
  const inFolder = { config, schema: { hide: true, params: z.object({ '*': z.string() }) } };

  app.get('/', { config, schema: { hide: true } }, (_request, reply) => sendFile(reply, webRoot, 'index.html'));
  app.get('/assets/*', inFolder, ({ params }, reply) => sendFile(reply, join(webRoot, 'assets'), params['*']));
  app.get('/pdfjs/*', inFolder, ({ params }, reply) => {
    if (!PDFJS_FILE.test(params['*'])) throw noSuchFile();
    return sendFile(reply, pdfjsRoot, params['*']);
  });
}

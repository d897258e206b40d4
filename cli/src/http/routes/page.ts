import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { z } from 'zod';
import type { App } from '../api';

/** The parts of the installed pdf.js that the page loads. */
const PDFJS_FILE = /^(legacy\/build\/pdf(\.worker)?\.min\.mjs|(cmaps|standard_fonts|wasm|iccs)\/\w[\w.-]*)$/;

export async function pageRoutes(app: App, webRoot: string): Promise<void> {
  const pdfjsRoot = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
  await app.register(fastifyStatic, { serve: false, cacheControl: false });
  const files = {
    config: { access: 'reviewer' },
    schema: { hide: true, params: z.object({ '*': z.string().default('index.html') }) },
  } as const;
  // Kept by the browser, which asks each time whether a new release has changed them.
  const revalidate = { 'cache-control': 'private, no-cache' };

  app.get('/', files, (_request, reply) => reply.sendFile('index.html', webRoot));
  app.get('/assets/*', files, ({ params }, reply) =>
    reply.headers(revalidate).sendFile(params['*'], join(webRoot, 'assets')),
  );
  app.get('/pdfjs/*', files, ({ params }, reply) =>
    PDFJS_FILE.test(params['*']) ? reply.headers(revalidate).sendFile(params['*'], pdfjsRoot) : reply.callNotFound(),
  );
}

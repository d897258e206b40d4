import { setMaxListeners } from 'node:events';
import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import { ArtifusionError } from '@artifusion/schemas/errors';
import type { Platform } from '@artifusion/topology/runtime/platform';
import Fastify, { type FastifyError } from 'fastify';
import { validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import { guardRoutes } from './access/guard';
import { SIGN_IN_STYLE_SOURCE } from './access/sign-in-page';
import type { App } from './api';
import { answerTo } from './errors';
import { describeRoutes } from './openapi';
import { documentRoutes } from './routes/documents';
import { exportRoutes } from './routes/export';
import { goldRoutes } from './routes/gold';
import { overviewRoutes } from './routes/overview';
import { pageRoutes } from './routes/page';
import { probeRoutes, type Probes } from './routes/probes';
import { reviewRoutes } from './routes/reviews';
import { sessionRoutes } from './routes/session';
import { submissionRoutes } from './routes/submissions';
import { viewerRoutes } from './routes/viewer';

export interface AppOptions {
  defaultDomain: string;
  /** Without the workbench, only the probes are served. */
  workbench: boolean;
  /** The folder of the built page. */
  webRoot: string;
  probes: Probes;
}

const SELF = ["'self'"];
const NONE = ["'none'"];

const CONTENT_SECURITY_POLICY = {
  defaultSrc: NONE,
  // pdf.js decodes JPEG 2000 and JBIG2 images with WebAssembly.
  scriptSrc: [...SELF, "'wasm-unsafe-eval'"],
  styleSrc: [...SELF, SIGN_IN_STYLE_SOURCE],
  imgSrc: [...SELF, 'data:'],
  fontSrc: SELF,
  connectSrc: SELF,
  workerSrc: SELF,
  formAction: SELF,
  baseUri: NONE,
  frameAncestors: NONE,
};

/** Long enough to upload the largest document over a slow line. */
const REQUEST_TIMEOUT_MS = 15 * 60_000;
const JSON_BODY_BYTES = 8 * 1024 * 1024;

/** The server, not yet listening. It logs no addresses, because a sign-in link holds a token. */
export async function createApp(platform: Platform, options: AppOptions): Promise<App> {
  const app = Fastify({
    requestTimeout: REQUEST_TIMEOUT_MS,
    bodyLimit: JSON_BODY_BYTES,
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler);
  // Response schemas type the handlers and describe the API. Checking our own data again would only cost time.
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
  app.setErrorHandler<FastifyError>((error, request, reply) => {
    const { status, ...failure } = answerTo(error);
    // A client that has gone needs no answer, and that is no fault.
    if (status >= 500 && !reply.raw.destroyed)
      platform.log.error({ err: error, route: request.routeOptions.url }, 'A request failed');
    return reply.code(status).type('application/json').removeHeader('content-disposition').send(failure);
  });
  app.setNotFoundHandler(() => {
    throw new ArtifusionError('not-found', 'There is no such route. /api/openapi.json lists them');
  });

  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_SECURITY_POLICY },
    frameguard: { action: 'deny' },
    // It binds a whole host name, so it is for the proxy that ends TLS to send.
    hsts: false,
  });
  await app.register(cookie);
  app.addHook('onRequest', async (_request, reply) => void reply.header('cache-control', 'no-store'));
  guardRoutes(app, platform);
  await describeRoutes(app);
  probeRoutes(app, options.probes);
  if (!options.workbench) return app;

  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  app.addHook('preClose', async () => closing.abort());
  const api = { app, platform, defaultDomain: options.defaultDomain, closing: closing.signal };
  await submissionRoutes(api);
  for (const add of [documentRoutes, viewerRoutes, reviewRoutes, goldRoutes, overviewRoutes, exportRoutes]) add(api);
  sessionRoutes(api);
  pageRoutes(app, options.webRoot);
  return app;
}

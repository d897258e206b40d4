import type { Platform } from '@artifusion/topology/runtime/platform';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { App } from '../api';
import { HttpError } from '../errors';
import { covers, type Role } from './roles';
import { tokenOfBrowserSession } from './sessions';
import { sendSignInPage } from './sign-in-page';
import { tokenOf, type Token } from './tokens';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The least role that may call the route. A route that names none is for `admin`. */
    access?: Role | 'anyone';
  }
  interface FastifyRequest {
    caller: Token;
  }
}

/** Another origin cannot make a browser send a header of our own without a preflight, which we never grant. */
const PAGE_HEADER = 'x-artifusion-page';

/** Browsers share cookies among all ports of a host, and two installations must not sign each other out. */
export const cookieName = (request: FastifyRequest): string => `artifusion_${request.port ?? 'session'}`;

/** A cookie comes along whichever site asks. Another site may link to the page, and nothing more. */
function comesFromOurPage({ headers, method, routeOptions }: FastifyRequest): boolean {
  const reads = method === 'GET' || method === 'HEAD';
  if (reads && routeOptions.url === '/') return true;
  const site = headers['sec-fetch-site'] ?? 'none';
  return (site === 'same-origin' || site === 'none') && (reads || PAGE_HEADER in headers);
}

async function callerOf(platform: Platform, request: FastifyRequest): Promise<Token | undefined> {
  const bearer = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  if (bearer) return tokenOf(platform.store, bearer);
  const cookie = request.cookies[cookieName(request)];
  if (!cookie) return undefined;
  if (!comesFromOurPage(request)) throw new HttpError(403, 'forbidden', 'The request comes from another site');
  return tokenOfBrowserSession(platform, cookie);
}

/** Checks every request before its body is read. */
export function guardRoutes(app: App, platform: Platform): void {
  app.decorateRequest('caller');
  app.addHook('onRequest', async (request, reply): Promise<FastifyReply | undefined> => {
    const { access = request.is404 ? 'ingest' : 'admin' } = request.routeOptions.config;
    if (access === 'anyone') return undefined;
    const caller = await callerOf(platform, request);
    if (!caller) {
      reply.header('www-authenticate', 'Bearer');
      if (request.routeOptions.url === '/') return sendSignInPage(request, reply);
      throw new HttpError(401, 'unauthorized', 'Send a valid token as "Authorization: Bearer TOKEN"');
    }
    if (!covers(caller.role, access)) throw new HttpError(403, 'forbidden', `This needs the role ${access}`);
    request.caller = caller;
    return undefined;
  });
}

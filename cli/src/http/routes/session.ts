import { allDomains, knownDomain } from '@artifusion/topology/domains';
import { z } from 'zod';
import { cookieName } from '../access/guard';
import { covers, ROLES } from '../access/roles';
import { closeBrowserSession, openBrowserSession, SESSION_SECONDS } from '../access/sessions';
import { sendSignInPage } from '../access/sign-in-page';
import { tokenOf } from '../access/tokens';
import { domainQuery, type Api } from '../api';

export function sessionRoutes(api: Api): void {
  const { app, platform, defaultDomain } = api;
  const { store } = platform;
  const tags = ['access'];

  app.get('/sign-in', {
    // It checks the token in its query itself.
    config: { access: 'anyone' },
    schema: { hide: true, querystring: z.object({ token: z.string().default('') }) },
    handler: async (request, reply) => {
      const token = await tokenOf(store, request.query.token.trim());
      if (!token) return sendSignInPage(request, reply, 'unknown');
      if (!covers(token.role, 'reviewer')) return sendSignInPage(request, reply, 'role');
      reply.setCookie(cookieName(request), await openBrowserSession(platform, token), {
        path: '/',
        httpOnly: true,
        // Under `strict`, a sign-in link in a mail would lead back to the sign-in page.
        sameSite: 'lax',
        secure: request.headers['x-forwarded-proto'] === 'https',
        maxAge: SESSION_SECONDS,
      });
      return reply.redirect('/', 303);
    },
  });

  app.get('/api/session', {
    config: { access: 'ingest' },
    schema: {
      tags,
      summary: "The token's name and role, and the domains that are served",
      response: {
        200: z.object({
          name: z.string(),
          role: z.enum(ROLES),
          defaultDomain: z.string(),
          domains: z.array(z.string()),
        }),
      },
    },
    handler: async ({ caller: { name, role } }) => {
      const domains = (await allDomains(store)).map((domain) => domain.name);
      return { name, role, defaultDomain, domains };
    },
  });

  app.delete('/api/session', {
    config: { access: 'ingest' },
    schema: { tags, summary: 'Sign a browser out', response: { 204: z.undefined().describe('Signed out.') } },
    handler: async (request, reply) => {
      await closeBrowserSession(store, request.cookies[cookieName(request)] ?? '');
      return reply.clearCookie(cookieName(request), { path: '/' }).code(204).send();
    },
  });

  app.get('/api/domain', {
    config: { access: 'reviewer' },
    schema: { tags: ['overview'], summary: "A domain's fields, features and base data", querystring: domainQuery(api) },
    handler: ({ query }) => knownDomain(store, query.domain),
  });
}

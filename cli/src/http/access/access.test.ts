import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { appUnderTest, type AppUnderTest } from '../testing/app-under-test';
import { covers, ROLES, type Role } from './roles';
import { SESSION_SECONDS } from './sessions';
import { createToken, revokeToken } from './tokens';

let server: AppUnderTest;
beforeAll(async () => (server = await appUnderTest()));
afterAll(() => server.close());

/** Written out here, so that a new route or a changed role has to be decided twice. */
const NEEDS: Record<Role, string[]> = {
  ingest: [
    'GET /metrics',
    'GET /api/openapi.json',
    'GET /api/session',
    'DELETE /api/session',
    'POST /api/documents',
    'GET /api/documents/:documentId',
  ],
  reviewer: [
    ...['/', '/assets/*', '/pdfjs/*'].map((path) => `GET ${path}`),
    ...['domain', 'documents', 'reviews', 'trend', 'report', 'export', 'gold', 'gold/suspects', 'gold/:documentId'].map(
      (path) => `GET /api/${path}`,
    ),
    ...['history', 'original', 'words', 'images', 'images/:page'].map(
      (path) => `GET /api/documents/:documentId/${path}`,
    ),
    ...['next', ':documentId/lease', ':documentId/release', ':documentId/decision'].map(
      (path) => `POST /api/reviews/${path}`,
    ),
  ],
  admin: ['POST', 'PATCH', 'DELETE'].map((method) => `${method} /api/gold/:documentId`),
};
const OPEN = ['GET /healthz', 'GET /readyz', 'GET /sign-in'];
const GUARDED = ROLES.flatMap((role) => NEEDS[role].map((route) => [route, role] as const));

async function signIn(token: string) {
  const { cookies } = await server.call(undefined, `GET /sign-in?token=${token}`);
  return { cookie: `${cookies[0]!.name}=${cookies[0]!.value}` };
}
const statusOf = async (route: string, headers: Record<string, string>) =>
  (await server.call(undefined, route, { headers })).statusCode;

test('the routes listed here are all that the server has', () => {
  const methods = server.app.printRoutes().match(/\b(GET|POST|PUT|PATCH|DELETE|OPTIONS)\b/g);
  const routes = [...OPEN, ...GUARDED.map(([route]) => route)];
  expect(methods).toHaveLength(routes.length);
  expect(
    routes.filter((route) => !server.app.hasRoute({ method: route.split(' ')[0]!, url: route.split(' ')[1]! })),
  ).toEqual([]);
});

test.each(GUARDED)('%s refuses no token, a wrong one and any role below %s', async (pattern, needed) => {
  const route = pattern.replace(':documentId', 'a'.repeat(64)).replace(':page', '1').replace('*', 'page.js');
  for (const each of new Set([route, route.replace('GET', 'HEAD')])) {
    expect(await statusOf(each, {})).toBe(401);
    expect(await statusOf(each, { authorization: `Bearer ${server.tokens.admin}x` })).toBe(401);
  }
  for (const role of ROLES) {
    const { statusCode } = await server.call(role, route);
    if (covers(role, needed)) expect([200, 204, 400, 404]).toContain(statusCode);
    else expect(statusCode).toBe(403);
  }
});

test('only the probes answer without a token, and an unknown address tells nothing', async () => {
  const statuses = await Promise.all([...OPEN, 'GET /nothing'].map((route) => statusOf(route, {})));
  expect(statuses).toEqual([200, 503, 401, 401]);
});

test('a sign-in link gives a cookie that scripts cannot read and that is not the token', async () => {
  const response = await server.call(undefined, `GET /sign-in?token=${server.tokens.reviewer}`);
  expect([response.statusCode, response.headers.location]).toEqual([303, '/']);
  expect(response.cookies).toMatchObject([{ httpOnly: true, sameSite: 'Lax' }]);
  expect(await statusOf('GET /api/session', { authorization: `Bearer ${response.cookies[0]!.value}` })).toBe(401);
  expect(await statusOf(`GET /sign-in?token=${server.tokens.ingest}`, {})).toBe(403);
});

test('no other site can act or read with the cookie, not even another port of this host', async () => {
  const cookie = await signIn(server.tokens.reviewer);
  const own = { ...cookie, 'x-artifusion-page': '1', 'sec-fetch-site': 'same-origin' };
  expect(await statusOf('POST /api/reviews/next', own)).toBe(204);
  expect(await statusOf('POST /api/reviews/next', cookie)).toBe(403);
  for (const site of ['cross-site', 'same-site']) {
    for (const route of ['POST /api/reviews/next', 'GET /api/export']) {
      expect(await statusOf(route, { ...own, 'sec-fetch-site': site })).toBe(403);
    }
    expect(await statusOf('GET /', { ...cookie, 'sec-fetch-site': site })).toBe(200);
  }
  const preflight = await server.call(undefined, 'OPTIONS /api/reviews/next', {
    headers: { origin: 'https://example.com' },
  });
  expect(preflight.headers).not.toHaveProperty('access-control-allow-origin');
});

test('a session ends with signing out, with its token and with time', async () => {
  const token = await createToken(server.platform, 'leaver', 'reviewer');
  const [signedOut, revoked, old] = [await signIn(token), await signIn(token), await signIn(server.tokens.admin)];
  const statuses = () => Promise.all([signedOut, revoked, old].map((cookie) => statusOf('GET /api/session', cookie)));
  await statusOf('DELETE /api/session', { ...signedOut, 'x-artifusion-page': '1' });
  expect(await statuses()).toEqual([401, 200, 200]);
  await revokeToken(server.platform.store, 'leaver');
  await createToken(server.platform, 'leaver', 'admin');
  expect(await statuses()).toEqual([401, 401, 200]);
  await server.clock.advance(SESSION_SECONDS * 1000);
  expect(await statuses()).toEqual([401, 401, 401]);
});

test('a name is taken once, and no secret is on disk', async () => {
  await expect(createToken(server.platform, 'admin', 'ingest')).rejects.toThrow('already');
  const { cookie } = await signIn(server.tokens.admin);
  const { dataDir } = server.platform;
  const files = readdirSync(dataDir, { withFileTypes: true }).filter((entry) => entry.isFile());
  const disk = Buffer.concat(files.map(({ name }) => readFileSync(join(dataDir, name))));
  const found = ['scanner', cookie.split('=')[1]!, ...Object.values(server.tokens)].filter((text) =>
    disk.includes(text),
  );
  expect(found).toEqual(['scanner']);
});

test('the page may load nothing from elsewhere and be framed by no one', async () => {
  const policy = String((await server.call('reviewer', 'GET /')).headers['content-security-policy']);
  expect(policy).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
  expect(policy).not.toMatch(/'unsafe-|https?:|\*/);
});

test('only the assets and the needed parts of pdf.js are handed out', async () => {
  const status = async (path: string) => (await server.call('admin', `GET ${path}`)).statusCode;
  expect([await status('/assets/page.js'), await status('/pdfjs/legacy/build/pdf.min.mjs')]).toEqual([200, 200]);
  for (const path of ['/assets/..%2Findex.html', '/pdfjs/package.json', '/pdfjs/cmaps/..%2Fpackage.json']) {
    expect([403, 404]).toContain(await status(path));
  }
});

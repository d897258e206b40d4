import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { saveDomain } from '@artifusion/topology/domains';
import { ManualClock } from '@artifusion/topology/testing/manual-clock';
import { INVOICES } from '@artifusion/topology/testing/sample-results';
import { openTemporaryPlatform } from '@artifusion/topology/testing/temporary-platform';
import type { InjectOptions } from 'fastify';
import type { Role } from '../access/roles';
import { createToken } from '../access/tokens';
import { createApp } from '../app';

/** The server in this process, with a token of each role and no consumer. */
export async function appUnderTest() {
  const clock = new ManualClock();
  const platform = await openTemporaryPlatform({ clock });
  await saveDomain(platform.store, INVOICES);
  const webRoot = join(platform.dataDir, 'web');
  mkdirSync(join(webRoot, 'assets'), { recursive: true });
  for (const file of ['index.html', 'assets/page.js']) writeFileSync(join(webRoot, file), file);
  const probes = { ready: () => false, metrics: async () => 'up 1' };
  const app = await createApp(platform, { defaultDomain: INVOICES.name, workbench: true, webRoot, probes });
  const tokens = {
    ingest: await createToken(platform, 'scanner', 'ingest'),
    reviewer: await createToken(platform, 'reviewer', 'reviewer'),
    admin: await createToken(platform, 'admin', 'admin'),
  };
  /** `route` is such as `GET /api/documents`. */
  function call(role: Role | undefined, route: string, options: InjectOptions = {}) {
    const [method, url] = route.split(' ') as [InjectOptions['method'], string];
    const headers = { ...(role && { authorization: `Bearer ${tokens[role]}` }), ...options.headers };
    return app.inject({ ...options, method, url, headers });
  }
  return { app, platform, clock, tokens, call, close: () => app.close().then(platform.close) };
}

export type AppUnderTest = Awaited<ReturnType<typeof appUnderTest>>;

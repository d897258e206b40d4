import type { App } from '../api';

export interface Probes {
  ready(): boolean | Promise<boolean>;
  /** In Prometheus's text format. */
  metrics(): Promise<string>;
}

export function probeRoutes(app: App, probes: Probes): void {
  const tags = ['operations'];
  const checks = [
    // Every outage is waited out and every lost group joined again, so a restart helps only where no answer comes.
    { path: '/healthz', summary: 'Whether the process should be left running', check: () => true },
    { path: '/readyz', summary: 'Whether the process can work now', check: () => probes.ready() },
  ];
  for (const { path, summary, check } of checks) {
    app.get(path, { config: { access: 'anyone' }, schema: { tags, summary } }, async (_request, reply) => {
      const ok = await check();
      return reply.code(ok ? 200 : 503).send({ ok });
    });
  }
  app.get('/metrics', {
    config: { access: 'ingest' },
    schema: { tags, summary: 'Metrics for Prometheus' },
    handler: async (_request, reply) => reply.type('text/plain; version=0.0.4').send(await probes.metrics()),
  });
}

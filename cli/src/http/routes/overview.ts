import { reportOf } from '@artifusion/producers/routing/tables';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { trendOf } from '@artifusion/warehouse/trend';
import { z } from 'zod';
import { domainQuery, type Api } from '../api';

export function overviewRoutes(api: Api): void {
  const { app, platform } = api;
  const config = { access: 'reviewer' } as const;
  const tags = ['overview'];

  app.get('/api/trend', {
    config,
    schema: {
      tags,
      summary: 'Documents by status, and approvals, audits and backlog by day',
      querystring: domainQuery(api).extend({ days: z.coerce.number().int().min(1).max(366).default(30) }),
    },
    handler: ({ query }) => trendOf(platform.store, query.domain, platform.clock.now(), query.days),
  });

  app.get('/api/report', {
    config,
    schema: {
      tags,
      summary: 'Pipelines, qualities and the certificate, as measured on gold',
      querystring: domainQuery(api),
    },
    handler: async ({ query: { domain } }) => {
      const report = await reportOf(platform.store, domain);
      if (!report) throw new ArtifusionError('not-found', `The domain ${domain} has no routing table yet`);
      return report;
    },
  });
}

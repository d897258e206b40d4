import { knownDomain } from '@artifusion/topology/domains';
import { EXPORT_FORMATS, exportResults, type ExportFormat } from '@artifusion/warehouse/export/export';
import { parseStatuses } from '@artifusion/warehouse/statuses';
import { z } from 'zod';
import { domainQuery, type Api } from '../api';

const MEDIA_TYPES: Record<ExportFormat, string> = {
  jsonl: 'application/x-ndjson; charset=utf-8',
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

export function exportRoutes(api: Api): void {
  const { store } = api.platform;
  api.app.get('/api/export', {
    config: { access: 'reviewer' },
    schema: {
      tags: ['warehouse'],
      summary: 'Download the latest result of each document',
      querystring: domainQuery(api).extend({
        format: z.enum(EXPORT_FORMATS).default('jsonl'),
        table: z.string().optional().describe('For CSV: `documents` or the name of a `rows` field.'),
        status: z.string().optional().describe('Such as `approved,reviewed`.'),
        from: z.iso.date().optional().describe('The first day of the latest decision, in UTC.'),
        to: z.iso.date().optional().describe('The last day.'),
      }),
    },
    handler: async ({ query }, reply) => {
      const domain = await knownDomain(store, query.domain);
      const stream = await exportResults(store, domain, { ...query, status: parseStatuses(query.status) });
      const name = encodeURIComponent(`${domain.name}${query.table ? `-${query.table}` : ''}.${query.format}`);
      return reply
        .type(MEDIA_TYPES[query.format])
        .header('content-disposition', `attachment; filename="${name}"`)
        .send(stream);
    },
  });
}

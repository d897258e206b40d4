import { parseDomain } from '@artifusion/schemas/domain/load-domain';
import { sha256 } from '@artifusion/schemas/hash';
import type { FieldResult, Result } from '@artifusion/schemas/types.generated';
import type { Value } from '@artifusion/schemas/values/value';

export const INVOICES = parseDomain(
  `name: invoices
locale: de-DE
fields:
  seller: { type: text, lookup: sellers.csv }
  issued: { type: date, optional: true }
  total: { type: decimal }
  tags: { type: text, many: true, optional: true }
  items:
    type: rows
    optional: true
    columns: { name: { type: text }, amount: { type: decimal, optional: true } }
features: [IS_REMINDER]`,
  'invoices.yaml',
  () => [{ id: 'S1', name: 'Acme AG', aliases: [] }],
);

export const machineField = (value: Value, own: Partial<FieldResult> = {}): FieldResult => ({
  value,
  id: null,
  by: 'machine',
  decision: 'n1',
  quality: 0.97,
  confidence: 0.99,
  pipelines: [['text', 'labels']],
  evidence: [{ page: 1, box: [10, 10, 50, 20], text: String(value) }],
  reason: null,
  candidates: [],
  ...own,
});

/** An invoice that waits for review. Its id follows from its name, and `fields` replaces only those that it names. */
export const sampleResult = (name: string, own: Partial<Result> = {}): Result => ({
  file: `${name}.pdf`,
  correlationId: null,
  documentId: sha256(name),
  domain: INVOICES.name,
  status: 'review',
  revision: 1,
  routingTable: 1,
  reasons: [],
  features: { IS_REMINDER: false },
  confidence: 0.9,
  certificate: null,
  audit: false,
  review: null,
  decidedAt: '2025-01-01T00:00:00.000Z',
  ...own,
  fields: {
    seller: machineField('Acme AG', { id: 'S1' }),
    issued: machineField('2024-12-24'),
    total: machineField('12.50', { decision: 'manual', reason: 'the two pipelines disagree' }),
    tags: machineField([]),
    items: machineField([{ name: 'Bolt', amount: '12.50' }]),
    ...own.fields,
  },
});

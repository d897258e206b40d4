import type { Result, ReviewDecision } from '@artifusion/schemas/types.generated';
import { INVOICES, machineField, sampleResult } from '@artifusion/topology/testing/sample-results';
import { reviewedResult } from './reviewed-result';
import { taskOf } from './task';

const AT = '2025-02-02T00:00:00.000Z';
const WAITING = sampleResult('a');
const AUDIT = sampleResult('a', { status: 'approved', audit: true, certificate: 'c1' });
const ALL_VALUES = Object.fromEntries(Object.entries(WAITING.fields).map(([name, { value }]) => [name, value]));

function after(current: Result, own: Partial<ReviewDecision>): Result {
  const decision = {
    ...current,
    reviewer: 'kim',
    action: 'accept' as const,
    fields: {},
    features: {},
    reason: null,
    ...own,
  };
  return { ...reviewedResult(INVOICES, current, decision, AT), revision: current.revision + 1 };
}

test("only what was typed or confirmed is a human's, and the review says who changed what and when", () => {
  const result = after(WAITING, { fields: { total: '125.00', seller: 'acme ag' }, features: { IS_REMINDER: true } });
  expect(result).toMatchObject({ status: 'reviewed', decidedAt: AT, features: { IS_REMINDER: true } });
  expect(result.fields).toMatchObject({
    total: { by: 'human', value: '125.00', evidence: [], reason: null },
    seller: { by: 'human', id: 'S1', evidence: WAITING.fields.seller!.evidence },
    issued: WAITING.fields.issued,
  });
  const changes = [{ field: 'total', before: '12.50', after: '125.00' }];
  expect(result.review).toEqual({ reviewer: 'kim', at: AT, changes, features: { IS_REMINDER: true } });
});

test('a name outside the base data loses its id, and a row gets all its columns', () => {
  const { fields } = after(WAITING, { fields: { seller: 'Other AG', items: [{ name: 'Nut' }], tags: null } });
  expect(fields).toMatchObject({
    seller: { id: null },
    items: { value: [{ name: 'Nut', amount: null }] },
    tags: { value: [] },
  });
});

test('a second review does not hide what the first corrected in an audit', () => {
  const first = after(AUDIT, { fields: { ...ALL_VALUES, total: '1.00' } });
  const second = after(after(first, { action: 'reopen' }), { reviewer: 'lee', fields: { issued: null } });
  expect(second).toMatchObject({ status: 'reviewed', audit: true, certificate: 'c1', review: { reviewer: 'lee' } });
  expect(second.review?.changes.map(({ field }) => field)).toEqual(['issued', 'total']);
});

test.each<[Result, Partial<ReviewDecision>, string]>([
  [WAITING, { revision: 0 }, 'the document is at revision 1'],
  [WAITING, { action: 'reopen' }, 'waiting for review already'],
  [{ ...WAITING, status: 'approved' }, {}, 'reopen it first'],
  [WAITING, { action: 'reject', reason: ' ' }, 'needs a reason'],
  [AUDIT, { fields: { total: '1' } }, 'Missing: seller, issued, tags, items'],
  [WAITING, { fields: { total: '12,50' } }, 'total: "12,50" is not decimal text'],
  [WAITING, { fields: { total: null } }, 'total: this field needs a value'],
  [WAITING, { fields: { issued: '2025-02-30' } }, 'not an ISO date'],
  [WAITING, { fields: { items: [{ amount: '1' }] } }, 'items, row 1: name needs a value'],
  [WAITING, { fields: { constructor: 'x' } }, 'there is no field "constructor"'],
  [WAITING, { features: { IS_NEW: true } }, 'there is no feature'],
])('unfit decision %# is refused', (current, decision, cause) => expect(() => after(current, decision)).toThrow(cause));

describe('a task', () => {
  const lease = { id: 'l', expiresAt: AT };
  const doubtful = (result: Result) =>
    Object.entries(taskOf(result, lease).fields).flatMap(([name, field]) => (field.doubtful ? name : []));

  test('stops at manual and uncertain fields, and at the weakest where all are trusted', () => {
    const unsure = (confidence: number) => machineField(null, { confidence });
    expect(doubtful(sampleResult('a', { fields: { issued: unsure(0.6) } }))).toEqual(['issued', 'total']);
    expect(doubtful(sampleResult('a', { fields: { issued: unsure(0.95), total: machineField('1') } }))).toEqual([
      'issued',
    ]);
  });

  test('of an audit stops at every field and tells nothing of the verdict', () => {
    const audit = { ...AUDIT, reasons: ['total: the two pipelines disagree'] };
    expect(doubtful(audit)).toEqual(Object.keys(AUDIT.fields));
    expect(JSON.stringify(taskOf(audit, lease))).not.toMatch(/0\.9|disagree|approved|manual|n1|certificate/);
  });
});

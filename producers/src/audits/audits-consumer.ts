import { AUDITS_KEPT, contradictionIn } from '@artifusion/libs/routing/audit-test';
import type { Domain } from '@artifusion/schemas/domain/domain';
import type { Result } from '@artifusion/schemas/types.generated';
import { domainOf } from '@artifusion/topology/domains';
import { resultKey } from '@artifusion/topology/results';
import type { Consumer } from '@artifusion/topology/runtime/consumer';
import { timestampOf, type Platform } from '@artifusion/topology/runtime/platform';
import { update } from '@artifusion/topology/store/update';
import { AUDIT_APPROVALS, AUDIT_LOGS, type AuditLog, type Revocation } from './audit-log';

type Entry = AuditLog['audits'][number];

/** The log with this audit, or undefined where it is known already or belongs to a certificate that is gone. */
function logged(log: AuditLog, entry: Entry, domain: Domain, certificate: string, now: string): AuditLog | undefined {
  const earlier = log.audits.find(({ documentId }) => documentId === entry.documentId);
  if ((earlier?.revision ?? 0) >= entry.revision || entry.approvedAt <= (log.revocation?.at ?? '')) return undefined;
  const audits = earlier ? log.audits.map((each) => (each === earlier ? entry : each)) : [...log.audits, entry];
  const contradiction = contradictionIn(domain, audits);
  if (!contradiction) return { ...log, audits: audits.slice(-AUDITS_KEPT) };
  return { audits: [], revocation: { ...contradiction, at: now, certificate, announced: false } };
}

async function announce(platform: Platform, domain: string, { at, certificate, reason }: Revocation): Promise<void> {
  await platform.publish([{ topic: 'certificates.revoked', key: domain, event: { domain, certificate, at, reason } }]);
  platform.metrics.count('certificates_revoked_total', { domain });
  platform.log.error({ domain, certificate, reason }, 'Audits revoked the certificate; see "artifusion recall"');
  await update(platform.store, AUDIT_LOGS, domain, (log) =>
    log?.revocation?.at === at ? { ...log, revocation: { ...log.revocation, announced: true } } : undefined,
  );
}

async function takeAudit(platform: Platform, result: Result): Promise<void> {
  const { store, clock, metrics } = platform;
  const { documentId, revision, certificate, review } = result;
  if (!result.audit || !certificate || !review) return;
  const domain = await domainOf(store, result.domain);
  if (!domain) return;
  const approval = await store.get(AUDIT_APPROVALS, resultKey(domain.name, documentId));
  // An approved document that a reviewer rejects should have given no data at all.
  const wrongFields =
    result.status === 'rejected' ? domain.fields.map(({ name }) => name) : review.changes.map(({ field }) => field);
  const entry = { documentId, revision, wrongFields, approvedAt: approval?.value ?? review.at };

  let isNew = false;
  const log = await update(store, AUDIT_LOGS, domain.name, (current = { audits: [], revocation: null }) => {
    const next = logged(current, entry, domain, certificate, timestampOf(clock));
    isNew = next !== undefined;
    return next;
  });
  if (isNew) metrics.count('audits_total', { domain: domain.name, outcome: wrongFields.length ? 'wrong' : 'right' });
  if (log?.revocation && !log.revocation.announced) await announce(platform, domain.name, log.revocation);
}

/** Tests the certificate against the audits of approved documents, and revokes it when they contradict it. */
export function auditsConsumer(platform: Platform): Consumer {
  return {
    name: 'audits',
    publishes: ['certificates.revoked'],
    on: {
      'results.approved': async ({ domain, documentId, audit, decidedAt }) => {
        if (audit) await platform.store.put(AUDIT_APPROVALS, resultKey(domain, documentId), decidedAt);
      },
      'results.reviewed': (result) => takeAudit(platform, result),
      'results.rejected': (result) => takeAudit(platform, result),
    },
  };
}

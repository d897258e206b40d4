import type { Routing } from '@artifusion/libs/routing/table';
import { RESULTS } from '@artifusion/topology/results';
import type { Platform } from '@artifusion/topology/runtime/platform';
import type { Store } from '@artifusion/topology/store/store';
import { AUDIT_LOGS } from './audit-log';

/** Long enough for a holiday. Beyond it no one is checking the promise. */
const OVERDUE_DAYS = 14;
const DAY_MILLISECONDS = 86_400_000;

/** When audits last withdrew the domain's certificate. */
export async function revokedAt(store: Store, domain: string): Promise<string | null> {
  return (await store.get(AUDIT_LOGS, domain))?.value.revocation?.at ?? null;
}

/** Why nothing may be approved now, whatever the routing's certificate says. Two indexed reads. */
export async function approvalHolds({ store, clock }: Platform, domain: string, routing: Routing): Promise<string[]> {
  const due = new Date(clock.now() - OVERDUE_DAYS * DAY_MILLISECONDS).toISOString();
  const [revoked, overdue] = await Promise.all([
    revokedAt(store, domain),
    store.scan(RESULTS, { index: 'audit', prefix: `${domain}/`, before: `${domain}/${due}`, limit: 1 }),
  ]);
  const holds: string[] = [];
  if (routing.certificate && routing.certificate.evidenceSince !== revoked)
    holds.push('audits have revoked the certificate');
  if (overdue.length) holds.push(`approval is paused until the audits older than ${OVERDUE_DAYS} days are done`);
  return holds;
}

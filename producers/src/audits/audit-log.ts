import type { Audit, Contradiction } from '@artifusion/libs/routing/audit-test';
import { defineCollection } from '@artifusion/topology/store/store';

export interface Revocation extends Contradiction {
  at: string;
  certificate: string;
  /** False until `certificates.revoked` has acknowledged it. */
  announced: boolean;
}

export interface AuditLog {
  /** The latest audits of documents that were approved since the last revocation. */
  audits: (Audit & { revision: number })[];
  revocation: Revocation | null;
}

/** By domain, not by certificate: each audit becomes gold, and so renews the certificate. */
export const AUDIT_LOGS = defineCollection<AuditLog>('audit-logs');

/** When each document of the audit sample was approved, by `resultKey`. Its reviewed result no longer tells. */
export const AUDIT_APPROVALS = defineCollection<string>('audit-approvals');

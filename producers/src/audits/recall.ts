import { ArtifusionError } from '@artifusion/schemas/errors';
import { RESULTS, reviseResult } from '@artifusion/topology/results';
import { timestampOf, type Platform } from '@artifusion/topology/runtime/platform';
import { currentTable } from '../routing/tables';
import { AUDIT_LOGS } from './audit-log';

const PAGE = 200;

/** Verdicts that were on their way at the revocation carry a slightly later time. */
const IN_FLIGHT_MILLISECONDS = 60_000;

export interface RecallOptions {
  /** In place of the time at which the audits' errors set in. */
  since?: string;
  /** Only counts. */
  dryRun?: boolean;
}

/** Sends the approvals that the last revocation put in doubt to review, and returns how many they are. */
export async function recallApprovals(platform: Platform, domain: string, options: RecallOptions): Promise<number> {
  const { store, clock } = platform;
  const revocation = (await store.get(AUDIT_LOGS, domain))?.value.revocation;
  if (!revocation) throw new ArtifusionError('not-found', `no certificate of ${domain} has been revoked`);
  const certificate = (await currentTable(store, domain))?.routing.certificate;
  const standing = certificate?.evidenceSince === revocation.at ? certificate.id : undefined;
  const prefix = `${domain}/approved/`;
  const before = prefix + new Date(Date.parse(revocation.at) + IN_FLIGHT_MILLISECONDS).toISOString();
  const reasons = [`the approval was recalled: ${revocation.reason}`];

  let count = 0;
  let after = prefix + (options.since ?? revocation.doubtSince ?? '');
  for (;;) {
    const page = await store.scan(RESULTS, { index: 'status', prefix, after, before, limit: PAGE });
    if (!page.length) return count;
    const doubted = page.filter(({ value }) => value.result.certificate !== standing);
    count += doubted.length;
    after = RESULTS.indexes.status(page.at(-1)!.value)!;
    if (options.dryRun) continue;
    const recalled = { status: 'review' as const, reasons, certificate: null, decidedAt: timestampOf(clock) };
    await Promise.all(
      doubted.map(({ key, value }) =>
        reviseResult(platform, key, (current) =>
          current?.result.revision === value.result.revision ? { ...current.result, ...recalled } : undefined,
        ),
      ),
    );
  }
}

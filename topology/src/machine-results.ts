import { isDeepStrictEqual } from 'node:util';
import type { Result, Submission } from '@artifusion/schemas/types.generated';
import { sendReply } from './replies';
import { resultKey, reviseResult, type ResultRecord } from './results';
import { timestampOf, type Platform } from './runtime/platform';

export type MachineVerdict = Omit<Result, 'revision' | 'file' | 'correlationId' | 'review' | 'decidedAt'>;

export function rejection(
  documentId: string,
  domain: string,
  cause: string,
  routingTable: number | null,
): MachineVerdict {
  const nothingRead = { features: {}, fields: {}, confidence: null, certificate: null, audit: false };
  return { documentId, domain, status: 'rejected', routingTable, reasons: [cause], ...nothingRead };
}

/** A machine never overrules a reviewer or a newer table, and saying the same again is no new revision. */
function stands({ result, opened }: ResultRecord, verdict: MachineVerdict): boolean {
  if (result.review || opened || (result.routingTable ?? 0) > (verdict.routingTable ?? 0)) return true;
  return isDeepStrictEqual(result, JSON.parse(JSON.stringify({ ...result, ...verdict })));
}

/** Records a verdict unless the current result stands, and answers the submissions with whichever holds. */
export async function publishVerdict(
  platform: Platform,
  verdict: MachineVerdict,
  submissions: Submission[],
): Promise<void> {
  const key = resultKey(verdict.domain, verdict.documentId);
  const decidedAt = timestampOf(platform.clock);
  const result = await reviseResult(
    platform,
    key,
    (current) => {
      if (current && stands(current, verdict)) return undefined;
      const { file = null, correlationId = null } = submissions[0] ?? current?.result ?? {};
      return { ...verdict, file, correlationId, review: null, decidedAt };
    },
    submissions,
  );
  platform.metrics.count('results_total', { status: result!.status });
  platform.log.info({ documentId: verdict.documentId, status: result!.status, revision: result!.revision }, 'decided');
  await Promise.all(submissions.filter(({ awaited }) => awaited).map(({ id }) => sendReply(platform, id, key)));
}

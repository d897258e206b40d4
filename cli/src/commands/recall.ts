import { recallApprovals } from '@artifusion/producers/audits/recall';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { isIsoDate } from '@artifusion/schemas/values/check-value';
import { withSession } from '../session';
import type { Flags } from '../settings';
import { counted, printLine } from '../terminal/print';

function timeOf(text: string): string {
  const time = isIsoDate(text.slice(0, 10)) ? Date.parse(text) : NaN;
  if (Number.isNaN(time)) throw new ArtifusionError('usage', '--since must be a date such as 2025-01-31.');
  return new Date(time).toISOString();
}

export async function recall(flags: Flags & { since?: string; dryRun?: boolean }): Promise<void> {
  const since = flags.since === undefined ? undefined : timeOf(flags.since);
  await withSession(flags, async ({ platform, domain }) => {
    const count = await recallApprovals(platform, domain.name, { since, dryRun: flags.dryRun });
    await printLine(`${flags.dryRun ? 'Would send' : 'Sent'} ${counted(count, 'approved document')} to review.`);
  });
}

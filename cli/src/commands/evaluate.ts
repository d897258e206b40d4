import { approvalHolds } from '@artifusion/producers/audits/holds';
import { currentTable, reportOf } from '@artifusion/producers/routing/tables';
import { withSession } from '../session';
import type { Flags } from '../settings';
import { printJson, printLine } from '../terminal/print';
import { reportLines } from '../terminal/report-text';

export async function evaluate(flags: Flags & { json?: boolean; all?: boolean }): Promise<void> {
  await withSession(flags, async ({ platform, domain, tableReady }) => {
    await tableReady('inputs');
    const { version, routing } = (await currentTable(platform.store, domain.name))!;
    const report = (await reportOf(platform.store, domain.name))!;
    const holds = await approvalHolds(platform, domain.name, routing);
    if (flags.json) return printJson({ routingTable: version, holds, ...report });
    await printLine(reportLines(report, { version, holds, all: flags.all ?? false }).join('\n'));
  });
}

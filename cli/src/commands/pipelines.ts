import { generatePipelines } from '@artifusion/libs/pipelines/generate';
import { activeComponents } from '@artifusion/topology/components';
import { withSession } from '../session';
import type { Flags } from '../settings';
import { printJson, printLine } from '../terminal/print';

export async function pipelines(flags: Flags & { json?: boolean }): Promise<void> {
  await withSession(flags, async ({ platform, domain }) => {
    for (const pipeline of generatePipelines(domain, await activeComponents(platform.store))) {
      const { goal, produces, components, cost } = pipeline;
      await (flags.json ? printJson({ goal, produces, components, cost }) : printLine(pipeline.id));
    }
  });
}

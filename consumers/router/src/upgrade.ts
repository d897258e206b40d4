import { currentTable } from '@artifusion/producers/routing/tables';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { COMPONENTS } from '@artifusion/topology/components';
import type { Store } from '@artifusion/topology/store/store';

/** After an upgrade the table names code that is gone. Documents wait for the next table and are not read with it. */
export async function assertRunnableTable(store: Store, domain: string): Promise<void> {
  const profiler = (await currentTable(store, domain))?.profiles.text?.steps.at(-1);
  // All built-in components change their version together, so one tells.
  if (profiler && (await store.get(COMPONENTS, profiler.name))?.value.declaration.version !== profiler.version) {
    throw new ArtifusionError('unavailable', `the gold of ${domain} is being measured with this release's components`);
  }
}

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadModule } from '@artifusion/libs/component/module';
import { describeService } from '@artifusion/libs/component/service';
import { register } from '@artifusion/producers/components/register';
import { ArtifusionError } from '@artifusion/schemas/errors';
import type { ComponentDeclaration } from '@artifusion/schemas/types.generated';
import { COMPONENTS } from '@artifusion/topology/components';
import { isService } from '@artifusion/topology/stage/audience';
import { withSession } from '../session';
import type { Flags } from '../settings';
import { shipped } from '../shipped';
import { printColumns, printJson, printLine } from '../terminal/print';

const builtIn = (name: string): ComponentDeclaration | undefined =>
  shipped().components.find((each) => each.name === name);

async function declarationsAt(source: string): Promise<ComponentDeclaration[]> {
  const restored = builtIn(source);
  if (restored) return [restored];
  if (isService(source) && (new URL(source).username || new URL(source).password)) {
    throw new ArtifusionError('usage', "A service's URL travels in events and logs, so it must not hold a password.");
  }
  const loaded = isService(source)
    ? [await describeService(source)]
    : await loadModule(pathToFileURL(resolve(source)).href);
  const taken = loaded.find(({ declaration }) => builtIn(declaration.name));
  if (taken)
    throw new ArtifusionError('invalid-input', `"${taken.declaration.name}" is the name of a built-in component`);
  return loaded.map(({ declaration }) => declaration);
}

export async function addComponent(source: string, flags: Flags): Promise<void> {
  const declarations = await declarationsAt(source);
  await withSession(flags, async (session) => {
    await register(session.platform, 'register', declarations, session.signal);
    await session.tableReady('inputs');
    for (const { name, version } of declarations)
      await printLine(`Added ${name} ${version}. "artifusion evaluate" shows how it does on gold.`);
  });
}

export async function removeComponent(name: string, flags: Flags): Promise<void> {
  await withSession(flags, async (session) => {
    const record = (await session.platform.store.get(COMPONENTS, name))?.value;
    if (!record || record.state === 'removed')
      throw new ArtifusionError('not-found', `There is no component "${name}".`);
    await register(session.platform, 'remove', [record.declaration], session.signal);
    await session.tableReady('inputs');
    await printLine(`Removed ${name}.`);
  });
}

export async function listComponents(flags: Flags & { json?: boolean }): Promise<void> {
  await withSession(flags, async ({ platform }) => {
    const listed = (await platform.store.scan(COMPONENTS))
      .filter(({ value }) => value.state !== 'removed')
      .map(({ value }) => ({ ...value.declaration, state: value.state }));
    if (flags.json) return void (await Promise.all(listed.map(printJson)));
    const rows = listed.map(({ name, version, consumes, produces, goals, fieldTypes, state, source }) => [
      ...[name, version, `${consumes} → ${produces}`, state, source ?? 'built in'],
      [...goals, ...fieldTypes].join(', '),
    ]);
    await printColumns([['name', 'version', 'type', 'state', 'source', 'for'], ...rows]);
  });
}

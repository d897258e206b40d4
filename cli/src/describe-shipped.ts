// Run by the build: what shipped.ts reads.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { BUILT_IN } from './components';
import type { Shipped } from './shipped';
import { declarationOf } from '@artifusion/libs/component/declaration';
import type { Starter } from '@artifusion/libs/routing/starter';
import { loadDomain } from '@artifusion/schemas/domain/load-domain';

export function describeShipped(version: string, codeHash: string): Shipped {
  const domains = readdirSync('domains').map((folder) => {
    const domain = loadDomain(`domains/${folder}/domain.yaml`);
    const file = `domains/${folder}/starter.json`;
    const starter = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Starter) : null;
    return [domain.name, { domain, starter }] as const;
  });
  const components = BUILT_IN.map((component) =>
    declarationOf(component, { version: `${component.version}+${codeHash}` }),
  );
  return { version, components, domains: Object.fromEntries(domains) };
}

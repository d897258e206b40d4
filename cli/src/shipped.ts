import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Starter } from '@artifusion/libs/routing/starter';
import type { Domain } from '@artifusion/schemas/domain/domain';
import type { ComponentDeclaration } from '@artifusion/schemas/types.generated';

/** What the build works out once, so that no command has to load components or parse YAML to learn it. */
export interface Shipped {
  version: string;
  /** Their versions end in a hash of the code, so that no cached artifact or certificate outlives a change to it. */
  components: ComponentDeclaration[];
  domains: Record<string, { domain: Domain; starter: Starter | null }>;
}

/** The built package. Tests and benchmarks run this file from its source, and may name another build. */
export const DIST = import.meta.url.endsWith('.ts')
  ? pathToFileURL(`${process.env.ARTIFUSION_DIST ?? 'dist'}/`)
  : new URL('./', import.meta.url);

let loaded: Shipped | undefined;

export const shipped = (): Shipped =>
  (loaded ??= JSON.parse(readFileSync(new URL('shipped.json', DIST), 'utf8')) as Shipped);

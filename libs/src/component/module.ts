import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { ArtifusionError, messageOf } from '@artifusion/schemas/errors';
import { sha256 } from '@artifusion/schemas/hash';
import type { ComponentDeclaration } from '@artifusion/schemas/types.generated';
import type { Component } from './component';
import { declarationOf } from './declaration';
import { checkDeclared, OUTSIDE_DEFAULTS } from './declared';

export interface Loaded {
  component: Component;
  declaration: ComponentDeclaration;
}

/**
 * The components that a module exports by default, one or a list. Their versions end in a hash of the file, so that an
 * edit is never served from the cache or covered by an earlier certificate.
 */
export async function loadModule(source: string): Promise<Loaded[]> {
  const path = fileURLToPath(source);
  let hash: string;
  let exported: unknown;
  try {
    hash = sha256(readFileSync(path)).slice(0, 8);
    exported = ((await import(`${source}?${hash}`)) as { default: unknown }).default;
  } catch (error) {
    throw new ArtifusionError('unavailable', `${path} cannot be loaded: ${messageOf(error)}`);
  }
  return [exported as Component].flat().map((component) => {
    const { version } = checkDeclared(component, `The default export of ${path}`);
    if (typeof component.run !== 'function')
      throw new ArtifusionError('invalid-input', `${path}: "run" must be a function`);
    return {
      component,
      declaration: declarationOf(component, { ...OUTSIDE_DEFAULTS, source, version: `${version}+${hash}` }),
    };
  });
}

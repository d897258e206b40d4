import { fieldTypeOf, type Domain } from '@artifusion/schemas/domain/domain';
import type { ComponentDeclaration, Step } from '@artifusion/schemas/types.generated';
import type { Component } from './component';

/** A component without its functions, as it travels in a registration. */
export function declarationOf(
  component: Component,
  defaults: Partial<ComponentDeclaration> = {},
): ComponentDeclaration {
  const extractor = component.produces === 'Information' ? component : undefined;
  return {
    name: component.name,
    version: defaults.version ?? component.version,
    consumes: component.consumes,
    produces: component.produces,
    domain: component.domain ?? null,
    goals: (component.produces === 'Feature' ? component.features : extractor?.fields) ?? [],
    fieldTypes: extractor?.fieldTypes ?? [],
    cost: component.cost ?? defaults.cost ?? 1,
    quality: component.quality ?? 0.5,
    slow: component.slow ?? false,
    needsTextLayer: component.needsTextLayer ?? false,
    learns: extractor?.train !== undefined,
    recalls: extractor?.recalls ?? false,
    source: defaults.source ?? null,
  };
}

export const servesDomain = (declaration: ComponentDeclaration, domain: Domain): boolean =>
  declaration.domain === null || declaration.domain === domain.name;

/** The fields or features of a domain that an extractor or detector answers. */
export function goalsIn(domain: Domain, declaration: ComponentDeclaration): string[] {
  const { produces, goals, fieldTypes } = declaration;
  if (!servesDomain(declaration, domain)) return [];
  if (produces === 'Feature') return domain.features.map(({ name }) => name).filter((name) => goals.includes(name));
  if (produces !== 'Information') return [];
  return domain.fields
    .filter((field) => goals.includes(field.name) || fieldTypes.includes(fieldTypeOf(field)))
    .map(({ name }) => name);
}

export function stepOf({ name, version, produces, slow, source }: ComponentDeclaration): Step {
  return { name, version, model: null, produces, slow, source };
}

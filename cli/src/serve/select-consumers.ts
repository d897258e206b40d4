import { ArtifusionError } from '@artifusion/schemas/errors';
import type { Consumer } from '@artifusion/topology/runtime/consumer';

/** `only` names parts of the product or single consumers, separated by commas. */
export function selectConsumers(parts: Record<string, Consumer[]>, only: string | undefined): Consumer[] {
  const all = Object.values(parts).flat();
  if (only === undefined) return all;
  const selected = only.split(',').flatMap((written) => {
    const name = written.trim();
    const named = Object.hasOwn(parts, name) ? parts[name]! : all.filter((consumer) => consumer.name === name);
    if (named.length) return named;
    throw new ArtifusionError(
      'usage',
      `--only does not know "${name}". Name some of ${Object.keys(parts).join(', ')}.`,
    );
  });
  return [...new Set(selected)];
}

import { ArtifusionError } from '@artifusion/schemas/errors';

/** Stamped into every store. It rises whenever an older release would misread what this one writes. */
export const STORE_FORMAT = 1;

export function assertKnownFormat(format: number, place: string): void {
  if (format <= STORE_FORMAT) return;
  throw new ArtifusionError(
    'unknown-format',
    `${place} has format ${format}, and this release reads up to ${STORE_FORMAT}. Upgrade Artifusion.`,
  );
}

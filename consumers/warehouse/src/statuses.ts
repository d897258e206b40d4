import { ArtifusionError } from '@artifusion/schemas/errors';
import { STATUSES } from '@artifusion/schemas/status';
import type { Status } from '@artifusion/schemas/types.generated';

/** Reads a list such as `approved,reviewed`. */
export function parseStatuses(list: string | undefined): Status[] {
  return (list ? list.split(',') : []).map((name) => {
    const status = STATUSES.find((each) => each === name.trim());
    if (status) return status;
    throw new ArtifusionError('usage', `${JSON.stringify(name)} is not one of ${STATUSES.join(', ')}`);
  });
}

import type { Result } from '@artifusion/schemas/types.generated';

/** An audited document waits for a reviewer although it is approved. */
export const awaitsReview = ({ status, audit }: Pick<Result, 'status' | 'audit'>): boolean =>
  status === 'review' || (audit && status === 'approved');

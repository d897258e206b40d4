import type { Result, Status } from './types.generated';

export const STATUSES = ['review', 'approved', 'reviewed', 'rejected'] as const satisfies Status[];

/** An audited document waits for a reviewer although it is approved. */
export const awaitsReview = ({ status, audit }: Pick<Result, 'status' | 'audit'>): boolean =>
  status === 'review' || (audit && status === 'approved');

/** An open audit shows no verdict anywhere on the page, so that its reviewer cannot have seen it. */
export const isOpenAudit = ({ audit, review }: Pick<Result, 'audit' | 'review'>): boolean => audit && !review;

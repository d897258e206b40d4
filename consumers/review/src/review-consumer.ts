import type { Result } from '@artifusion/schemas/types.generated';
import { RESULT_TOPICS } from '@artifusion/topology/results';
import type { Consumer } from '@artifusion/topology/runtime/consumer';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { applyDecision } from './apply-decision';
import { followResult } from './queue';

/** Keeps the review queue in step with the results, and applies the decisions of a team's own tool. */
export function reviewConsumer(platform: Platform): Consumer {
  const follow = (result: Result): Promise<void> => followResult(platform.store, result);
  return {
    name: 'review',
    publishes: RESULT_TOPICS.filter((topic) => topic !== 'results.approved'),
    concurrency: 32,
    on: {
      'review.requested': follow,
      'results.approved': follow,
      'results.reviewed': follow,
      'results.rejected': follow,
      'review.decisions': async (decision) => void (await applyDecision(platform, decision)),
    },
  };
}

import type { GoldDocument, GoldOrigin, Result } from '@artifusion/schemas/types.generated';
import { originalOf } from '@artifusion/topology/documents';
import { GOLD, goldKey } from '@artifusion/topology/gold';
import { RESULTS, resultKey } from '@artifusion/topology/results';
import type { Consumer } from '@artifusion/topology/runtime/consumer';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { originOfImport, publishGold } from '../gold/publish-gold';
import { keepSize } from './keep-size';

/** A document of a fair sample stays in it: were a correction to take it out, only the successes would be left. */
function originOf({ audit, fields }: Result, known: GoldDocument | undefined, content: Buffer): GoldOrigin {
  if (known && known.origin !== 'review') return known.origin;
  if (originOfImport(content) === 'generated') return 'generated';
  return audit && Object.values(fields).every(({ by }) => by === 'human') ? 'audit' : 'review';
}

async function learnFrom(platform: Platform, result: Result): Promise<void> {
  const { store } = platform;
  const { domain, documentId, review } = result;
  if (!review) return;
  const current = (await store.get(RESULTS, resultKey(domain, documentId)))?.value.result;
  // A later review holds all that this one confirmed, and has an event of its own.
  if (current && current.revision > result.revision && current.status !== 'review') return;
  const known = (await store.get(GOLD, goldKey(result)))?.value;
  if (result.status === 'rejected') {
    const cameFromReview = known?.origin === 'review' || known?.origin === 'audit';
    if (cameFromReview) await publishGold(platform, [{ domain, documentId, state: 'removed' }]);
    return;
  }

  const confirmed = Object.entries(result.fields).filter(([, { by }]) => by === 'human');
  const original = await originalOf(store, documentId);
  if (!original || (!confirmed.length && !Object.keys(review.features).length)) return;
  const labels = confirmed.map(([name, { value }]) => [name, { value, alternatives: [] }]);
  await publishGold(platform, [
    {
      domain,
      documentId,
      file: known?.file ?? result.file ?? documentId,
      origin: originOf(result, known, original.content),
      state: known?.state,
      fields: Object.fromEntries(labels),
      features: review.features,
    },
  ]);
}

/** ARTIFACT's document manager: what reviewers confirmed becomes gold, and the oldest gold makes room for it. */
export function documentManager(platform: Platform, { goldSize }: { goldSize: number }): Consumer {
  return {
    name: 'document-manager',
    publishes: ['gold.updates'],
    on: {
      'results.reviewed': (result) => learnFrom(platform, result),
      'results.rejected': (result) => learnFrom(platform, result),
      'routing.tables': ({ domain }) => keepSize(platform, domain, goldSize),
    },
  };
}

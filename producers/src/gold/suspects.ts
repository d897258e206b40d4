import { occursIn } from '@artifusion/libs/learning/occurs-in';
import type { Suspect } from '@artifusion/libs/routing/report';
import { withLabelUnprinted } from '@artifusion/libs/routing/suspects';
import type { Domain } from '@artifusion/schemas/domain/domain';
import type { Patience } from '@artifusion/topology/gatherings';
import type { Platform } from '@artifusion/topology/runtime/platform';
import pLimit from 'p-limit';
import { inspectArtifact } from '../artifacts/inspect';
import { reportOf } from '../routing/tables';

const DOCUMENTS_AT_ONCE = 8;

/**
 * The report's suspects, ranked anew by whether each label is printed in its document at all. A label that is not on
 * that list was read from its document, so it needs no look.
 */
export async function goldSuspects(platform: Platform, domain: Domain, patience?: Patience): Promise<Suspect[]> {
  const suspects = (await reportOf(platform.store, domain.name))?.suspects ?? [];
  const checked = await pLimit(DOCUMENTS_AT_ONCE).map(suspects, async (suspect) => {
    const text = await inspectArtifact(platform, domain.name, suspect.documentId, 'TextDocument', patience);
    const field = domain.fields.find(({ name }) => name === suspect.field)!;
    return !text || occursIn(text, field, suspect.label, domain.locale) ? suspect : withLabelUnprinted(suspect);
  });
  return checked.sort((a, b) => b.score - a.score);
}

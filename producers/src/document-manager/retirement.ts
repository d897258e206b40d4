import type { GoldState } from '@artifusion/schemas/types.generated';

export interface Member {
  documentId: string;
  state: GoldState;
  addedAt: string;
  /** Fairly sampled and fully labelled. */
  certifying: boolean;
  group: string;
}

/** Gold that only trains keeps this share of the set size, on top if need be, or no correction would last. */
const TRAINING_RESERVE = 0.1;

/** Each certifying document after the first batch may take the place of one older. */
function replaceable(gold: Member[]): number {
  const certifying = gold.filter((member) => member.certifying && member.state !== 'removed');
  const newer = certifying.filter(({ addedAt }) => addedAt > certifying[0]!.addedAt);
  return newer.length - certifying.filter(({ state }) => state === 'retired').length;
}

/**
 * Which documents to retire so that `size` stay: each time the oldest of the group that most exceeds its share of
 * production. It never sees whether a document was read right. `gold` comes oldest first, in every state.
 */
export function retirements(gold: Member[], size: number, shares: Map<string, number>): string[] {
  const active = gold.filter(({ state }) => state === 'active');
  const counts = new Map<string, number>();
  for (const { group } of active) counts.set(group, (counts.get(group) ?? 0) + 1);
  // Before any production, the gold's own shares are the best guess.
  const targets = shares.size ? shares : new Map([...counts].map(([group, count]) => [group, count / active.length]));
  const surplus = ({ group }: Member): number => counts.get(group)! - size * (targets.get(group) ?? 0);

  const retired: string[] = [];
  const retireFrom = (candidates: Member[], allowed: number): void => {
    for (let left = Math.min(allowed, candidates.length); left > 0 && active.length - retired.length > size; left--) {
      const chosen = candidates.reduce((oldest, member) => (surplus(member) > surplus(oldest) ? member : oldest));
      candidates.splice(candidates.indexOf(chosen), 1);
      counts.set(chosen.group, counts.get(chosen.group)! - 1);
      retired.push(chosen.documentId);
    }
  };
  const training = active.filter(({ certifying }) => !certifying);
  const newestOf = (members: Member[]): string => members.at(-1)?.addedAt ?? '';
  const outdated = (members: Member[], at: string): Member[] => members.filter(({ addedAt }) => addedAt < at);
  retireFrom(outdated(training, newestOf(active)), training.length - Math.ceil(size * TRAINING_RESERVE));
  const certifying = active.filter((member) => member.certifying);
  retireFrom(outdated(certifying, newestOf(certifying)), replaceable(gold));
  return retired;
}

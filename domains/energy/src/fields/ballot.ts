import type { Evidence, Information } from '@artifusion/schemas/types.generated';

/** One place in the document that speaks for a value. */
export interface Vote {
  value: string;
  /** Votes with equal keys are for the same value. The value itself where absent. */
  key?: string;
  /** In the extractor's own points. A vote of none or fewer does not count. */
  score: number;
  /** Asked of the winner only. */
  evidence(): Evidence;
}

/** A repeated mention confirms a value, but many weak mentions must not outvote one clear statement. */
const REPEAT = { weight: 0.25, most: 3 };

/** The best supported value. Its confidence grows with its score up to `convincing`, and falls as a rival comes close. */
export function elect(votes: Vote[], convincing: number): Information | null {
  const tallies = new Map<string, { best: Vote; score: number; repeats: number }>();
  for (const vote of votes.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)) {
    const tally = tallies.get(vote.key ?? vote.value);
    if (!tally) tallies.set(vote.key ?? vote.value, { best: vote, score: vote.score, repeats: 0 });
    else if (tally.repeats++ < REPEAT.most) tally.score += REPEAT.weight * vote.score;
  }
  const [winner, rival] = [...tallies.values()].sort((a, b) => b.score - a.score);
  if (!winner) return null;
  const support = Math.min(1, winner.score / convincing);
  const doubt = ((rival?.score ?? 0) / winner.score) ** 3;
  return {
    value: winner.best.value,
    confidence: (0.39 + 0.6 * support) * (1 - doubt / 2),
    evidence: [winner.best.evidence()],
  };
}

/** Says that the sheet does not print the field. */
export const absent = (confidence: number, value: null | [] = null): Information => ({
  value,
  confidence,
  evidence: [],
});

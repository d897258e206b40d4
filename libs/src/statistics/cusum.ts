/** The test is most sensitive to an error rate this many times the allowed one, and catches any higher one sooner. */
const ALARMING_FACTOR = 4;

/** A likelihood ratio of about 150. At 5 % allowed, four errors close together reach it, and three never do. */
export const CUSUM_LIMIT = 5;

/**
 * One step of Page's CUSUM test that errors have become more frequent than `allowed`. The score never falls below zero,
 * so a long sound past buys no patience.
 */
export function cusumStep(score: number, wrong: boolean, allowed: number): number {
  const alarming = Math.min(ALARMING_FACTOR * allowed, (1 + allowed) / 2);
  return Math.max(0, score + Math.log(wrong ? alarming / allowed : (1 - alarming) / (1 - allowed)));
}

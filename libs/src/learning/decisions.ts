import { chanceOf, type Observation, type Prior } from '../statistics/logistic';
import type { Candidate } from './candidates/candidate';
import { boundedLogit } from './cross-trials';
import { featuresOf, kindsOf, slotOf } from './feature';
import { softmax, type Choice, type Option, type Scorer } from './linear-model';
import { doubtOf, type Tokens } from './tokens';

/** What a document offers for a field. */
export interface Offer {
  document: Tokens;
  candidates: Candidate[];
}

/** An offer with its answer: for each text of the label, the candidates that print it. */
export interface Lesson extends Offer {
  right: Candidate[][];
  /** Whether a candidate, once it is spelled as an answer, is a text of the label. One that prints it may be misread. */
  gives(candidate: Candidate): boolean;
}

/** How scores become an answer, and how that is learned. */
export interface Decision {
  choices(lesson: Lesson): Choice[];
  trials(score: Scorer, lesson: Lesson, optional: boolean): Observation[];
  /** Where calibration starts, and stays while there are few trials. */
  prior: Prior;
  decide(
    score: Scorer,
    calibration: number[],
    offer: Offer,
    optional: boolean,
  ): { chosen: Candidate[]; confidence: number };
}

const KIND = kindsOf('none');

/** The answer "not in this document". It has several features, so that it learns as fast as a candidate with many. */
const NONE: Option = [featuresOf([0, 1, 2, 3, 4, 5].map((each) => slotOf(KIND.none, each)))];

function bestOf(
  score: Scorer,
  { document, candidates }: Offer,
  optional: boolean,
): { best?: Candidate; inputs: number[] } {
  const chances = softmax([...candidates.map(({ features }) => score(features)), score(NONE)]);
  const byValue = new Map<string, { chance: number; top: number }>();
  let leader = { chance: -1, top: -1 };
  candidates.forEach(({ key }, at) => {
    const value = byValue.get(key) ?? { chance: 0, top: at };
    byValue.set(key, value);
    value.chance += chances[at]!;
    if (chances[at]! > chances[value.top]!) value.top = at;
    if (value.chance > leader.chance) leader = value;
  });
  const best = candidates[leader.top];
  const none = chances.at(-1)!;
  if (!best || (optional && none > leader.chance)) return { inputs: [1, boundedLogit(none), 0, 0, 1] };
  return { best, inputs: [1, boundedLogit(leader.chance), doubtOf(document, best), +(best.recalled === true), 0] };
}

/** One value or none. The mentions of a value add up. */
export const ONE: Decision = {
  choices({ candidates, right: [right] }) {
    const options = [...candidates.map(({ features }) => features), NONE];
    // A label that cannot be read in its document teaches nothing.
    return [{ options, right: right ? right.map((candidate) => candidates.indexOf(candidate)) : [candidates.length] }];
  },
  trials(score, lesson, optional) {
    const { best, inputs } = bestOf(score, lesson, optional);

    return [{ inputs, outcome: best ? lesson.gives(best) : lesson.right.length === 0 }];
  },
  prior: { means: [0, 0.6, -1, 0, 0], precisions: [1, 16, 0.5, 1, 1] },
  decide(score, calibration, offer, optional) {
    const { best, inputs } = bestOf(score, offer, optional);
    return { chosen: best ? [best] : [], confidence: chanceOf(calibration, inputs) };
  },
};

/** Candidates that score this far under "none" are not worth a thought. */
const HOPELESS = -9;
const MOST_ITEMS = 200;
/** Under a half: an item that is left out costs as much as a wrong one, and the right ones are worth more. */
const LEAST_CHANCE = 0.4;

const overlaps = (a: Candidate, b: Candidate): boolean => a.key === b.key || (a.from < b.to && b.from < a.to);

/** The best candidates that neither repeat nor overlap a better one, the best first. */
function itemsOf(score: Scorer, { candidates }: Offer): { candidate: Candidate; inputs: number[] }[] {
  const none = score(NONE);
  const ranked = candidates
    .map((candidate) => ({ candidate, margin: score(candidate.features) - none }))
    .sort((a, b) => b.margin - a.margin);
  const items: { candidate: Candidate; inputs: number[] }[] = [];
  for (const { candidate, margin } of ranked) {
    if (items.length === MOST_ITEMS || (items.length > 0 && margin < HOPELESS)) break;
    if (items.some((item) => overlaps(item.candidate, candidate))) continue;
    const shortens =
      /\D/.test(candidate.key) &&
      items.some(({ candidate: { key } }) => key.includes(candidate.key) || candidate.key.includes(key));
    items.push({ candidate, inputs: [1, margin, +(items.length === 0), +(items.length === 1), +shortens] });
  }
  return items;
}

/** Any number of values: each has to beat "none". */
export const MANY: Decision = {
  choices({ candidates, right }) {
    const keys = new Set(right.flat().map(({ key }) => key));
    const wrong = [NONE, ...candidates.filter(({ key }) => !keys.has(key)).map(({ features }) => features)];
    const winners = right.map((mentions) => mentions.map(({ features }) => features));
    return [
      { options: wrong, right: [0] },
      ...winners.map((options) => ({ options: [...options, ...wrong], right: options.map((_, at) => at) })),
    ];
  },
  trials(score, lesson) {
    return itemsOf(score, lesson).map(({ candidate, inputs }) => ({ inputs, outcome: lesson.gives(candidate) }));
  },
  prior: { means: [0, 0.6, 0, 0, -1], precisions: [1, 16, 1, 1, 1] },
  decide(score, calibration, offer, optional) {
    const chosen: Candidate[] = [];
    let confidence = 1;
    for (const [rank, { candidate, inputs }] of itemsOf(score, offer).entries()) {
      const chance = chanceOf(calibration, inputs);
      const taken = chance > LEAST_CHANCE || (rank === 0 && !optional);
      if (taken) chosen.push(candidate);
      confidence *= taken ? chance : 1 - chance;
    }
    return { chosen: chosen.sort((a, b) => a.from - b.from), confidence };
  },
};

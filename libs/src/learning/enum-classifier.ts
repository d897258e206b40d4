import type { Field } from '@artifusion/schemas/domain/domain';
import type { Information } from '@artifusion/schemas/types.generated';
import { perInput } from '../component/per-input';
import { fitLogistic } from '../statistics/logistic';
import { HASH_SEED, hashOf, hashStep } from '../text/fnv-hash';
import type { Candidate } from './candidates/candidate';
import { crossTrials } from './cross-trials';
import { MANY, ONE, type Lesson } from './decisions';
import type { Example } from './example';
import { featuresOf, kindsOf, pair, slotOf } from './feature';
import { informationOf } from './information';
import { fit, scorerOf, type LinearModel } from './linear-model';
import { isWord, keysOf, MARK, type Tokens } from './tokens';

export interface Classifier {
  /** For each value of the enum, the terms that speak for it. */
  cues: number[][];
  weights: LinearModel;
  calibration: number[];
}

const KIND = kindsOf('stem', 'opening', 'cue', 'value', 'named');

/** The title and the first sentences say what a document is about. */
const OPENING_TOKENS = 60;
/** What a document is shows long before this. */
const TOKENS_READ = 3000;
/** The first and last letters of a long word stand for its inflections and compounds. */
const STEM_LENGTH = 5;
const CUES_PER_VALUE = 25;

/** Each word, stem and word pair of a document, with the token where it first stands. */
const termsOf = perInput(({ text, tokens }: Tokens): Map<number, number> => {
  const terms = new Map<number, number>();
  const partAt = (start: number): number => {
    let hash = HASH_SEED;
    for (let at = start; at < start + STEM_LENGTH; at++) hash = hashStep(hash, text.charCodeAt(at) | 32);
    return hash;
  };
  for (let at = Math.min(tokens.length, TOKENS_READ) - 1; at >= 0; at--) {
    const token = tokens[at]!;
    if (!isWord(token)) continue;
    const own = [token.key];
    if (token.end - token.start >= STEM_LENGTH)
      own.push(pair(KIND.stem, partAt(token.start)), pair(KIND.stem, partAt(token.end - STEM_LENGTH)));
    for (const term of own) {
      terms.set(term >> 1, at);
      if (at < OPENING_TOKENS) terms.set(pair(KIND.opening, term) >> 1, at);
    }
    const before = tokens[at - 1]?.kind === MARK ? tokens[at - 2] : tokens[at - 1];
    if (isWord(before)) terms.set(pair(before!.key, token.key) >> 1, at);
  }
  return terms;
});

/** The terms that are most typical of each value, by the correlation of their presence with it. */
function cuesOf(examples: Example[], values: string[]): number[][] {
  const countsIn = (some: Example[]): Map<number, number> => {
    const counts = new Map<number, number>();
    for (const { document } of some)
      for (const term of termsOf(document).keys()) counts.set(term, (counts.get(term) ?? 0) + 1);
    return counts;
  };
  const overall = countsIn(examples);
  return values.map((value) => {
    const own = examples.filter(({ labels }) => labels.includes(value));
    const share = own.length / examples.length;
    const merits: [term: number, merit: number][] = [];
    for (const [term, count] of countsIn(own)) {
      const all = overall.get(term)!;
      if (count > share * all)
        merits.push([term, (count - share * all) / Math.sqrt((all + 1) * (1 - all / (examples.length + 1)))]);
    }
    return merits
      .sort((a, b) => b[1] - a[1])
      .slice(0, CUES_PER_VALUE)
      .map(([term]) => term);
  });
}

/** Each value as a candidate, placed at its own name or else at its best cue. */
function candidatesOf(document: Tokens, values: string[], cues: number[][]): Candidate[] {
  const terms = termsOf(document);
  return values.map((value, index) => {
    const id = hashOf(value);
    const found = cues[index]!.filter((term) => terms.has(term));
    const name = keysOf(value)
      .filter((key) => key !== hashOf('-'))
      .map((key) => terms.get(key >> 1));
    const named = name.every((at) => at !== undefined) ? name[0] : undefined;
    const slots = [0, 1, 2].map((each) => slotOf(KIND.value + each, id));
    for (const term of found) slots.push(slotOf(KIND.cue, pair(id, term)));
    if (named !== undefined) slots.push(slotOf(KIND.named, +(named < OPENING_TOKENS)), slotOf(KIND.named, id));
    const from = named ?? terms.get(found[0] ?? 0) ?? 0;
    // Values never overlap, even where they have one word as their evidence.
    return { from, to: from, value, key: `${index}`, features: [featuresOf(slots)] };
  });
}

function lessonOf({ document, labels }: Example, values: string[], cues: number[][]): Lesson {
  const candidates = candidatesOf(document, values, cues);
  return {
    document,
    candidates,
    gives: ({ value }) => labels.includes(value),
    right: labels.map((label) => candidates.filter(({ value }) => value === label)),
  };
}

export function trainClassifier(examples: Example[], { values, many, optional }: Field): Classifier | null {
  if (examples.length === 0) return null;
  const decision = many ? MANY : ONE;
  const train = (some: Example[]): Omit<Classifier, 'calibration'> => {
    const cues = cuesOf(some, values);
    return {
      cues,
      weights: fit(some.flatMap((example) => decision.choices(lessonOf(example, values, cues)))),
    };
  };
  const trials = crossTrials(examples, train, ({ cues, weights }, example) =>
    decision.trials(scorerOf(weights), lessonOf(example, values, cues), optional),
  );
  return { ...train(examples), calibration: fitLogistic(trials, decision.prior) };
}

export function classify(
  document: Tokens,
  { cues, weights, calibration }: Classifier,
  field: Field,
): Information | null {
  if (document.tokens.length === 0) return null;
  const offer = { document, candidates: candidatesOf(document, field.values, cues) };
  const { chosen, confidence } = (field.many ? MANY : ONE).decide(
    scorerOf(weights),
    calibration,
    offer,
    field.optional,
  );
  return informationOf(
    document,
    field,
    chosen.map(({ from, value }) => ({ from, to: from + 1, value })),
    confidence,
  );
}

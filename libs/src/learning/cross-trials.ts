import type { Observation } from '../statistics/logistic';

const FOLDS = 3;

/** Trains on all but a third of the items and tries that on the third, for each third: honest data to calibrate on. */
export function crossTrials<Item, Model>(
  items: Item[],
  train: (items: Item[]) => Model,
  attempt: (model: Model, item: Item) => Observation[],
): Observation[] {
  if (items.length < FOLDS) return [];
  return Array.from({ length: FOLDS }, (_, fold) => {
    const model = train(items.filter((_item, at) => at % FOLDS !== fold));
    return items.filter((_item, at) => at % FOLDS === fold).flatMap((item) => attempt(model, item));
  }).flat();
}

import { logit, type Observation } from '../statistics/logistic';

const FOLDS = 3;
/** Calibration fits five weights at most, so further thirds are not tried once this many items have been. */
const ENOUGH_ITEMS = 250;

/** A model's own certainty means nothing beyond one in ten thousand. */
export const boundedLogit = (chance: number): number => logit(Math.min(Math.max(chance, 1e-4), 1 - 1e-4));

/** Trains on all but a third of the items and tries that on the third, for each third: honest data to calibrate on. */
export function crossTrials<Item, Model>(
  items: Item[],
  train: (items: Item[]) => Model,
  attempt: (model: Model, item: Item) => Observation[],
): Observation[] {
  if (items.length < FOLDS) return [];
  const folds = Math.min(FOLDS, Math.ceil((FOLDS * ENOUGH_ITEMS) / items.length));
  return Array.from({ length: folds }, (_, fold) => {
    const model = train(items.filter((_item, at) => at % FOLDS !== fold));
    return items.filter((_item, at) => at % FOLDS === fold).flatMap((item) => attempt(model, item));
  }).flat();
}

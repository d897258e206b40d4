import { digestOf } from './hash';
import type { Chain } from './types.generated';

/** A chain of components by name, for one goal. It outlives versions, models and folds. */
export interface Pipeline {
  /** Such as `dateOfValidity: pdfium-text > paragraphs > date-phrases`. */
  id: string;
  produces: 'Information' | 'Feature' | 'Profile';
  /** The field or feature. Null for a profile. */
  goal: string | null;
  components: string[];
  /** The sum of its components' declared costs. */
  cost: number;
  /** Its last component's declared quality. */
  quality: number;
  /** None of its components needs a text layer. */
  readsScans: boolean;
  /** Its extractor is trained on gold. */
  learns: boolean;
  /** Its extractor is a memory, which is asked beside the best pipeline. */
  recalls: boolean;
}

// Evaluation sends the same chain objects for thousands of documents.
const chainIds = new WeakMap<Chain, string>();

export function chainIdOf(chain: Chain): string {
  let id = chainIds.get(chain);
  if (!id) {
    id = digestOf([chain.goal, chain.steps.map(({ name, version, model }) => [name, version, model])]);
    chainIds.set(chain, id);
  }
  return id;
}

import type { Profile } from '@artifusion/schemas/types.generated';
import { layoutSimilarity } from '../text/layout-sketch';
import type { MeasuredDocument } from './measured';

/** Two documents of one template share about two thirds of their sketch, two of different templates under a fifth. */
export const SAME_LAYOUT = 0.4;

/** So alike that a further sketch adds nothing. */
const REDUNDANT_LAYOUT = 0.85;

/** Bounds the size of a table and the time to decide a document. The newest are kept. */
const MAX_LAYOUTS = 800;

export function familiarityOf(layouts: number[][], profile: Profile | null): number {
  let nearest = 0;
  if (profile) for (const layout of layouts) nearest = Math.max(nearest, layoutSimilarity(layout, profile.layout));
  return nearest;
}

export const hasLayout = (layouts: number[][], profile: Profile | null): boolean =>
  familiarityOf(layouts, profile) >= SAME_LAYOUT;

/** The sketches of what the models were trained on, by fold. Rules know no fold, so there all gold stands in. */
export function layoutsByFold(documents: MeasuredDocument[], learns: boolean): Map<number, number[][]> {
  const byFold = new Map<number, number[][]>();
  let count = 0;
  for (const { gold, profile, trained, fold } of documents.toReversed()) {
    if (count === MAX_LAYOUTS) break;
    if (gold.state !== 'active' || (learns && !trained) || !profile?.layout.length) continue;
    const layouts = byFold.get(fold) ?? [];
    if (familiarityOf(layouts, profile) >= REDUNDANT_LAYOUT) continue;
    layouts.push(profile.layout);
    byFold.set(fold, layouts);
    count++;
  }
  return byFold;
}

/** How familiar a gold document was to the models that read it. */
export function heldOutFamiliarity(byFold: Map<number, number[][]>, { fold, profile }: MeasuredDocument): number {
  return Math.max(0, ...[...byFold].map(([other, layouts]) => (other === fold ? 0 : familiarityOf(layouts, profile))));
}

import { UNMARKED, type MarkedDocument } from './marks';

/** For each pipeline, on how many documents it was measured and how many it got right. */
export interface Tally {
  labelled: Int32Array;
  right: Int32Array;
}

const emptyTally = (size: number): Tally => ({ labelled: new Int32Array(size), right: new Int32Array(size) });

export function tallyOf(documents: MarkedDocument[], size: number): Tally {
  const { labelled, right } = emptyTally(size);
  for (const { marks } of documents) {
    for (let index = 0; index < size; index++) {
      if (marks[index] === UNMARKED) continue;
      labelled[index]!++;
      right[index]! += marks[index]!;
    }
  }
  return { labelled, right };
}

export function sumOf(tallies: Tally[], size: number): Tally {
  const { labelled, right } = emptyTally(size);
  for (const tally of tallies) {
    for (let index = 0; index < size; index++) {
      labelled[index]! += tally.labelled[index]!;
      right[index]! += tally.right[index]!;
    }
  }
  return { labelled, right };
}

/** Each pipeline's measured share, drawn towards a prior that counts as `strength` documents. */
export function shrunk({ labelled, right }: Tally, priors: number[], strength: number | number[]): number[] {
  return priors.map((prior, index) => {
    const weight = typeof strength === 'number' ? strength : strength[index]!;
    return (right[index]! + weight * prior) / (labelled[index]! + weight);
  });
}

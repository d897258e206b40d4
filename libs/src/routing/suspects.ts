import { isRight } from './fit';
import type { Suspect } from './report';
import type { Study } from './study';

/** More than anyone checks in one sitting. */
const MAX_SUSPECTS = 500;

/** The labels that the pipelines contradict, by how sure those are. No model that read a document knew its label. */
export function suspectsOf({ inSample }: Study): Suspect[] {
  const suspects = inSample.flatMap(({ document, choices }) =>
    choices.flatMap((choice): Suspect[] => {
      const { gold, readings } = document;
      const { field, agreeing, confidence } = choice;
      const label = gold.fields[field.name];
      if (gold.state !== 'active' || !label || !agreeing[0] || readings[agreeing[0].pipeline]!.failed) return [];
      if (isRight(choice, document)) return [];
      const reason =
        agreeing.length > 1 ? `${agreeing.length} extractors agree on another value` : 'another value was read';
      const found = { label: label.value, suggestion: agreeing[0].value, score: confidence, reason };
      return [{ documentId: gold.documentId, file: gold.file, field: field.name, ...found }];
    }),
  );
  return suspects.sort((a, b) => b.score - a.score).slice(0, MAX_SUSPECTS);
}

/** A label that is not printed is wrong unless OCR misread the text, or the value is spelled out or computed. */
const UNPRINTED_SUSPICION = 0.8;

export const withLabelUnprinted = (suspect: Suspect): Suspect => ({
  ...suspect,
  score: 1 - (1 - suspect.score) * (1 - UNPRINTED_SUSPICION),
  reason: 'the label is not printed in the document',
});

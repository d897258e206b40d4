import type { Domain, Field } from '@artifusion/schemas/domain/domain';
import type { Pipeline } from '@artifusion/schemas/pipeline';
import type { GoldDocument } from '@artifusion/schemas/types.generated';
import { labelledColumns, matchesLabel } from '@artifusion/schemas/values/compare';
import { isEmpty, type Value } from '@artifusion/schemas/values/value';
import type { MeasuredDocument, Reading } from './measured';

export const RIGHT = 1;
export const WRONG = 0;
/** There is no label, the pipeline cannot read such a document, or it is a memory that recalled nothing. */
export const UNMARKED = -1;

/** A gold document with the pipelines that suit it: FUSION's extended gold document. */
export interface MarkedDocument extends MeasuredDocument {
  /** One for each pipeline. */
  marks: Int8Array;
  familiarity: number;
  /** Every field is labelled, rows in every column. */
  complete: boolean;
}

export function isComplete({ fields }: Domain, gold: Pick<GoldDocument, 'fields'>): boolean {
  return fields.every((field) => {
    const label = gold.fields[field.name];
    return label !== undefined && labelledColumns(field, label.value).length === field.columns.length;
  });
}

/** Makes the function that marks each pipeline's reading of a document. */
export function markerFor(domain: Domain, pipelines: Pipeline[]): (document: MeasuredDocument) => Int8Array {
  const fields = pipelines.map(({ produces, goal }) =>
    produces === 'Information' ? domain.fields.find(({ name }) => name === goal) : undefined,
  );
  return ({ gold, needsOcr, readings }) => {
    const compared = new Map<Reading, { field: Field; right: boolean }>();
    const markOf = ({ goal, readsScans, recalls }: Pipeline, field: Field | undefined, reading: Reading): number => {
      if (needsOcr && !readsScans) return UNMARKED;
      if (!field) {
        const label = gold.features[goal!];
        return label === undefined ? UNMARKED : Number(!reading.failed && reading.value === label);
      }
      const label = gold.fields[field.name];
      if (!label || (recalls && isEmpty(reading.value as Value))) return UNMARKED;
      if (reading.failed) return WRONG;
      if (compared.get(reading)?.field !== field) {
        compared.set(reading, { field, right: matchesLabel(field, label, reading.value as Value) });
      }
      return Number(compared.get(reading)!.right);
    };
    const marks = new Int8Array(pipelines.length);
    for (let index = 0; index < marks.length; index++) {
      marks[index] = markOf(pipelines[index]!, fields[index], readings[index]!);
    }
    return marks;
  };
}

/** Keeps the first document of each text, and one that stands in gold before one that was removed. */
export function withoutDuplicates(documents: MeasuredDocument[]): MeasuredDocument[] {
  const textOf = ({ gold, profile }: MeasuredDocument): string =>
    profile?.wordCount ? profile.textHash : gold.documentId;
  const kept = new Map<string, MeasuredDocument>();
  for (const document of documents) {
    const first = kept.get(textOf(document));
    if (!first || (first.gold.state !== 'active' && document.gold.state === 'active')) {
      kept.set(textOf(document), document);
    }
  }
  return documents.filter((document) => kept.get(textOf(document)) === document);
}

import type { Domain, Field } from '@artifusion/schemas/domain/domain';
import type { Evidence } from '@artifusion/schemas/types.generated';
import { sameValue } from '@artifusion/schemas/values/compare';
import type { Value } from '@artifusion/schemas/values/value';
import type { ReviewTask, TaskField } from '../../src/task';
import { cellsOf, readCells, type Cells, type Problem } from '../fields/cells';

/** What the reviewer has done to a document and not sent yet. */
export interface Edits {
  /** The fields that were typed or confirmed. A confirmation holds the cells that were on screen. */
  fields: Record<string, Cells>;
  features: Record<string, boolean>;
}

export const NO_EDITS: Edits = { fields: {}, features: {} };

export function withField(edits: Edits, name: string, cells: Cells | undefined): Edits {
  const { [name]: _before, ...others } = edits.fields;
  return { ...edits, fields: cells ? { ...others, [name]: cells } : others };
}

/** A field as the form shows it. */
export interface FieldState {
  field: Field;
  read: TaskField;
  cells: Cells;
  value: Value;
  problems: Problem[];
  evidence: Evidence[];
  /** `open` still needs a look, and `trusted` is passed over. */
  standing: 'open' | 'trusted' | 'confirmed' | 'corrected';
}

const UNREAD: TaskField = {
  value: null,
  evidence: [],
  candidates: [],
  confirmed: false,
  doubtful: true,
  reason: null,
  confidence: null,
};

export function statesOf({ fields, locale }: Domain, task: ReviewTask, edits: Edits): FieldState[] {
  return fields.map((field) => {
    const read = task.fields[field.name] ?? UNREAD;
    const edited = edits.fields[field.name];
    const cells = edited ?? cellsOf(field, read.value, locale);
    const { value, problems } = readCells(field, cells, locale);
    const source = [read, ...read.candidates].find((each) => sameValue(field, each.value, value));
    let standing: FieldState['standing'] = read.confirmed ? 'confirmed' : read.doubtful ? 'open' : 'trusted';
    if (edited) standing = source === read ? 'confirmed' : 'corrected';
    if (problems.length) standing = 'open';
    return { field, read, cells, value, problems, standing, evidence: (source ?? read).evidence };
  });
}

/** The first field after `index` that needs a look, going round once. -1 where none is left. */
export function nextOpen(states: FieldState[], index: number): number {
  const open = states.flatMap(({ standing }, each) => (standing === 'open' && each !== index ? [each] : []));
  return open.find((each) => each > index) ?? open[0] ?? -1;
}

/** The next of the pipelines' values, going round from the last to the one that was offered first. */
export function nextCandidate({ field, read, value }: FieldState, step: number): Value {
  const values = [read.value, ...read.candidates.map((candidate) => candidate.value)];
  const at = values.findIndex((each) => sameValue(field, each, value));
  return values.at(at < 0 ? 0 : (at + step) % values.length) ?? null;
}

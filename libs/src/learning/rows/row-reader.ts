import type { Column, Field } from '@artifusion/schemas/domain/domain';
import type { Information, Tables } from '@artifusion/schemas/types.generated';
import { canonicalScalar, matchesLabel } from '@artifusion/schemas/values/compare';
import { itemsOf, type Row, type Value } from '@artifusion/schemas/values/value';
import { grouped } from '../../lists/lists';
import { chanceOf, fitLogistic, sigmoid } from '../../statistics/logistic';
import { boundedLogit, crossTrials } from '../cross-trials';
import { fit, scorerOf, softmax, type Choice, type LinearModel, type Scorer } from '../linear-model';
import { cellOptionsOf, PRIOR, rowOptionOf } from './row-options';
import { readingsOf, tableRowsOf, type TableRow } from './table-rows';

export interface RowReader {
  weights: LinearModel;
  /** For each column, values that gold often has although no cell prints them. */
  constants: string[][];
  calibration: number[];
}

interface Lesson {
  rows: TableRow[];
  value: Value;
  /** The label's row for each table row that prints one. */
  aligned: Map<TableRow, Row>;
}

/** A document teaches dozens of decisions on rows and cells, so the newest of them are plenty and train in seconds. */
const MOST_EXAMPLES = 150;
const MOST_CONSTANTS = 6;
const CALIBRATION = { means: [-0.5, 0.6], precisions: [1, 16] };

const same = ({ type }: Column, a: string | null | undefined, b: string | null): boolean =>
  a === b || (typeof a === 'string' && b !== null && canonicalScalar(type, a) === canonicalScalar(type, b));

const printedIn = (row: TableRow, column: Column, locale: string): string[] =>
  row.cells.flatMap((cell) => readingsOf(cell, column, locale)).map((value) => canonicalScalar(column.type, value));

/** Gives each labelled row the free table row that prints most of its values: two at least, where it has two. */
function align(rows: TableRow[], labelled: Row[], columns: Column[], locale: string): Map<TableRow, Row> {
  const printable = columns.filter(({ type }) => type !== 'enum');
  const printed = rows.flatMap((row) =>
    printable.flatMap((column) =>
      [...new Set(printedIn(row, column, locale))].map((value) => ({ row, key: `${column.name} ${value}` })),
    ),
  );
  const printing = Map.groupBy(printed, ({ key }) => key);
  const aligned = new Map<TableRow, Row>();
  for (const label of labelled) {
    const keys = printable.flatMap(({ name, type }) =>
      label[name] == null ? [] : [`${name} ${canonicalScalar(type, label[name])}`],
    );
    const free = keys
      .flatMap((key) => printing.get(key)?.map(({ row }) => row) ?? [])
      .filter((row) => !aligned.has(row));
    const [best] = grouped(free, (row) => row).sort((a, b) => b.length - a.length);
    if (best && best.length >= Math.min(2, keys.length)) aligned.set(best[0]!, label);
  }
  return aligned;
}

function constantsOf(lessons: Lesson[], column: Column, locale: string): string[] {
  if (column.type === 'enum') return [];
  const unprinted = lessons.flatMap(({ aligned }) =>
    [...aligned].flatMap(([row, { [column.name]: value }]) =>
      value == null || printedIn(row, column, locale).includes(canonicalScalar(column.type, value)) ? [] : [value],
    ),
  );
  return grouped(unprinted, (value) => value)
    .filter((repeats) => repeats.length > 1)
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_CONSTANTS)
    .map(([value]) => value!);
}

function choicesOf({ rows, aligned }: Lesson, columns: Column[], constants: string[][], locale: string): Choice[] {
  const wanted = rows.map((row) => ({
    options: [rowOptionOf(row, columns, locale), []],
    right: [aligned.has(row) ? 0 : 1],
  }));
  const filled = [...aligned].flatMap(([row, label]) =>
    columns.map((column, index) => {
      const options = cellOptionsOf(row, column, constants[index]!, locale);
      const equal = options.filter(({ value }) => same(column, label[column.name], value));
      const right = equal.some(({ isPrinted }) => isPrinted) ? equal.filter(({ isPrinted }) => isPrinted) : equal;
      return {
        options: options.map(({ features }) => features),
        right: right.map((option) => options.indexOf(option)),
      };
    }),
  );
  return [...wanted, ...filled];
}

/** The rows that a scorer takes, and the odds that every one of its decisions is right. */
function read(
  rows: TableRow[],
  score: Scorer,
  columns: Column[],
  constants: string[][],
  locale: string,
): { taken: Map<TableRow, Row>; inputs: number[] } {
  const taken = new Map<TableRow, Row>();
  let chance = 1;
  for (const row of rows) {
    const margin = score(rowOptionOf(row, columns, locale));
    chance *= sigmoid(Math.abs(margin));
    if (margin <= 0) continue;
    const cells = columns.map((column, index): [string, string | null] => {
      const options = cellOptionsOf(row, column, constants[index] ?? [], locale);
      const chances = softmax(options.map(({ features }) => score(features)));
      const { value } = options[chances.indexOf(Math.max(...chances))]!;
      chance *= options.reduce((sum, option, at) => sum + (option.value === value ? chances[at]! : 0), 0);
      return [column.name, value];
    });
    if (cells.some(([, value]) => value !== null)) taken.set(row, Object.fromEntries(cells));
  }
  return { taken, inputs: [1, boundedLogit(chance)] };
}

/** Null where no labelled row was found in a table. */
export function trainRowReader(
  examples: { input: Tables; value: Value }[],
  field: Field,
  locale: string,
): RowReader | null {
  const { columns } = field;
  const lessons = examples.slice(-MOST_EXAMPLES).map(({ input, value }): Lesson => {
    const rows = tableRowsOf(input);
    return {
      rows,
      value,
      aligned: align(
        rows,
        itemsOf(value).filter((item) => typeof item !== 'string'),
        columns,
        locale,
      ),
    };
  });
  if (lessons.every(({ aligned }) => aligned.size === 0)) return null;
  const constants = columns.map((column) => constantsOf(lessons, column, locale));
  const prepared = lessons.map((lesson) => ({ ...lesson, choices: choicesOf(lesson, columns, constants, locale) }));
  const train = (some: typeof prepared): LinearModel =>
    fit(
      some.flatMap(({ choices }) => choices),
      PRIOR,
    );
  const trials = crossTrials(prepared, train, (weights, { rows, value }) => {
    const { taken, inputs } = read(rows, scorerOf(weights), columns, constants, locale);
    return [{ inputs, outcome: matchesLabel(field, { value, alternatives: [] }, [...taken.values()]) }];
  });
  return { weights: train(prepared), constants, calibration: fitLogistic(trials, CALIBRATION) };
}

const byLabels: Scorer = (parts) =>
  parts.reduce((score, slots) => slots.reduce((sum, slot) => sum + (PRIOR.get(slot) ?? 0), score), 0);

/** Without a reader, the columns' labels alone decide. */
export function readRows(input: Tables, reader: RowReader | null, field: Field, locale: string): Information | null {
  const score = reader ? scorerOf(reader.weights) : byLabels;
  const { taken, inputs } = read(tableRowsOf(input), score, field.columns, reader?.constants ?? [], locale);
  if (taken.size === 0 && !(reader && field.optional)) return null;
  return {
    value: [...taken.values()],
    confidence: chanceOf(reader?.calibration ?? CALIBRATION.means, inputs),
    evidence: [...taken.keys()].map(({ evidence }) => evidence),
  };
}

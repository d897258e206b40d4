import type { Field } from '@artifusion/schemas/domain/domain';
import { isEmpty, type Value } from '@artifusion/schemas/values/value';
import type { VNode } from 'preact';
import { Table } from '../ui/parts';
import { useWorkbench, type Workbench } from '../workbench';
import { cellsOf, columnsOf } from './cells';

function shownCells({ domain, title }: Workbench, field: Field, value: Value): string[][] {
  const columns = columnsOf(field);
  return cellsOf(field, value, domain.locale).map((row) =>
    row.map((text, index) => (text && columns[index]?.type === 'enum' ? title(text) : text)),
  );
}

const brief = (row: string[]): string => row.filter(Boolean).slice(0, 2).join(' / ');

/** A value on one line. Of a table, the first two filled cells of each row. */
export function summaryOf(workbench: Workbench, field: Field, value: Value): string {
  if (isEmpty(value)) return '–';
  const rows = shownCells(workbench, field, value).map(brief);
  return rows.join(field.type === 'rows' ? ' · ' : ', ');
}

/** How a table differs from another: changed cells, then rows that come and go. Two long tables look alike in full. */
function differenceOf(workbench: Workbench, field: Field, from: Value, to: Value): string {
  const [gone, added] = [new Set(shownCells(workbench, field, from)), new Set(shownCells(workbench, field, to))];
  const notes = new Set<string>();
  // Rows are paired, the most alike first, as long as half of their cells agree.
  for (let distance = 0; distance <= field.columns.length / 2; distance++) {
    for (const row of added) {
      const old = [...gone].find((each) => row.filter((text, column) => text !== each[column]).length === distance);
      if (!old) continue;
      gone.delete(old);
      added.delete(row);
      row.forEach((text, column) => text !== old[column] && notes.add(`${old[column] || '–'} → ${text || '–'}`));
    }
  }
  const whole = (sign: string, rows: Set<string[]>): string[] => [...rows].map((row) => `${sign} ${brief(row)}`);
  return [...notes, ...whole('+', added), ...whole('−', gone)].join(' · ');
}

/** A change on one line. */
export function changeOf(workbench: Workbench, field: Field, from: Value, to: Value): string {
  if (field.type === 'rows') return differenceOf(workbench, field, from, to);
  return `${summaryOf(workbench, field, from)} → ${summaryOf(workbench, field, to)}`;
}

export function ValueText({ field, value }: { field: Field; value: Value }): VNode {
  const workbench = useWorkbench();
  if (isEmpty(value)) return <p class="muted">{workbench.t.fields.absent}</p>;
  if (field.type !== 'rows') return <p class="value">{summaryOf(workbench, field, value)}</p>;
  const rows = shownCells(workbench, field, value);
  const isUsed = (_: unknown, index: number): boolean => rows.some((row) => row[index]);
  return (
    <Table head={field.columns.filter(isUsed).map(({ name }) => workbench.title(name))}>
      {rows.map((row, index) => (
        <tr key={index}>
          {row.filter(isUsed).map((text, column) => (
            <td key={column}>{text}</td>
          ))}
        </tr>
      ))}
    </Table>
  );
}

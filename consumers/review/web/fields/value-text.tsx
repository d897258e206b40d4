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

/** A value on one line. Of a table, the first two filled cells of each row. */
export function summaryOf(workbench: Workbench, field: Field, value: Value): string {
  if (isEmpty(value)) return '–';
  const rows = shownCells(workbench, field, value).map((row) => row.filter(Boolean).slice(0, 2).join(' / '));
  return rows.join(field.type === 'rows' ? ' · ' : ', ');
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

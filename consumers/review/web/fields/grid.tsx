import type { Field } from '@artifusion/schemas/domain/domain';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useWorkbench } from '../workbench';
import { CellInput } from './cell-input';
import { columnsOf, withCell, type Cells, type Place, type Problem } from './cells';
import { cellAttributes, focusCell, placeOf } from './focus';

/** In characters. */
const [NARROWEST_COLUMN, WIDEST_COLUMN] = [5, 30];

export interface EditorProps {
  field: Field;
  cells: Cells;
  problems: Problem[];
  onChange(cells: Cells): void;
}

/** Edits a list or a table. Arrow keys that would leave it are left to the form around it. */
export function Grid({ field, cells, problems, onChange }: EditorProps): VNode {
  const { t, title } = useWorkbench();
  const columns = columnsOf(field);
  const isTable = field.type === 'rows';
  const element = useRef<HTMLDivElement>(null);
  const nextFocus = useRef<Place | undefined>(undefined);
  useLayoutEffect(() => {
    if (nextFocus.current) focusCell(element.current, nextFocus.current);
    nextFocus.current = undefined;
  });

  /** Neighbouring rows of a table differ in few cells, so a new one starts as a copy. */
  const addBelow = ({ row, column }: Place): void => {
    const at = Math.min(row + 1, cells.length);
    nextFocus.current = { row: at, column };
    onChange(cells.toSpliced(at, 0, (isTable && cells[row]) || columns.map(() => '')));
  };
  const remove = ({ row, column }: Place): void => {
    nextFocus.current = { row: Math.min(row, cells.length - 2), column };
    onChange(cells.toSpliced(row, 1));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const place = placeOf(event.target);
    if (!place) return;
    const step = event.altKey ? undefined : { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key === 'Enter' && event.shiftKey) addBelow(place);
    else if (event.key === 'Delete' && event.altKey && cells.length) remove(place);
    else if (step && cells[place.row + step]) focusCell(element.current, { ...place, row: place.row + step });
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  /** A column gets room for its longest text, so that an empty one leaves its room to the others. */
  const widths = columns.map(({ type }, column) => {
    const longest = Math.max(...cells.map((texts) => texts[column]?.length ?? 0));
    const width = `calc(${Math.min(Math.max(longest, NARROWEST_COLUMN), WIDEST_COLUMN)}ch + 14px)`;
    return type === 'enum' || !isTable
      ? undefined
      : { width, minWidth: type === 'text' ? `min(${width}, 8rem)` : width };
  });

  const rowOf = (texts: string[], row: number): VNode => (
    <tr key={row}>
      {columns.map((definition, column) => (
        <td key={definition.name} style={widths[column]}>
          <CellInput
            column={definition}
            place={{ row, column }}
            label={`${title(field.name)}, ${t.fields.row(row + 1)}${isTable ? `, ${title(definition.name)}` : ''}`}
            text={texts[column] ?? ''}
            invalid={problems.some((problem) => problem.row === row && problem.column === column)}
            onInput={(text) => onChange(withCell(field, cells, { row, column }, text))}
          />
        </td>
      ))}
      <td class="remove">
        <button
          type="button"
          class="quiet"
          tabIndex={-1}
          aria-label={t.fields.removeRow}
          title={t.fields.removeRow}
          onClick={() => remove({ row, column: 0 })}
        >
          ×
        </button>
      </td>
    </tr>
  );
  return (
    <div class="grid" ref={element} onKeyDown={onKeyDown}>
      {cells.length > 0 && (
        <table>
          {isTable && (
            <thead>
              <tr>
                {columns.map(({ name, type }) => (
                  <th key={name} scope="col" class={type}>
                    {title(name)}
                  </th>
                ))}
                <td />
              </tr>
            </thead>
          )}
          <tbody>{cells.map(rowOf)}</tbody>
        </table>
      )}
      <button
        type="button"
        class={cells.length ? 'link add' : 'none'}
        {...(cells.length ? { tabIndex: -1 } : cellAttributes({ row: 0, column: 0 }))}
        onClick={() => addBelow({ row: Math.max(0, cells.length - 1), column: 0 })}
      >
        {!cells.length && <span class="muted">{t.fields.absent}</span>}
        <span>+ {t.fields.addRow}</span>
      </button>
    </div>
  );
}

import type { Column, LookupEntry } from '@artifusion/schemas/domain/domain';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { useWorkbench } from '../workbench';
import type { Place } from './cells';
import { cellAttributes } from './focus';

const SUGGESTIONS = 8;

interface CellInputProps {
  column: Column;
  place: Place;
  label: string;
  text: string;
  invalid: boolean;
  placeholder?: string;
  /** Base data to suggest from. */
  lookup?: LookupEntry[] | null;
  onInput(text: string): void;
}

export function CellInput({
  column,
  place,
  label,
  text,
  invalid,
  placeholder,
  lookup,
  onInput,
}: CellInputProps): VNode {
  const { title } = useWorkbench();
  const listId = useId();
  const common = { ...cellAttributes(place), 'aria-label': label, 'aria-invalid': invalid, value: text };
  if (column.type === 'enum') {
    return (
      <select {...common} onInput={(event) => onInput(event.currentTarget.value)}>
        <option value="">{placeholder ?? '–'}</option>
        {column.values.map((value) => (
          <option key={value} value={value}>
            {title(value)}
          </option>
        ))}
      </select>
    );
  }
  const typed = text.toLowerCase();
  const suggestions = lookup?.filter(({ name }) => name.toLowerCase().includes(typed)).slice(0, SUGGESTIONS);
  return (
    <>
      <input
        {...common}
        type="text"
        class={column.type}
        list={lookup ? listId : undefined}
        title={column.type === 'text' ? text : undefined}
        placeholder={placeholder}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {suggestions && (
        <datalist id={listId}>
          {suggestions.map(({ id, name }) => (
            <option key={id} value={name} />
          ))}
        </datalist>
      )}
    </>
  );
}

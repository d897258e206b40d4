import { isList } from '@artifusion/schemas/domain/domain';
import { readsBothWays } from '@artifusion/schemas/values/decimals';
import { matchLookup } from '@artifusion/schemas/values/lookup';
import { EXAMPLES, formatScalar } from '@artifusion/schemas/values/parse-scalar';
import type { VNode } from 'preact';
import { useWorkbench } from '../workbench';
import { CellInput } from './cell-input';
import { columnsOf, type Problem } from './cells';
import { cellAttributes, focusCell, placeOf } from './focus';
import { Grid, type EditorProps } from './grid';

function EnumSet({ field, cells, onChange }: EditorProps): VNode {
  const { title } = useWorkbench();
  const chosen = cells.flat();
  const toggle = (toggled: string): void =>
    onChange(field.values.filter((value) => chosen.includes(value) !== (value === toggled)).map((value) => [value]));
  return (
    <div
      class="toggles"
      onKeyDown={(event) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        const place = placeOf(event.target);
        if (step && place && !event.altKey) focusCell(event.currentTarget, { row: 0, column: place.column + step });
      }}
    >
      {field.values.map((value, column) => (
        <label key={value}>
          <input
            type="checkbox"
            {...cellAttributes({ row: 0, column })}
            checked={chosen.includes(value)}
            onChange={() => toggle(value)}
          />
          {title(value)}
        </label>
      ))}
    </div>
  );
}

function Single({ field, cells, problems, onChange }: EditorProps): VNode {
  const { t, title } = useWorkbench();
  const text = cells[0]?.[0] ?? '';
  const match = field.lookup && matchLookup(field.lookup, text);
  return (
    <>
      <CellInput
        column={columnsOf(field)[0]!}
        place={{ row: 0, column: 0 }}
        label={title(field.name)}
        text={text}
        invalid={problems.length > 0}
        placeholder={field.optional ? t.fields.absent : undefined}
        lookup={field.lookup}
        onInput={(typed) => onChange([[typed]])}
      />
      {field.lookup && text && <p class="hint">{match ? t.fields.matched(match.id) : t.fields.unmatched}</p>}
    </>
  );
}

/** The control that suits the field, and the first thing that is wrong with what it holds. */
export function FieldEditor(props: EditorProps): VNode {
  const { t, title, domain } = useWorkbench();
  const { field, cells, problems } = props;
  const Editor = !isList(field) ? Single : field.type === 'enum' ? EnumSet : Grid;
  const explain = ({ row, column, kind }: Problem): string => {
    const definition = columnsOf(field)[column]!;
    const example = EXAMPLES[definition.type];
    const text = cells[row]?.[column]?.trim() ?? '';
    const ambiguous = definition.type === 'decimal' && readsBothWays(text);
    const advice = ambiguous
      ? t.fields.ambiguous(text.replace('.', ''), text.replace('.', ','))
      : kind === 'malformed' && example
        ? t.fields.writeLike(formatScalar(example, definition, domain.locale))
        : t.fields.missing;
    return field.type === 'rows' && cells.length
      ? `${t.fields.row(row + 1)}, ${title(definition.name)}: ${advice}`
      : advice;
  };
  return (
    <div class="editor">
      <Editor {...props} />
      <div aria-live="polite">{problems[0] && <p class="problem">{explain(problems[0])}</p>}</div>
    </div>
  );
}

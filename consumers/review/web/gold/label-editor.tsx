import type { Suspect } from '@artifusion/libs/routing/report';
import type { Field } from '@artifusion/schemas/domain/domain';
import { sameValue } from '@artifusion/schemas/values/compare';
import type { Value } from '@artifusion/schemas/values/value';
import type { VNode } from 'preact';
import { cellsOf, readCells, type Cells } from '../fields/cells';
import { FieldEditor } from '../fields/field-editor';
import { ValueText } from '../fields/value-text';
import { useWorkbench } from '../workbench';

interface LabelEditorProps {
  field: Field;
  cells: Cells;
  suspect: Suspect;
  onChange(cells: Cells): void;
  onSave(value: Value): void;
}

/** A suspect label, with what the pipelines read instead. */
export function LabelEditor({
  field,
  cells,
  suspect: { label, suggestion },
  onChange,
  onSave,
}: LabelEditorProps): VNode {
  const { t, domain, session } = useWorkbench();
  const { value, problems } = readCells(field, cells, domain.locale);
  const mayChange = session.role === 'admin';
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!problems.length) onSave(value);
      }}
    >
      <h3>{t.gold.suggestion}</h3>
      <ValueText field={field} value={suggestion} />
      <h3>{t.gold.label}</h3>
      <FieldEditor {...{ field, cells, problems, onChange }} />
      <div class="buttons">
        {!mayChange && <span class="muted">{t.gold.adminsOnly}</span>}
        <button type="button" onClick={() => onChange(cellsOf(field, suggestion, domain.locale))}>
          {t.gold.takeSuggestion}
        </button>
        <button class="primary" disabled={!mayChange || problems.length > 0}>
          {sameValue(field, value, label) ? t.gold.keep : t.gold.save}
        </button>
      </div>
    </form>
  );
}

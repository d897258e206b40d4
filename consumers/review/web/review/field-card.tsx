import { sameValue } from '@artifusion/schemas/values/compare';
import { isEmpty, type Value } from '@artifusion/schemas/values/value';
import type { VNode } from 'preact';
import { cellsOf, type Cells } from '../fields/cells';
import { FieldEditor } from '../fields/field-editor';
import { changeOf, summaryOf } from '../fields/value-text';
import { useWorkbench } from '../workbench';
import type { FieldState } from './edits';

interface FieldCardProps {
  state: FieldState;
  active: boolean;
  onChange(cells: Cells): void;
  onConfirm(): void;
  onFocus(event: FocusEvent): void;
}

const SIGNS = { open: '!', trusted: '·', confirmed: '✓', corrected: '✓' };

export function FieldCard({ state, active, onChange, onConfirm, onFocus }: FieldCardProps): VNode {
  const workbench = useWorkbench();
  const { t, title, reason, percent, domain } = workbench;
  const { field, read, cells, value, problems, standing } = state;
  const others = [{ ...read, pipeline: [] }, ...read.candidates].filter((each) => !sameValue(field, each.value, value));
  const textOf = (other: Value): string => {
    if (isEmpty(other)) return t.fields.absent;
    return field.type === 'rows' ? changeOf(workbench, field, value, other) : summaryOf(workbench, field, other);
  };
  const keepFocus = (event: Event): void => event.preventDefault();
  return (
    <section
      class={`field ${standing}${active ? ' active' : ''}`}
      role="group"
      aria-label={title(field.name)}
      onFocusIn={onFocus}
    >
      <header>
        <span class="sign" aria-hidden="true">
          {SIGNS[standing]}
        </span>
        <h2>{title(field.name)}</h2>
        <span class="standing">
          {standing === 'open' && read.reason ? reason(read.reason) : t.review.standings[standing]}
        </span>
        {read.confidence !== null && !read.confirmed && standing !== 'corrected' && (
          <span class="confidence" title={t.review.confidence}>
            {percent(read.confidence)}
          </span>
        )}
        <button type="button" class="confirm" tabIndex={-1} onMouseDown={keepFocus} onClick={onConfirm}>
          {t.review.confirm} <kbd>↵</kbd>
        </button>
      </header>
      <FieldEditor {...{ field, cells, problems, onChange }} />
      {others.length > 0 && (active || standing === 'open') && (
        <div class="candidates">
          <span class="muted">
            {t.review.otherValues} <kbd>F2</kbd>
          </span>
          {others.map((other, index) => (
            <button
              key={index}
              type="button"
              tabIndex={-1}
              title={other.pipeline.join(' › ')}
              onMouseDown={keepFocus}
              onClick={() => onChange(cellsOf(field, other.value, domain.locale))}
            >
              {textOf(other.value)}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}

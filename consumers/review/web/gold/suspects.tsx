import type { Suspect } from '@artifusion/libs/routing/report';
import type { Field } from '@artifusion/schemas/domain/domain';
import { sameValue } from '@artifusion/schemas/values/compare';
import type { Value } from '@artifusion/schemas/values/value';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { cellsOf, columnsOf, withCell, type Cells } from '../fields/cells';
import { placeOf } from '../fields/focus';
import { pickedText, type Picked } from '../fields/picked-text';
import { changeOf } from '../fields/value-text';
import { nameOf } from '../ui/parts';
import { useAction } from '../ui/use-action';
import { useLoaded } from '../ui/use-loaded';
import type { Mark } from '../viewer/page-view';
import { useShownDocument, Viewer } from '../viewer/viewer';
import { useWorkbench } from '../workbench';
import { findValue } from './find-value';
import { LabelEditor } from './label-editor';

export const suspectKey = ({ documentId, field, label }: Suspect): string => JSON.stringify([documentId, field, label]);

interface SuspectsProps {
  /** At least one. */
  suspects: Suspect[];
  head: ComponentChildren;
  onSettled(suspect: Suspect): void;
}

/** The suspect labels beside the document of the one that is open. */
export function Suspects({ suspects, head, onSettled }: SuspectsProps): VNode {
  const workbench = useWorkbench();
  const { api, t, title, reason, domain, notify } = workbench;
  const fieldOf = (suspect: Suspect): Field => domain.fields.find(({ name }) => name === suspect.field)!;
  // The list is loaded again all the time, and must not take away what is being typed.
  const [opened, setOpened] = useState<{ suspect: Suspect; cells?: Cells }>();
  const { suspect: open, cells = cellsOf(fieldOf(open), open.label, domain.locale) } = opened ?? {
    suspect: suspects[0]!,
  };
  const listed = suspects.some((each) => suspectKey(each) === suspectKey(open)) ? suspects : [open, ...suspects];
  const field = fieldOf(open);
  const shown = useShownDocument(open.documentId);

  const words = useLoaded(async () => ({ of: shown, pages: await shown.words }), [shown]).value;
  const marks = useMemo(() => {
    const marked = (value: Value, kind: Mark['kind']): Mark[] =>
      findValue(words?.of === shown ? words.pages : [], field, value, domain.locale).map((each) => ({ ...each, kind }));
    return [...marked(open.label, 'other'), ...marked(open.suggestion, 'field')];
  }, [words, suspectKey(open)]);

  const [saveLabel] = useAction(async (value: Value) => {
    if (!sameValue(field, value, open.label)) {
      await api.send('PATCH', `gold/${open.documentId}`, { fields: { [open.field]: value } });
      notify({ text: t.gold.saved });
    }
    setOpened(undefined);
    onSettled(open);
  });
  const fill = (picked: Picked): void => {
    const place = placeOf(document.activeElement) ?? { row: 0, column: 0 };
    const column = columnsOf(field)[place.column];
    const text = column && pickedText(column, picked, domain.locale);
    if (text) setOpened({ suspect: open, cells: withCell(field, cells, place, text) });
  };
  const itemOf = (suspect: Suspect): VNode => {
    const isOpen = suspectKey(suspect) === suspectKey(open);
    return (
      <section key={suspectKey(suspect)} class={isOpen ? 'field suspect active' : 'field suspect'}>
        <button aria-expanded={isOpen} onClick={() => isOpen || setOpened({ suspect })}>
          <strong>{title(suspect.field)}</strong> <span class="muted">{nameOf(suspect)}</span>
          <span class="line">
            {isOpen ? reason(suspect.reason) : changeOf(workbench, fieldOf(suspect), suspect.label, suspect.suggestion)}
          </span>
        </button>
        {isOpen && (
          <LabelEditor
            {...{ field, cells }}
            suspect={suspect}
            onChange={(changed) => setOpened({ suspect, cells: changed })}
            onSave={saveLabel}
          />
        )}
      </section>
    );
  };
  return (
    <div class="split">
      <Viewer key={open.documentId} shown={shown} marks={marks} onPick={fill} />
      <div class="panel">
        <header>{head}</header>
        <div class="scroll">{listed.map(itemOf)}</div>
      </div>
    </div>
  );
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { placeOf } from '../fields/focus';
import { nameOf } from '../ui/parts';
import { useAction } from '../ui/use-action';
import { useListener } from '../ui/use-listener';
import { refreshLiveData } from '../ui/use-loaded';
import { Viewer } from '../viewer/viewer';
import { useWorkbench } from '../workbench';
import type { Desk, Held, Verdict } from './desk';
import { KeysDialog, RejectDialog } from './dialogs';
import { nextOpen } from './edits';
import { Features } from './features';
import { FieldCard } from './field-card';
import { FormHead } from './form-head';
import { commandOf, type Command } from './keys';
import { marksOf } from './marks';
import { useForm } from './use-form';

export function ReviewForm({ desk, held }: { desk: Desk; held: Held }): VNode {
  const { t, notify } = useWorkbench();
  const { task, shown } = held;
  const form = useForm(task);
  const { states, edits, active } = form;
  const [dialog, setDialog] = useState<'reject' | 'keys'>();
  const open = states.filter(({ standing }) => standing === 'open').length;

  const [decide, busy] = useAction(async (verdict: Verdict) => {
    if (!(await desk.decide(held, verdict))) return;
    form.forget();
    refreshLiveData();
    const text = (verdict.action === 'accept' ? t.review.saved : t.review.rejected)(nameOf(task));
    notify({ text, link: { text: t.review.show, href: `#/documents/${task.documentId}` } });
  });
  const submit = (): void => {
    if (open) {
      form.goTo(states[active]?.standing === 'open' ? active : nextOpen(states, -1));
      return notify({ text: t.review.stillOpen(open) });
    }
    const touched = states.filter(({ field }) => field.name in edits.fields);
    const fields = Object.fromEntries(touched.map(({ field, value }) => [field.name, value]));
    decide({ action: 'accept', fields, features: edits.features });
  };

  const commands: Record<Command, (event: KeyboardEvent) => void> = {
    submit,
    confirm: () => form.confirm(active),
    restore: () => form.change(active, undefined),
    skip: () => desk.skip(held),
    reject: () => setDialog('reject'),
    help: () => setDialog('keys'),
    nextField: (event) => form.goTo(placeOf(event.target) ? active + 1 : 0),
    previousField: (event) => form.goTo(placeOf(event.target) ? active - 1 : states.length - 1),
    nextValue: () => form.cycleCandidates(1),
    previousValue: () => form.cycleCandidates(-1),
  };
  useListener('keydown', (event) => {
    // A key that is held down must not confirm fields, or whole documents, that no one has looked at.
    if (event.repeat && (event.key === 'Enter' || event.altKey)) return event.preventDefault();
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    if (!busy) commands[command](event);
  });

  return (
    <div class="split">
      <Viewer shown={shown} marks={marksOf(states, active, form.place)} onPick={form.fillFrom} />
      <div class="panel" ref={form.element} data-document={task.documentId}>
        <FormHead desk={desk} held={held} onHelp={() => setDialog('keys')} />
        <div class="scroll">
          {states.map((state, index) => (
            <FieldCard
              key={state.field.name}
              state={state}
              active={index === active}
              onChange={(cells) => form.change(index, cells)}
              onConfirm={() => form.confirm(index)}
              onFocus={(event) => form.noteFocus(index, event)}
            />
          ))}
          <Features detected={task.features} corrected={edits.features} onChange={form.setFeature} />
        </div>
        <footer>
          <span class={open ? 'progress' : 'progress done'}>{open ? t.review.open(open) : t.review.allChecked}</span>
          <button class="primary submit" aria-disabled={busy} onClick={submit}>
            {t.review.submit} <kbd>{t.keys.control}+↵</kbd>
          </button>
          <button onClick={() => desk.skip(held)}>
            {t.review.skip} <kbd>Alt+S</kbd>
          </button>
          <button onClick={() => setDialog('reject')}>
            {t.review.reject} <kbd>Alt+R</kbd>
          </button>
        </footer>
      </div>
      {dialog === 'keys' && <KeysDialog onClose={() => setDialog(undefined)} />}
      {dialog === 'reject' && (
        <RejectDialog
          onReject={(reason) => decide({ action: 'reject', reason })}
          onClose={() => setDialog(undefined)}
        />
      )}
    </div>
  );
}

import type { VNode } from 'preact';
import { nameOf } from '../ui/parts';
import { useAction } from '../ui/use-action';
import { useWorkbench } from '../workbench';
import type { Desk, Held } from './desk';

/** Which document this is, why it is here, and what stands in the way of saving it. */
export function FormHead({ desk, held, onHelp }: { desk: Desk; held: Held; onHelp(): void }): VNode {
  const { t, documentReasons, problem } = useWorkbench();
  const { task } = held;
  const [takeLatest] = useAction(() => desk.takeLatest(held));
  return (
    <header>
      <div class="title">
        <h1 title={task.file ?? undefined}>{nameOf(task)}</h1>
        {task.audit && <span class="badge audit">{t.statuses.audit}</span>}
        <button class="quiet" onClick={onHelp}>
          {t.keys.title} <kbd>F1</kbd>
        </button>
      </div>
      <p class="muted">
        {[...(task.audit ? [t.review.auditAdvice] : []), ...documentReasons(task.reasons)].join(' · ')}
      </p>
      {!!desk.failure && (
        <p class="banner failed" role="alert">
          {problem(desk.failure)}
        </p>
      )}
      {!!held.refusal && (
        <p class="banner failed" role="alert">
          <strong>{t.review.conflict}</strong> {problem(held.refusal)}
        </p>
      )}
      {!!held.conflict && (
        <div class="banner failed" role="alert">
          <p>
            <strong>{t.review.conflict}</strong> {problem(held.conflict)}
          </p>
          <button onClick={takeLatest}>{t.review.takeLatest}</button>
          <button onClick={() => desk.skip(held)}>{t.review.goOn}</button>
        </div>
      )}
    </header>
  );
}

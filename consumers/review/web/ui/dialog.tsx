import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useWorkbench } from '../workbench';

interface DialogProps {
  title: string;
  /** The main button. Without one, the dialog only informs. */
  action?: { text: string; danger?: boolean; run(form: FormData): void };
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, action, onClose, children }: DialogProps): VNode {
  const { t } = useWorkbench();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose} onKeyDown={(event) => event.stopPropagation()}>
      <form method="dialog" onSubmit={(event) => action?.run(new FormData(event.currentTarget))}>
        <h2>{title}</h2>
        {children}
        <div class="buttons">
          <button type="button" onClick={() => dialog.current?.close()}>
            {action ? t.cancel : t.close}
          </button>
          {action && <button class={action.danger ? 'danger' : 'primary'}>{action.text}</button>}
        </div>
      </form>
    </dialog>
  );
}

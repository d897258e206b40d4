import type { VNode } from 'preact';
import { Dialog } from '../ui/dialog';
import { useWorkbench } from '../workbench';

export function KeysDialog({ onClose }: { onClose(): void }): VNode {
  const { t } = useWorkbench();
  return (
    <Dialog title={t.keys.title} onClose={onClose}>
      <dl class="keys">
        {t.keys.list.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">{t.keys.mouse}</p>
    </Dialog>
  );
}

export function RejectDialog({ onReject, onClose }: { onReject(reason: string): void; onClose(): void }): VNode {
  const { t } = useWorkbench();
  const action = { text: t.review.reject, danger: true, run: (form: FormData) => onReject(String(form.get('reason'))) };
  return (
    <Dialog title={t.review.rejectTitle} action={action} onClose={onClose}>
      <label class="stacked">
        {t.review.rejectReason}
        <input type="text" name="reason" list="reasons" required pattern=".*\S.*" maxLength={2000} autocomplete="off" />
      </label>
      <datalist id="reasons">
        {t.review.usualReasons.map((reason) => (
          <option key={reason} value={reason} />
        ))}
      </datalist>
    </Dialog>
  );
}

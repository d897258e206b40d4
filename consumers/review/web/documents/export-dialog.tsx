import { STATUSES } from '@artifusion/schemas/status';
import type { VNode } from 'preact';
import { Dialog } from '../ui/dialog';
import { useWorkbench } from '../workbench';

export function ExportDialog({ onClose }: { onClose(): void }): VNode {
  const { api, domain, t, title } = useWorkbench();
  const download = (form: FormData): void => {
    const [format, table] = String(form.get('format')).split('/');
    const days = { from: String(form.get('from')), to: String(form.get('to')) };
    const href = api.url('export', { format, table, status: form.getAll('status').join(), ...days });
    Object.assign(document.createElement('a'), { href, download: '' }).click();
  };
  return (
    <Dialog title={t.export.title} action={{ text: t.export.download, run: download }} onClose={onClose}>
      <label class="stacked">
        {t.export.format}
        <select name="format">
          <option value="xlsx">{t.export.workbook}</option>
          <option value="csv">CSV: {t.views.documents}</option>
          {domain.fields
            .filter(({ type }) => type === 'rows')
            .map(({ name }) => (
              <option key={name} value={`csv/${name}`}>
                CSV: {title(name)}
              </option>
            ))}
          <option value="jsonl">JSON Lines</option>
        </select>
      </label>
      <fieldset class="toggles">
        <legend>{t.documents.status}</legend>
        {STATUSES.map((status) => (
          <label key={status}>
            <input
              type="checkbox"
              name="status"
              value={status}
              defaultChecked={status === 'approved' || status === 'reviewed'}
            />
            {t.statuses[status]}
          </label>
        ))}
      </fieldset>
      <div class="columns">
        {(['from', 'to'] as const).map((name) => (
          <label key={name} class="stacked">
            {t.export[name]}
            <input type="date" name={name} />
          </label>
        ))}
      </div>
    </Dialog>
  );
}

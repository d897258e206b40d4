import { percent } from '@artifusion/libs/routing/percent';
import { goldSuspects } from '@artifusion/producers/gold/suspects';
import { isEmpty, type Value } from '@artifusion/schemas/values/value';
import { withSession } from '../session';
import type { Flags } from '../settings';
import { note, printColumns, printJson } from '../terminal/print';

const WIDEST_VALUE = 40;

function shown(value: Value): string {
  const text = isEmpty(value) ? '(none)' : typeof value === 'string' ? value : JSON.stringify(value);
  return text.length > WIDEST_VALUE ? `${text.slice(0, WIDEST_VALUE - 1)}…` : text;
}

export async function suspects(flags: Flags & { json?: boolean }): Promise<void> {
  await withSession(flags, async ({ platform, domain, signal, tableReady }) => {
    await tableReady('inputs');
    const found = await goldSuspects(platform, domain, { signal });
    if (!found.length) return note(`No label of ${domain.name} looks wrong.`);
    if (flags.json) {
      for (const suspect of found) await printJson(suspect);
      return;
    }
    const rows = found.map(({ score, file, field, label, suggestion, reason }) => {
      return [percent(score), file, field, shown(label), shown(suggestion), reason];
    });
    await printColumns([['suspicion', 'file', 'field', 'label', 'read', 'why'], ...rows]);
    note('Correct the wrong labels in your file, and run "artifusion gold add" on it again.');
  });
}

import { ArtifusionError } from '@artifusion/schemas/errors';
import { discardDeadLetter, listDeadLetters, replayDeadLetter } from '@artifusion/topology/runtime/dead-letters';
import { withConnection } from '../session';
import type { Flags } from '../settings';
import { counted, note, printColumns, printJson } from '../terminal/print';

export async function list(flags: Flags & { json?: boolean }): Promise<void> {
  const letters = await withConnection(flags, ({ platform }) => listDeadLetters(platform));
  if (flags.json) for (const letter of letters) await printJson(letter);
  else if (!letters.length) note('There are no dead letters.');
  else {
    const rows = letters.map(({ id, at, consumer, topic, key, failure }) => [
      id,
      at,
      consumer,
      topic,
      key?.slice(0, 16) ?? '',
      failure.message,
    ]);
    await printColumns([['id', 'time', 'consumer', 'topic', 'key', 'cause'], ...rows]);
  }
}

export async function settle(
  action: 'replay' | 'discard',
  ids: string[],
  flags: Flags & { all?: boolean },
): Promise<void> {
  if (Boolean(flags.all) === ids.length > 0) throw new ArtifusionError('usage', 'Name either some ids or --all.');
  await withConnection(flags, async ({ platform }) => {
    const known = (await listDeadLetters(platform)).map(({ id }) => id);
    const unknown = ids.find((id) => !known.includes(id));
    if (unknown) throw new ArtifusionError('not-found', `There is no dead letter ${unknown}.`);
    const chosen = known.filter((id) => flags.all || ids.includes(id));
    for (const id of chosen) await (action === 'replay' ? replayDeadLetter : discardDeadLetter)(platform, id);
    note(
      `${counted(chosen.length, 'dead letter')} ${action === 'replay' ? 'put back for the consumers' : 'discarded'}.`,
    );
  });
}

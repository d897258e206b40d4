import type { Database } from '../../sqlite/database';
import type { SubscriptionOptions } from '../bus';
import { laneOf } from '../deliver';
import type { Envelope } from './message-log';

// A group's cursor on a topic moves past a message when the message gets a row in `claims`, and the row goes when the
// message is consumed. The row's owner is a subscription, '' while it is free, or null behind an earlier one of its lane.

export interface Claim {
  id: number;
  lane: string;
  bytes: number;
}

export interface Room {
  messages: number;
  bytes: number;
}

/** Bounds one transaction where many messages are unwanted or wait behind their lane. */
const LOOK_AHEAD = 500;
const LEASE_MS = 5_000;

/** Takes messages until the room is used up. `more` says that it stopped early and should be called again. */
export function claim(
  database: Database,
  { group, topics, wants }: SubscriptionOptions,
  owner: string,
  room: Room,
): { claims: Claim[]; more: boolean } {
  const claims: Claim[] = [];
  let bytesLeft = room.bytes;
  const hasRoom = (): boolean => claims.length < room.messages && bytesLeft > 0;
  const take = (taken: Claim): void => {
    claims.push(taken);
    bytesLeft -= taken.bytes;
  };

  while (hasRoom()) {
    const free = database.row<[number, string, number]>(
      `SELECT id, lane, length(value) FROM claims INDEXED BY free_claims CROSS JOIN messages USING (id)
       WHERE grp = ? AND owner = '' ORDER BY id LIMIT 1`,
      group,
    );
    if (!free) break;
    const [id, lane, bytes] = free;
    database.change('UPDATE claims SET owner = ? WHERE grp = ? AND lane = ? AND id = ?', owner, group, lane, id);
    take({ id, lane, bytes });
  }

  // The oldest message of all topics goes first, so that no topic starves another.
  const oldest = `SELECT id, topic, envelope, length(value) FROM messages WHERE id = (
    SELECT min((SELECT min(id) FROM messages WHERE topic = c.topic AND id > c.id))
    FROM cursors c WHERE grp = ? AND topic IN (${topics.map(() => '?').join()}))`;
  for (let looked = 0; hasRoom(); looked++) {
    if (looked === LOOK_AHEAD) return { claims, more: true };
    const next = database.row<[number, string, string, number]>(oldest, group, ...topics);
    if (!next) break;
    const [id, topic, envelope, bytes] = next;
    database.change('UPDATE cursors SET id = ? WHERE topic = ? AND grp = ?', id, topic, group);
    const [key, headers]: Envelope = JSON.parse(envelope);
    if (wants && !wants(headers)) continue;
    const lane = laneOf({ topic, key }, id);
    const behind = database.row('SELECT 1 FROM claims WHERE grp = ? AND lane = ?', group, lane);
    database.change('INSERT INTO claims VALUES (?, ?, ?, ?)', group, lane, id, behind ? null : owner);
    if (!behind) take({ id, lane, bytes });
  }
  return { claims, more: false };
}

export function acknowledge(database: Database, group: string, { id, lane }: Claim): void {
  if (!database.change('DELETE FROM claims WHERE grp = ? AND lane = ? AND id = ?', group, lane, id)) return;
  database.change(
    `UPDATE claims SET owner = '' WHERE grp = ?1 AND lane = ?2 AND id = (SELECT min(id) FROM claims WHERE grp = ?1 AND lane = ?2)`,
    group,
    lane,
  );
}

export function renewLease(database: Database, owner: string): void {
  database.change('INSERT OR REPLACE INTO owners VALUES (?, ?)', owner, Date.now() + LEASE_MS);
}

/** Frees the claims of this owner, and of all whose lease has run out. */
export function releaseClaims(database: Database, owner: string | null): void {
  database.change('DELETE FROM owners WHERE id = ? OR expires < ?', owner, Date.now());
  database.change(`UPDATE claims SET owner = '' WHERE owner != '' AND owner NOT IN (SELECT id FROM owners)`);
}

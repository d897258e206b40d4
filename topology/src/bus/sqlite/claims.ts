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
/** A stage wants only some of the messages on its topics. */
const MESSAGES_PER_CLAIM = 4;
const LEASE_MS = 5_000;

type Unseen = [id: number, topic: string, envelope: string, bytes: number];

/** The oldest of all topics first, so that no topic starves another. One row of JSON costs less than many rows. */
function unseenMessages(database: Database, group: string, topics: string[], limit: number): Unseen[] {
  const ofEachTopic = topics.map(
    (_, at) => `SELECT * FROM (SELECT id, topic, envelope, length(value) bytes FROM messages
      WHERE topic = ?${at + 3} AND id > (SELECT id FROM cursors WHERE topic = ?${at + 3} AND grp = ?1) ORDER BY id LIMIT +?2)`,
  );
  const sql = `SELECT json_group_array(json_array(id, topic, envelope, bytes)) FROM (${ofEachTopic.join(' UNION ALL ')})`;
  const unseen = JSON.parse(database.row<[string]>(sql, group, limit, ...topics)![0]) as Unseen[];
  return unseen.sort(([a], [b]) => a - b).slice(0, limit);
}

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

  if (!hasRoom()) return { claims, more: false };
  const limit = Math.min(LOOK_AHEAD, (room.messages - claims.length) * MESSAGES_PER_CLAIM);
  const unseen = unseenMessages(database, group, topics, limit);
  const cursors = new Map<string, number>();
  for (const [id, topic, envelope, bytes] of unseen) {
    if (!hasRoom()) break;
    cursors.set(topic, id);
    const [key, headers]: Envelope = JSON.parse(envelope);
    if (wants && !wants(headers)) continue;
    const lane = laneOf({ topic, key }, id);
    const behind = database.row('SELECT 1 FROM claims WHERE grp = ? AND lane = ?', group, lane);
    database.change('INSERT INTO claims VALUES (?, ?, ?, ?)', group, lane, id, behind ? null : owner);
    if (!behind) take({ id, lane, bytes });
  }
  for (const [topic, id] of cursors)
    database.change('UPDATE cursors SET id = ? WHERE topic = ? AND grp = ?', id, topic, group);
  return { claims, more: hasRoom() && unseen.length === limit };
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

import type { Database } from '../../sqlite/database';
import { definitionOf, isCompacted, RETENTION_MS } from '../../topics';
import type { Headers, Message } from '../bus';

/** Lets a group that starts a moment after the others still find the messages. */
const GRACE_MS = 10_000;
/** A group that has not run for this long no longer holds messages back. */
const ABANDONED_GROUP_MS = 30 * 24 * 3_600_000;
/** Keeps one sweep short. It is far above what one machine publishes on a topic between two sweeps. */
const SWEEP_LIMIT = 10_000;

const CONSUMED = `id <= coalesce((SELECT min(id) FROM cursors WHERE topic = ?1), 9e18) AND id NOT IN (SELECT id FROM claims)`;

export type Envelope = [key: string | null, headers: Headers];

export function append(database: Database, { topic, key, headers, value }: Message, now: number): void {
  const replaces = isCompacted(topic) ? `${topic}/${key}` : null;
  if (replaces) database.change(`DELETE FROM messages WHERE replaces = ?2 AND ${CONSUMED}`, topic, replaces);
  const envelope = JSON.stringify([key, headers] satisfies Envelope);
  const sql = 'INSERT INTO messages (topic, at, replaces, envelope, value) VALUES (?, ?, ?, ?, ?)';
  database.change(sql, topic, now, replaces, envelope, value);
}

/** Spares a message that is in someone's hands, since its claim would outlive it. */
export function eraseKey(database: Database, topic: string, key: string): void {
  const sql = 'DELETE FROM messages WHERE topic = ? AND envelope ->> 0 = ? AND id NOT IN (SELECT id FROM claims)';
  database.change(sql, topic, key);
}

/** From now on, messages on these topics wait for the group. */
export function enrol(database: Database, group: string, topics: string[], now: number): void {
  const sql = 'INSERT INTO cursors VALUES (?1, ?2, 0, ?3) ON CONFLICT DO UPDATE SET seen = ?3';
  for (const topic of topics) database.change(sql, topic, group, now);
}

export function unconsumed(database: Database, group: string, topic: string): number {
  return database.row<[number]>(
    `SELECT (SELECT count(*) FROM messages WHERE topic = ?1 AND id > coalesce((SELECT id FROM cursors WHERE topic = ?1 AND grp = ?2), 0))
          + (SELECT count(*) FROM claims c CROSS JOIN messages m USING (id) WHERE c.grp = ?2 AND m.topic = ?1)`,
    topic,
    group,
  )![0];
}

/** Deletes what every group has consumed: internal messages and files soon, and what outsiders may read by age. */
export function sweep(database: Database, topic: string, now: number): void {
  const { retention, record } = definitionOf(topic)!;
  if (retention === 'latest') return;
  database.change('DELETE FROM cursors WHERE topic = ? AND seen < ?', topic, now - ABANDONED_GROUP_MS);
  const subscribed = database.row('SELECT 1 FROM cursors WHERE topic = ?', topic);
  const before = now - (subscribed && (retention === 'work' || !record) ? GRACE_MS : RETENTION_MS[retention]);
  const oldest = database.row<[number]>('SELECT at FROM messages WHERE topic = ? ORDER BY id LIMIT 1', topic);
  if (!oldest || oldest[0] > before) return;
  database.change(
    `DELETE FROM messages WHERE at <= ?2 AND id IN (
       SELECT id FROM messages WHERE topic = ?1 AND ${CONSUMED} ORDER BY id LIMIT ${SWEEP_LIMIT})`,
    topic,
    before,
  );
}

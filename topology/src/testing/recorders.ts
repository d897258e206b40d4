import { pino } from 'pino';
import type { Metrics } from '../runtime/platform';

/** A log and metrics that a test can read back. */
export function recorders() {
  const lines: Record<string, unknown>[] = [];
  const counted: string[] = [];
  const log = pino({ level: 'debug' }, { write: (line) => void lines.push(JSON.parse(line)) });
  const metrics: Metrics = { count: (name) => void counted.push(name), observe() {}, set() {} };
  return { lines, counted, log, metrics };
}

import type { Metrics } from '@artifusion/topology/runtime/platform';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry, type Metric } from 'prom-client';

/** From a cached step to a long scan. */
const BUCKETS = [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60, 300];

const HELP: Record<string, string> = {
  results_total: 'Results that this process decided, by status.',
  messages_published_total: 'Messages that this process published.',
  handler_seconds: 'Time from taking a message to finishing it, waiting included.',
  component_seconds: 'Time that a component took for one document.',
  retries_total: 'Attempts at a message that failed and were repeated.',
  dead_letters_total: 'Messages that this process gave up on.',
  retention_gaps_total: 'Times that Kafka had deleted messages before they were consumed.',
  audits_total: 'Finished audits of approved documents, by outcome.',
  certificates_revoked_total: 'Certificates that audits revoked.',
  consumer_lag: 'Messages that a consumer has yet to finish.',
  review_backlog: 'Documents that wait for a reviewer.',
  dead_letters: 'Dead letters that are neither replayed nor discarded.',
  paused: '1 while work waits for a server or for disk space.',
};

export interface Prometheus extends Metrics {
  text(): Promise<string>;
}

export function createPrometheus(): Prometheus {
  const registry = new Registry();
  // Sampling the event loop every 10 ms, the default, would be much of an idle process's load.
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });

  function series<Kind extends Metric>(
    Kind: new (options: { name: string; help: string; labelNames: string[]; registers: Registry[] }) => Kind,
    shortName: string,
    labels: Record<string, string>,
  ): Kind {
    const name = `artifusion_${shortName}`;
    const known = registry.getSingleMetric(name) as Kind | undefined;
    if (known) return known;
    const options = { name, help: HELP[shortName] ?? shortName, labelNames: Object.keys(labels), buckets: BUCKETS };
    return new Kind({ ...options, registers: [registry] });
  }

  return {
    count: (name, labels = {}) => series<Counter>(Counter, name, labels).inc(labels),
    observe: (name, seconds, labels = {}) => series<Histogram>(Histogram, name, labels).observe(labels, seconds),
    set: (name, value, labels = {}) => series<Gauge>(Gauge, name, labels).set(labels, value),
    text: () => registry.metrics(),
  };
}

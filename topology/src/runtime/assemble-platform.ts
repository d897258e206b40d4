import { pino, type Logger } from 'pino';
import type { Bus } from '../bus/bus';
import type { Store } from '../store/store';
import { Codec, type SchemaRegistry } from '../wire/codec';
import { systemClock } from './clock';
import type { Clock, Metrics, Platform } from './platform';

export interface Surroundings {
  log: Logger;
  clock: Clock;
  metrics: Metrics;
}

const ignore = (): void => {};

export const surroundingsOf = ({ log, clock, metrics }: Partial<Surroundings>): Surroundings => ({
  log: log ?? pino({ level: 'silent' }, { write: ignore }),
  clock: clock ?? systemClock,
  metrics: metrics ?? { count: ignore, observe: ignore, set: ignore },
});

export function assemblePlatform(bus: Bus, store: Store, registry: SchemaRegistry, around: Surroundings): Platform {
  const codec = new Codec(registry);
  return {
    ...around,
    bus,
    store,
    async publish(events) {
      const encoders = await Promise.all(events.map(({ topic }) => codec.encoderOf(topic)));
      await bus.publish(
        events.map(({ topic, key, event, headers = {} }, i) => ({ topic, key, headers, value: encoders[i]!(event) })),
      );
      for (const { topic } of events) around.metrics.count('messages_published_total', { topic });
    },
    decode: (topic, value) => codec.decode(topic, value),
    close: () => bus.close().finally(() => store.close()),
  };
}

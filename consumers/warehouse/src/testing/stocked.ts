import type { Result } from '@artifusion/schemas/types.generated';
import { resultEvents } from '@artifusion/topology/results';
import { runConsumers, untilDrained } from '@artifusion/topology/runtime/run-consumers';
import { openTemporaryPlatform } from '@artifusion/topology/testing/temporary-platform';
import { warehouseConsumer } from '../warehouse-consumer';

/** A warehouse that is filled through its topic. */
export async function openWarehouse() {
  const platform = await openTemporaryPlatform();
  const consumers = [warehouseConsumer(platform)];
  const running = await runConsumers(platform, consumers);
  return {
    store: platform.store,
    async receive(...results: Result[]) {
      await platform.publish(results.flatMap((result) => resultEvents(result)));
      await untilDrained(platform, consumers);
    },
    close: () => running.stop().then(platform.close),
  };
}

export type Warehouse = Awaited<ReturnType<typeof openWarehouse>>;

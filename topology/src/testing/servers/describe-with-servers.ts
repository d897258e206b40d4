import { readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { afterAll, beforeAll, describe, test } from '@jest/globals';
import { startServers, whyNoServers, type Addresses, type Servers } from './servers';

/** The first run downloads the servers. */
export const START_LIMIT_MS = 900_000;

/** Skips the suite with a notice where there is an obstacle. In CI, nothing may be skipped. */
export function describeUnless(obstacle: string | undefined, name: string, suite: () => void): void {
  if (!obstacle) return describe(name, suite);
  if (process.env.CI === 'true') return test(name, () => Promise.reject(new Error(`${obstacle}.`)));
  process.stderr.write(`\nSKIPPED "${name}": ${obstacle}.\n`);
  describe.skip(name, suite);
}

function addressesIn(file: string): Addresses {
  const variables = parseEnv(readFileSync(file, 'utf8')) as Record<string, string>;
  return {
    brokers: variables.ARTIFUSION_KAFKA_BROKERS!,
    registryUrl: variables.ARTIFUSION_SCHEMA_REGISTRY_URL!,
    mongodbUrl: variables.ARTIFUSION_MONGODB_URL!,
  };
}

/**
 * A suite on real servers, which it starts itself. To save that time, TEST_SERVICES may name the file that
 * `npm run services` writes. The product's own variables are never read, so no test can touch a real deployment.
 */
export function describeWithServers(name: string, suite: (addresses: () => Addresses) => void): void {
  const running = process.env.TEST_SERVICES;
  describeUnless(running ? undefined : whyNoServers(), name, () => {
    let servers: Servers | undefined;
    beforeAll(async () => {
      if (!running) servers = await startServers();
    }, START_LIMIT_MS);
    afterAll(() => servers?.stop());
    suite(() => servers?.addresses ?? addressesIn(running!));
  });
}

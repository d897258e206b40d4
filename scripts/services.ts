// Runs Kafka, a schema registry and MongoDB in the foreground until Ctrl+C. Their data goes with them.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '@artifusion/schemas/errors';
import { startServers } from '@artifusion/topology/testing/servers/servers';

const FILE = process.argv[2] ?? '.artifusion/services.env';

let stop = async (): Promise<void> => {};
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => {
    rmSync(FILE, { force: true });
    void stop().finally(() => process.exit(0));
  });
}

rmSync(FILE, { force: true });
console.error('Starting Kafka, the schema registry and MongoDB. The first start downloads them.');
const servers = await startServers().catch((error) => {
  console.error(messageOf(error));
  process.exit(1);
});
stop = servers.stop;

const { brokers, registryUrl, mongodbUrl } = servers.addresses;
const variables = `ARTIFUSION_KAFKA_BROKERS=${brokers}
ARTIFUSION_SCHEMA_REGISTRY_URL=${registryUrl}
ARTIFUSION_MONGODB_URL=${mongodbUrl}
`;
mkdirSync(dirname(FILE), { recursive: true, mode: 0o700 });
writeFileSync(FILE, variables);
console.error(`${variables}\nReady. In another shell: set -a; . ${FILE}; set +a`);
// Containers alone would not keep this process alive.
setInterval(() => {}, 60_000);

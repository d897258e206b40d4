import { randomBytes } from 'node:crypto';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { kafkaClassPath, mongodPath, registryJar, run } from './installation';
import { freePorts, listens, ServerProcess } from './server-process';
import type { Servers } from './servers';

/** Small heaps and a simple collector, for a machine that also runs everything else. */
const JVM = ['-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData'];

/** One node that is broker and controller. `extra` adds to its properties or replaces them. */
export async function kafkaProcess(
  folder: string,
  port: number,
  controllerPort: number,
  extra: Record<string, string> = {},
): Promise<ServerProcess> {
  const properties = {
    'process.roles': 'broker,controller',
    'node.id': 1,
    'controller.quorum.bootstrap.servers': `127.0.0.1:${controllerPort}`,
    'controller.listener.names': 'CONTROLLER',
    listeners: `PLAINTEXT://127.0.0.1:${port},CONTROLLER://127.0.0.1:${controllerPort}`,
    'log.dirs': join(folder, 'kafka'),
    'offsets.topic.replication.factor': 1,
    'offsets.topic.num.partitions': 1,
    'transaction.state.log.replication.factor': 1,
    'transaction.state.log.min.isr': 1,
    'transaction.state.log.num.partitions': 1,
    'group.initial.rebalance.delay.ms': 0,
    'auto.create.topics.enable': false,
    'log.cleaner.dedupe.buffer.size': 8 * 1024 * 1024,
    'log.index.size.max.bytes': 1024 * 1024,
    'num.io.threads': 2,
    'num.network.threads': 2,
    // After a kill, the broker may register again only once its old session has run out.
    'broker.session.timeout.ms': 6_000,
    'broker.heartbeat.interval.ms': 1_000,
    ...extra,
  };
  const file = join(folder, 'kafka.properties');
  const logFile = join(folder, 'kafka.log');
  await writeFile(
    file,
    Object.entries(properties).map(([key, value]) => `${key}=${value}\n`),
  );
  const java = [...JVM, '-Xmx512m', '-cp', await kafkaClassPath()];
  const clusterId = `A${randomBytes(16).toString('base64url').slice(1)}`;
  await run('java', [...java, 'kafka.tools.StorageTool', 'format', '--standalone', '-t', clusterId, '-c', file]);
  const isReady = async (): Promise<boolean> => {
    const log = await readFile(logFile, 'utf8');
    return log.lastIndexOf('Kafka Server started') > log.lastIndexOf('Starting controller') && listens(port);
  };
  return new ServerProcess({ command: 'java', args: [...java, 'kafka.Kafka', file], logFile, isReady });
}

async function registryProcess(folder: string, port: number, url: string): Promise<ServerProcess> {
  const options = [
    `-Dquarkus.http.port=${port}`,
    '-Dquarkus.http.host=127.0.0.1',
    '-Dquarkus.log.level=WARN',
    // Its probes would take a fixed port on all interfaces.
    '-Dquarkus.management.port=0',
    '-Dquarkus.management.host=127.0.0.1',
  ];
  return new ServerProcess({
    command: 'java',
    args: [...JVM, '-Xmx256m', ...options, '-jar', await registryJar()],
    logFile: join(folder, 'registry.log'),
    isReady: async () => (await fetch(`${url}/subjects`)).ok,
  });
}

export async function mongoProcess(folder: string, port: number, extra: string[] = []): Promise<ServerProcess> {
  const data = join(folder, 'mongodb');
  await mkdir(data);
  return new ServerProcess({
    command: await mongodPath(),
    args: [
      '--dbpath',
      data,
      '--port',
      String(port),
      '--bind_ip',
      '127.0.0.1',
      '--nounixsocket',
      '--quiet',
      '--wiredTigerCacheSizeGB',
      '0.5',
      ...extra,
    ],
    logFile: join(folder, 'mongodb.log'),
    isReady: () => listens(port),
  });
}

export interface NativeServers extends Servers {
  kafka: ServerProcess;
  registry: ServerProcess;
  mongodb: ServerProcess;
}

/** Kafka, Apicurio Registry and MongoDB as child processes, on free loopback ports, with data that `stop` removes. */
export async function startNativeServers(): Promise<NativeServers> {
  const folder = await mkdtemp(join(tmpdir(), 'artifusion-servers-'));
  const [kafkaPort, controllerPort, registryPort, mongoPort] = (await freePorts(4)) as [number, number, number, number];
  const registryUrl = `http://127.0.0.1:${registryPort}/apis/ccompat/v7`;
  const [kafka, registry, mongodb] = await Promise.all([
    kafkaProcess(folder, kafkaPort, controllerPort),
    registryProcess(folder, registryPort, registryUrl),
    mongoProcess(folder, mongoPort),
  ]);
  const stop = async (): Promise<void> => {
    await Promise.all([kafka.stop(), registry.stop(), mongodb.stop()]);
    await rm(folder, { recursive: true, force: true });
  };
  await Promise.all([kafka.start(), registry.start(), mongodb.start()]).catch(async (error) => {
    await stop();
    throw error;
  });
  const addresses = { brokers: `127.0.0.1:${kafkaPort}`, registryUrl, mongodbUrl: `mongodb://127.0.0.1:${mongoPort}` };
  return { addresses, kafka, registry, mongodb, stop };
}

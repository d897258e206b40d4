// One `serve` on Kafka beside one in embedded mode: throughput, latency and idle load. Linux only, for /proc.
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { deploymentUnderTest, type DeploymentUnderTest } from '@artifusion/cli/testing/deployment-under-test';
import { ingest, watchResults, type SentFile } from '@artifusion/cli/testing/outsider';
import { withDocument } from '@artifusion/libs/pdf/document';
import { RESULTS } from '@artifusion/topology/results';
import { eventually } from '@artifusion/topology/testing/eventually';
import { startNativeServers } from '@artifusion/topology/testing/servers/native';
import type { ServerProcess } from '@artifusion/topology/testing/servers/server-process';
import { printTable } from '../cli';
import { memoryOf } from '../speed/memory';
import { textSheets } from './sheets';

const { values: flags } = parseArgs({ options: { documents: { type: 'string', default: '2000' } } });
const DOCUMENTS = Number(flags.documents);
/** Enough for the compilers of Node and Java to have done their work. */
const WARM_UP = 300;
const FEW = 10;
const LATENCY_SAMPLES = 60;
const PAUSE_MS = 300;
/** After work, V8 compacts each thread's heap a few times to give memory back. That is shown apart from idling. */
const SETTLING_MS = 40_000;
const IDLE_MS = 20_000;
const MS_PER_TICK = 10;

function cpuMsOf({ pid }: ServerProcess): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]!.split(' ');
  return (Number(fields[11]) + Number(fields[12])) * MS_PER_TICK;
}

/** Per cent of a core over the time to come. */
async function loadOf(server: ServerProcess, milliseconds: number): Promise<number> {
  const before = cpuMsOf(server);
  await sleep(milliseconds);
  return (100 * (cpuMsOf(server) - before)) / milliseconds;
}

/** Seconds from the first file sent to the last result. Counting in the store disturbs least. */
async function secondsFor({ platform }: DeploymentUnderTest, files: SentFile[]): Promise<number> {
  const goal = (await platform.store.count(RESULTS)) + files.length;
  const started = performance.now();
  for (let from = 0; from < files.length; from += 500) await ingest(platform, files.slice(from, from + 500));
  while ((await platform.store.count(RESULTS)) < goal) await sleep(Math.min(200, files.length / 10));
  return (performance.now() - started) / 1000;
}

/** From a file's publication to its result's arrival at a consumer outside, one file at a time. Sorted. */
async function latenciesOf({ platform }: DeploymentUnderTest, files: SentFile[]): Promise<number[]> {
  const { answered, caughtUp, stop } = await watchResults(platform);
  await caughtUp();
  const latencies: number[] = [];
  for (const file of files) {
    await sleep(PAUSE_MS);
    const started = performance.now();
    await ingest(platform, [file]);
    while (!answered.has(file.name)) await sleep(20);
    latencies.push(answered.get(file.name)! - started);
  }
  await stop();
  return latencies.sort((a, b) => a - b);
}

async function twoPageSheets(): Promise<SentFile[]> {
  const found: SentFile[] = [];
  for (let seed = 100; found.length < LATENCY_SAMPLES; seed++) {
    for (const sheet of await textSheets(seed, 50)) {
      if ((await withDocument(Buffer.from(sheet.bytes), ({ pageCount }) => pageCount)) === 2) found.push(sheet);
    }
  }
  return found.slice(0, LATENCY_SAMPLES);
}

const [warmUp, few, load, twoPages] = [
  await textSheets(1, WARM_UP),
  await textSheets(3, FEW),
  await textSheets(2, DOCUMENTS),
  await twoPageSheets(),
];

async function measure(
  deployment: DeploymentUnderTest,
  servers: Record<string, ServerProcess> = {},
): Promise<Record<string, number>> {
  try {
    const serve = await deployment.serve();
    await secondsFor(deployment, warmUp);
    const processes = Object.entries({ serve, ...servers });
    const before = processes.map(([, each]) => cpuMsOf(each));
    const perSecond = DOCUMENTS / (await secondsFor(deployment, load));
    const costs = processes.map(([name, each], at) => [
      `CPU ms per document, ${name}`,
      (cpuMsOf(each) - before[at]!) / DOCUMENTS,
    ]);
    await eventually(deployment.drained);
    const latencies = await latenciesOf(deployment, twoPages);
    const fewSeconds = await secondsFor(deployment, few);
    await eventually(deployment.drained);
    const [settling, idle] = [await loadOf(serve, SETTLING_MS), await loadOf(serve, IDLE_MS)];
    return {
      'documents per second': perSecond,
      [`${FEW} documents at once, ms`]: 1000 * fewSeconds,
      'latency p50, ms': latencies[Math.ceil(0.5 * latencies.length) - 1]!,
      'latency p95, ms': latencies[Math.ceil(0.95 * latencies.length) - 1]!,
      [`the ${SETTLING_MS / 1000} s after work, % of a core`]: settling,
      'idle, % of a core': idle,
      'peak memory of serve, MB': memoryOf(serve.pid!, 'VmHWM') / 2 ** 20,
      ...Object.fromEntries(costs),
    };
  } finally {
    await deployment.close();
  }
}

const embedded = await measure(await deploymentUnderTest());
const { addresses, stop, ...servers } = await startNativeServers();
const kafka = await deploymentUnderTest(addresses)
  .then((deployment) => measure(deployment, servers))
  .finally(stop);

printTable(
  `${DOCUMENTS} generated sheets. The servers share the machine's ${availableParallelism()} cores with Artifusion.`,
  ['', 'embedded', 'Kafka'],
  Object.entries(kafka).map(([name, value]) => [name, embedded[name]?.toFixed(1) ?? '', value.toFixed(1)]),
);
const ratio = kafka['documents per second']! / embedded['documents per second']!;
const targets = {
  [`Kafka has at least half the embedded throughput (${ratio.toFixed(2)})`]: ratio >= 0.5,
  'p95 on Kafka is under 500 ms': kafka['latency p95, ms']! < 500,
  'idle on Kafka is under 5 % of a core': kafka['idle, % of a core']! < 5,
};
for (const [target, met] of Object.entries(targets)) console.log(`${met ? 'met   ' : 'MISSED'} ${target}`);
process.exit(Object.values(targets).every(Boolean) ? 0 : 1);

// Sends generated sheets through three processes on Kafka while it kills them and the servers, and compares what comes
// out with an undisturbed embedded run. Exits with 1 on any difference.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { deploymentUnderTest, type DeploymentUnderTest } from '@artifusion/cli/testing/deployment-under-test';
import { ingest, watchResults, type SentFile } from '@artifusion/cli/testing/outsider';
import { QUEUE } from '@artifusion/review/queue';
import { uniformOf } from '@artifusion/schemas/hash';
import type { Result } from '@artifusion/schemas/types.generated';
import { DEAD_LETTERS } from '@artifusion/topology/runtime/dead-letters';
import { eventually } from '@artifusion/topology/testing/eventually';
import { startNativeServers, type NativeServers } from '@artifusion/topology/testing/servers/native';
import type { ServerProcess } from '@artifusion/topology/testing/servers/server-process';
import { WAREHOUSE } from '@artifusion/warehouse/warehouse';
import { textSheets } from '../kafka/sheets';
import { check, type Outcome } from './check';

const { values: flags } = parseArgs({
  options: { short: { type: 'boolean' }, seed: { type: 'string', default: '1' } },
});
const [DOCUMENTS, KILLS] = flags.short ? [200, 3] : [2_000, 21];
const OUTAGE_MS = flags.short ? 2_000 : 8_000;
/** Several times the longest recovery. A run that stands still for so long has lost something. */
const PATIENCE_MS = 180_000;
const SETTINGS = { ARTIFUSION_WORKERS: '1', ARTIFUSION_DOCUMENT_DEADLINE_SECONDS: '3600' };

const WORKERS = 'intake,converters,ocr,decomposers,detectors,extractors,bridges';
/** Every part runs in two of the three, so each kill also hands work to a survivor. */
const PROCESSES = {
  'workers and coordinator': `${WORKERS},coordinator,review,audits,document-manager`,
  'workers and router': `${WORKERS},router,warehouse`,
  'router and coordinator': 'router,coordinator,review,warehouse,audits,document-manager',
};

type Watcher = Awaited<ReturnType<typeof watchResults>>;

const say = (text: string): void => console.error(`${(performance.now() / 1000).toFixed(0).padStart(4)} s  ${text}`);

async function untilAnswered({ answered }: Watcher, count: number): Promise<boolean> {
  for (let [size, since] = [answered.size, Date.now()]; answered.size < count; await sleep(5)) {
    if (answered.size > size) [size, since] = [answered.size, Date.now()];
    if (Date.now() - since > PATIENCE_MS) return false;
  }
  return true;
}

async function undisturbed(files: SentFile[]): Promise<Result[]> {
  const deployment = await deploymentUnderTest(undefined, SETTINGS);
  try {
    await deployment.serve();
    const watcher = await watchResults(deployment.platform);
    await ingest(deployment.platform, files);
    if (!(await untilAnswered(watcher, files.length))) throw new Error('The undisturbed run did not finish.');
    await watcher.caughtUp().then(watcher.stop);
    const latest = watcher.seen.filter(({ topic }) => topic === 'results.latest');
    return [...new Map(latest.map(({ result }) => [result.documentId, result])).values()];
  } finally {
    await deployment.close();
  }
}

/** Waits until no consumer has anything left, so that a late and different result would be seen too. */
async function outcomeOf({ platform: { store }, drained }: DeploymentUnderTest, watcher: Watcher): Promise<Outcome> {
  await eventually(drained, PATIENCE_MS);
  await watcher.caughtUp();
  return {
    seen: watcher.seen,
    warehouse: (await store.scan(WAREHOUSE)).map(({ value }) => value.result),
    queued: (await store.scan(QUEUE, { index: 'waiting' })).map(({ key }) => key.split('/')[1]!),
    deadLetters: await store.count(DEAD_LETTERS),
  };
}

async function disturbed(deployment: DeploymentUnderTest, servers: NativeServers, files: SentFile[]): Promise<Outcome> {
  const products = await Promise.all(
    Object.entries(PROCESSES).map(async ([name, only]): Promise<[string, ServerProcess]> => [
      name,
      await deployment.serve('--only', only),
    ]),
  );
  const victims = Array.from({ length: KILLS }, (_, turn) => products[turn % products.length]!);
  victims.splice(Math.round((2 * KILLS) / 3), 0, ['MongoDB', servers.mongodb]);
  victims.splice(Math.round(KILLS / 3), 0, ['the broker', servers.kafka]);

  const watcher = await watchResults(deployment.platform);
  const share = Math.ceil(files.length / victims.length);
  const starts: Promise<unknown>[] = [];
  for (const [turn, [name, victim]] of victims.entries()) {
    // Each blow lands while its share of the documents is on its way, at another point each time.
    const batch = files.slice(turn * share, (turn + 1) * share);
    // What is lost will not come back, and the check names it.
    if (!(await untilAnswered(watcher, turn * share))) break;
    await ingest(deployment.platform, batch);
    await untilAnswered(watcher, turn * share + Math.floor(0.5 * batch.length * uniformOf(`${flags.seed}/${turn}`)));
    say(`SIGKILL to ${name}, with ${turn * share + batch.length - watcher.answered.size} documents on their way`);
    await victim.stop('SIGKILL');
    if (victim === servers.kafka || victim === servers.mongodb) await sleep(OUTAGE_MS);
    starts.push(victim.start());
  }
  await Promise.all(starts);
  await untilAnswered(watcher, files.length);
  const dead = products.find(([, product]) => !product.running);
  if (dead) throw new Error(`The process with ${dead[0]} ended by itself.`);
  return outcomeOf(deployment, watcher).finally(watcher.stop);
}

const files = await textSheets(Number(flags.seed), DOCUMENTS);
// Some are cut off, so that rejections take the same beating.
for (const file of files.filter((_, index) => index % 50 === 7))
  file.bytes = file.bytes.subarray(0, file.bytes.length >> 2);
const servers = await startNativeServers();
const deployment = await deploymentUnderTest(servers.addresses, SETTINGS);
let problems = ['the run did not end'];
try {
  // The disturbed run spends most of its time waiting for sessions to run out, so both run at once.
  const [expected, outcome] = await Promise.all([undisturbed(files), disturbed(deployment, servers, files)]);
  const victim = expected[0]!.documentId;
  const withLoss = { ...outcome, seen: outcome.seen.filter(({ result }) => result.documentId !== victim) };
  problems = check(expected, outcome);
  if (expected.length !== DOCUMENTS) problems.push(`the undisturbed run gave ${expected.length} results`);
  if (!check(expected, withLoss).some((problem) => problem.includes('lost')))
    problems.push('a planted loss was not caught');
  const repeats = outcome.seen.filter(({ topic }) => topic === 'results.latest').length - expected.length;
  console.log(
    `${DOCUMENTS} generated documents, ${KILLS} processes killed, the broker and MongoDB killed and restarted.`,
  );
  console.log(
    problems.slice(0, 30).join('\n') ||
      `None lost, none changed, ${repeats} results repeated. A planted loss was caught.`,
  );
} finally {
  if (problems.length) console.log(`${problems.length} problems. The logs are in ${deployment.folder}.`);
  await deployment.close({ keepFolder: problems.length > 0 });
  await servers.stop();
}
process.exit(problems.length ? 1 : 0);

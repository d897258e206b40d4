import { setTimeout as sleep } from 'node:timers/promises';
import { deploymentUnderTest } from '@artifusion/cli/testing/deployment-under-test';
import { ingest, watchResults } from '@artifusion/cli/testing/outsider';
import type { KafkaBus } from '@artifusion/topology/bus/kafka/kafka-bus';
import { STAGES } from '@artifusion/topology/stage/audience';
import { eventually } from '@artifusion/topology/testing/eventually';
import { startNativeServers } from '@artifusion/topology/testing/servers/native';
import { printTable } from '../cli';
import { textSheets } from '../kafka/sheets';
import { inSeconds, joinedSheets, median } from './inputs';

const PAGES = 90;
const PAUSE_MS = 2_000;
/** Enough for the scan to take a quarter of an hour. */
const SHEETS = 450;

/** Text sheets, one at a time, while a scan of minutes is read on Kafka. Throws where a stage's group is unsettled. */
export async function longScan(): Promise<void> {
  const [scan, sheets] = [await joinedSheets(PAGES, 7020, 1), await textSheets(7021, SHEETS)];
  const servers = await startNativeServers();
  const { platform, env, serve, close } = await deploymentUnderTest(servers.addresses);
  const groups = STAGES.map((stage) => env.ARTIFUSION_TOPIC_PREFIX + stage);
  const membership = async (): Promise<string> => {
    const described = await (platform.bus as KafkaBus).admin.describeGroups(groups);
    return JSON.stringify(
      described.groups.map(({ state, members }) => [state, members.map(({ memberId }) => memberId)]),
    );
  };
  await serve();
  const { answered, seen, stop } = await watchResults(platform);
  try {
    const [before, started] = [await membership(), performance.now()];
    await ingest(platform, [{ name: 'scan', bytes: scan }]);
    const seconds: number[] = [];
    for (const sheet of sheets) {
      await sleep(PAUSE_MS);
      if (answered.has('scan')) break;
      const sent = performance.now();
      await ingest(platform, [sheet]);
      await eventually(() => answered.has(sheet.name) || Promise.reject(new Error('A text sheet was held up')));
      seconds.push((answered.get(sheet.name)! - sent) / 1000);
      if ((await membership()) !== before) throw new Error('A group rebalanced');
    }
    const result = seen.find(({ result }) => result.correlationId === 'scan')?.result;
    if (result?.status !== 'review') throw new Error(`The scan was not read: ${result?.reasons.join()}`);
    printTable(
      `A scan of ${PAGES} generated pages on Kafka, with no rebalance`,
      ['the scan', 'text sheets meanwhile', 'their median', 'the slowest'],
      [
        [
          inSeconds((answered.get('scan')! - started) / 1000),
          seconds.length,
          inSeconds(median(seconds)),
          inSeconds(Math.max(...seconds)),
        ],
      ],
    );
  } finally {
    await stop().finally(close).finally(servers.stop);
  }
}

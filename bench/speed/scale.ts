import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { startNativeServers } from '@artifusion/topology/testing/servers/native';
import { environmentOf, freshDeployment } from '@artifusion/topology/testing/servers/servers';
import { ARTIFUSION, artifusion, printTable } from '../cli';
import { freshData, generated, inSeconds } from './inputs';
import { megabytes, memoryOf } from './memory';
import { goldIntoService } from './served-gold';

const YEAR_OF_SHEETS = 25_000;
const THOUSAND = 1_000;

/** Embedded, or on the servers that the variables name. */
export async function year(servers?: Record<string, string>): Promise<void> {
  const data = freshData();
  const sheets = join(generated(YEAR_OF_SHEETS, 7005), 'docs');
  const child = spawn(process.execPath, [ARTIFUSION, 'extract', sheets, '--json', ...data], {
    stdio: ['ignore', 'pipe', 'ignore'],
    env: { ...process.env, ...servers },
  });
  const exited = once(child, 'exit');
  const marks = [{ at: performance.now(), memory: 0, peak: 0 }];
  let count = 0;
  for await (const line of createInterface(child.stdout)) {
    if (!line.includes('"status":"review"')) throw new Error(`Unexpected result: ${line.slice(0, 300)}`);
    if (++count % THOUSAND === 0)
      marks.push({ at: performance.now(), memory: memoryOf(child.pid!, 'VmRSS'), peak: memoryOf(child.pid!, 'VmHWM') });
  }
  await exited;
  if (count !== YEAR_OF_SHEETS) throw new Error(`Only ${count} results came`);
  const disk = !servers ? `, ${megabytes(statSync(join(data[1]!, 'artifusion.db')).size)} on disk` : '';
  const whole = `${inSeconds((marks.at(-1)!.at - marks[0]!.at) / 1000)}, peak ${megabytes(Math.max(...marks.map(({ peak }) => peak || 0)))}${disk}`;
  printTable(
    `${YEAR_OF_SHEETS} generated sheets in one \`extract\`, ${servers ? 'on Kafka' : 'embedded'}: ${whole}`,
    ['thousand', 'time', 'memory'],
    [1, 2, 5, 10, 15, 20, 25].map((at) => [
      at,
      inSeconds((marks[at]!.at - marks[at - 1]!.at) / 1000),
      megabytes(marks[at]!.memory),
    ]),
  );
}

export async function yearOnKafka(): Promise<void> {
  const { addresses, stop } = await startNativeServers();
  await year(environmentOf(freshDeployment(addresses, 6))).finally(stop);
}

export async function muchGold(): Promise<void> {
  const rows = [];
  for (const count of [10, 1_300, 13_000]) {
    const data = freshData();
    const labels = join(generated(count, 7006), 'labels.jsonl');
    const commands = [['gold', 'add', labels], ['evaluate']].map(
      (command) => artifusion([...command, ...data]).seconds,
    );
    const { seconds, longestWait } = await goldIntoService(data[1]!);
    rows.push([count, ...[...commands, seconds, longestWait].map(inSeconds)]);
  }
  printTable(
    'Gold of generated sheets, by size',
    ['documents', '`gold add`', '`evaluate`', 'one more in `serve`', 'longest wait of a request meanwhile'],
    rows,
  );
}

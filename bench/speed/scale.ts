import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PDFDocument } from '@cantoo/pdf-lib';
import { ARTIFUSION, artifusion, printTable, scratchFolder } from '../cli';
import { freshData, generated, inSeconds } from './inputs';
import { megabytes, memoryOf } from './memory';

const YEAR_OF_SHEETS = 25_000;
const THOUSAND = 1_000;

/** Runs embedded, or on Kafka where the three server variables are set. */
export async function year(): Promise<void> {
  const data = freshData();
  const sheets = join(generated(YEAR_OF_SHEETS, 7005), 'docs');
  const child = spawn(process.execPath, [ARTIFUSION, 'extract', sheets, '--json', ...data], {
    stdio: ['ignore', 'pipe', 'ignore'],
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
  const isEmbedded = !process.env.ARTIFUSION_KAFKA_BROKERS;
  const disk = isEmbedded ? `, ${megabytes(statSync(join(data[1]!, 'artifusion.db')).size)} on disk` : '';
  const whole = `${inSeconds((marks.at(-1)!.at - marks[0]!.at) / 1000)}, peak ${megabytes(Math.max(...marks.map(({ peak }) => peak || 0)))}${disk}`;
  printTable(
    `${YEAR_OF_SHEETS} generated sheets in one \`extract\`, ${isEmbedded ? 'embedded' : 'on Kafka'}: ${whole}`,
    ['thousand', 'time', 'memory'],
    [1, 2, 5, 10, 15, 20, 25].map((at) => [
      at,
      inSeconds((marks[at]!.at - marks[at - 1]!.at) / 1000),
      megabytes(marks[at]!.memory),
    ]),
  );
}

export async function muchGold(): Promise<void> {
  const rows = [10, 1_300, 13_000].map((count) => {
    const data = freshData();
    const labels = join(generated(count, 7006), 'labels.jsonl');
    return [
      count,
      ...[['gold', 'add', labels], ['evaluate']].map((command) => inSeconds(artifusion([...command, ...data]).seconds)),
    ];
  });
  printTable('Gold of generated sheets, by size', ['documents', '`gold add`', '`evaluate`'], rows);
}

export async function pages(): Promise<void> {
  const sheets = join(generated(500, 7007), 'docs');
  const files = readdirSync(sheets);
  const rows = [];
  for (const count of [1, 50, 500]) {
    const joined = await PDFDocument.create();
    for (const name of files.slice(0, count)) {
      joined.addPage((await joined.copyPages(await PDFDocument.load(readFileSync(join(sheets, name))), [0]))[0]);
    }
    const file = join(scratchFolder(), 'joined.pdf');
    writeFileSync(file, await joined.save());
    rows.push([count, inSeconds(artifusion(['extract', file, '--json', ...freshData()]).seconds)]);
  }
  printTable('One document of generated pages, cold', ['pages', '`extract`'], rows);
}

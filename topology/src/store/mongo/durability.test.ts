import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MongoClient } from 'mongodb';
import { eventually } from '../../testing/eventually';
import { describeUnless, START_LIMIT_MS } from '../../testing/servers/describe-with-servers';
import { missingTools } from '../../testing/servers/installation';
import { mongoProcess } from '../../testing/servers/native';
import { freePorts } from '../../testing/servers/server-process';
import { defineCollection } from '../store';
import { openMongoStore } from './open-mongo-store';

const NUMBERS = defineCollection<number>('numbers');
const missing = missingTools();

describeUnless(missing && `Killing MongoDB needs ${missing}`, 'a write that MongoDB acknowledged', () => {
  // A write that is acknowledged too early is lost in about three kills of four.
  test.each([
    ['a single server', 4, []],
    ['a replica set', 1, ['--replSet', 'set']],
  ])(
    'outlives a kill of %s',
    async (_, kills, flags) => {
      const folder = mkdtempSync(join(tmpdir(), 'artifusion-'));
      const [port] = await freePorts(1);
      const url = `mongodb://127.0.0.1:${port}/?directConnection=true`;
      const server = await (await mongoProcess(folder, port, flags)).start();
      let store;
      try {
        if (flags.length) {
          const admin = new MongoClient(url);
          await admin
            .db('admin')
            .command({ replSetInitiate: {} })
            .finally(() => admin.close());
        }
        let written = 0;
        for (let round = 0; ; round++) {
          await eventually(async () => (store = await openMongoStore(url)), 30_000);
          expect(await store.count(NUMBERS)).toBe(written);
          if (round === kills) break;
          for (const end = written + 100; written < end; written++) await store.put(NUMBERS, `${written}`, written);
          await server.stop('SIGKILL');
          await Promise.all([store.close(), server.start()]);
        }
      } finally {
        await store?.close();
        await server.stop();
        rmSync(folder, { recursive: true, force: true });
      }
    },
    START_LIMIT_MS,
  );
});

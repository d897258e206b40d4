import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createToken } from '@artifusion/cli/http/access/tokens';
import { deploymentUnderTest } from '@artifusion/cli/testing/deployment-under-test';
import { TABLE_HEADS } from '@artifusion/producers/routing/tables';
import type { Result } from '@artifusion/schemas/types.generated';
import { openEmbeddedPlatform } from '@artifusion/topology/runtime/embedded-platform';
import { readJsonLines } from '../data';
import { generated, median } from './inputs';

const DOCUMENTS = 3;
const PROBE_PAUSE_MS = 10;

/**
 * Adds gold documents one by one to a `serve` on this data folder, as reviews do. Gives the median seconds from the labels
 * to the new table, and the longest that a request had to wait meanwhile.
 */
export async function goldIntoService(dataDir: string): Promise<{ seconds: number; longestWait: number }> {
  const { serve, close } = await deploymentUnderTest(undefined, { ARTIFUSION_DATA_DIR: dataDir });
  const platform = await openEmbeddedPlatform({ dataDir });
  try {
    const authorization = `Bearer ${await createToken(platform, 'bench', 'admin')}`;
    const service = await serve();
    const { url } = service;
    const post = async (path: string, type: string, body: BodyInit): Promise<Response> => {
      const headers = { authorization, 'content-type': type };
      const response = await fetch(`${url}/api/${path}`, { method: 'POST', headers, body });
      if (!response.ok) throw new Error(await response.text());
      return response;
    };
    const tableVersion = async (): Promise<number> => (await platform.store.get(TABLE_HEADS, 'energy'))!.value.version;
    const folder = generated(DOCUMENTS, 7007);
    const [times, waits]: [number[], number[]] = [[], []];
    for (const { file, fields } of readJsonLines<{ file: string; fields: object }>(join(folder, 'labels.jsonl'))) {
      const submitted = await post('documents?wait=100', 'application/pdf', readFileSync(join(folder, file)));
      const { documentId } = (await submitted.json()) as Result;
      const [before, started] = [await tableVersion(), performance.now()];
      await post(`gold/${documentId}`, 'application/json', JSON.stringify({ file, fields }));
      while ((await tableVersion()) === before) {
        const asked = performance.now();
        await (await fetch(`${url}/healthz`)).text();
        waits.push((performance.now() - asked) / 1000);
        await sleep(PROBE_PAUSE_MS);
      }
      times.push((performance.now() - started) / 1000);
    }
    // A killed service would leave its lease for the next command to wait out.
    await service.stop('SIGTERM');
    return { seconds: median(times), longestWait: Math.max(...waits) };
  } finally {
    await Promise.all([close(), platform.close()]);
  }
}

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { topicsOf } from '@artifusion/topology/runtime/consumer';
import { openDistributedPlatform } from '@artifusion/topology/runtime/distributed-platform';
import { openEmbeddedPlatform } from '@artifusion/topology/runtime/embedded-platform';
import { freePorts, ServerProcess } from '@artifusion/topology/testing/servers/server-process';
import { environmentOf, freshDeployment, type Addresses } from '@artifusion/topology/testing/servers/servers';
import { loadSettings } from '../settings';
import { DIST } from '../shipped';
import { wireConsumers } from '../wiring';
import { Workers } from '../workers';

export const PROGRAM = fileURLToPath(new URL('artifusion.js', DIST));

/** A new deployment of the built product, on these servers or else embedded, and a connection to it from outside. */
export async function deploymentUnderTest(servers?: Addresses, settings: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'artifusion-'));
  const dataDir = join(folder, 'data');
  const distributed = servers && freshDeployment(servers, Number(settings.ARTIFUSION_KAFKA_PARTITIONS ?? 6));
  const platform = await (distributed ? openDistributedPlatform(distributed) : openEmbeddedPlatform({ dataDir }));
  // This shell's own settings may point at a real deployment.
  const blanked = Object.keys(process.env).flatMap((name) => (name.startsWith('ARTIFUSION_') ? [[name, '']] : []));
  const env: Record<string, string> = {
    ...process.env,
    ...Object.fromEntries(blanked),
    ARTIFUSION_CONFIG: '/dev/null',
    ARTIFUSION_DATA_DIR: dataDir,
    ...(distributed && environmentOf(distributed)),
    ...settings,
  };
  const processes: ServerProcess[] = [];

  /** `artifusion serve` on a free port, once it is ready. */
  async function serve(...args: string[]) {
    const [port] = await freePorts(1);
    const url = `http://127.0.0.1:${port}`;
    const logFile = join(folder, `serve-${port}.log`);
    const isReady = async () => (await fetch(`${url}/readyz`)).ok;
    const child = new ServerProcess({
      command: process.execPath,
      args: [PROGRAM, 'serve', '--port', `${port}`, ...args],
      env,
      logFile,
      isReady,
    });
    processes.push(child);
    return Object.assign(await child.start(), { url, logFile });
  }

  /** Throws while any of the product's consumers has messages left. */
  async function drained() {
    const settings = loadSettings({}, env);
    const parts = wireConsumers(platform, { settings, workers: new Workers(settings), defaultDomain: settings.domain });
    for (const consumer of Object.values(parts).flat()) {
      if (await platform.bus.lag(consumer.name, topicsOf(consumer)))
        throw new Error(`${consumer.name} has messages left.`);
    }
  }

  async function close({ keepFolder = false } = {}) {
    await Promise.all([...processes.map((each) => each.stop()), platform.close()]);
    if (!keepFolder) rmSync(folder, { recursive: true, force: true });
  }

  return { folder, env, platform, serve, drained, close };
}

export type DeploymentUnderTest = Awaited<ReturnType<typeof deploymentUnderTest>>;

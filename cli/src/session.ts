import { setMaxListeners } from 'node:events';
import { generatePipelines } from '@artifusion/libs/pipelines/generate';
import { registerBuiltIns } from '@artifusion/producers/components/register';
import { awaitTable, type Waiting } from '@artifusion/producers/routing/await-table';
import type { Domain } from '@artifusion/schemas/domain/domain';
import { activeComponents } from '@artifusion/topology/components';
import { saveDomain } from '@artifusion/topology/domains';
import type { Consumer } from '@artifusion/topology/runtime/consumer';
import type { Platform } from '@artifusion/topology/runtime/platform';
import {
  liveConsumers,
  runConsumers,
  untilDrained,
  type RunningConsumers,
} from '@artifusion/topology/runtime/run-consumers';
import { chosenDomain, type ChosenDomain } from './chosen-domain';
import { openPlatform } from './platform';
import { loadSettings, type Flags, type Settings } from './settings';
import { shipped } from './shipped';
import { ProgressBar } from './terminal/progress-bar';
import { wireConsumers } from './wiring';
import { Workers } from './workers';

/** What a command that only reads or publishes needs. */
export interface Connection {
  settings: Settings;
  platform: Platform;
  domain: Domain;
}

/** A connection with the consumers at work. */
export interface Session extends Connection {
  /** Aborts on an outage, which a command does not wait out. */
  signal: AbortSignal;
  /** Waits, with a progress bar, until the domain's routing table reflects its gold (`inputs`) or only its `setup`. */
  tableReady(until: Waiting['until']): Promise<void>;
}

async function connected<Value>(
  settings: Settings,
  work: (connection: Connection, chosen: ChosenDomain) => Promise<Value>,
): Promise<Value> {
  const platform = await openPlatform(settings);
  try {
    const chosen = await chosenDomain(platform.store, settings.domain);
    return await work({ settings, platform, domain: chosen.domain }, chosen);
  } finally {
    await platform.close();
  }
}

/** Opens the store and the bus for the length of a command, and runs no consumer. */
export const withConnection = <Value>(flags: Flags, work: (connection: Connection) => Promise<Value>): Promise<Value> =>
  connected(loadSettings(flags), work);

/** Registers the built-in components and then the domain, so that its first table knows them all. Needs a registry. */
export async function setUp(
  platform: Platform,
  { domain, isShipped }: ChosenDomain,
  signal?: AbortSignal,
): Promise<void> {
  await registerBuiltIns(platform, shipped().components, signal);
  // Throws where there would be too many, before the definition can replace one that works.
  if (!isShipped) generatePipelines(domain, await activeComponents(platform.store));
  if (!(await saveDomain(platform.store, domain, isShipped))) return;
  const { name, version } = domain;
  await platform.publish([{ topic: 'domains.updates', key: name, event: { domain: name, version } }]);
}

/** On Kafka a command joins no group that a deployment serves, since each join and leave would stall that group. */
async function unserved({ settings, platform }: Connection, consumers: Consumer[]): Promise<Consumer[]> {
  const live = settings.kafkaBrokers ? await liveConsumers(platform.store) : [];
  // What upstream systems drop is the service's to take in, under its default domain and not this command's.
  return consumers.filter(({ name }) => name !== 'intake' && !live.includes(name));
}

/** A command is the service, run until its work is done and what that set in motion has drained. */
export async function withSession<Value>(
  flags: Flags,
  work: (session: Session) => Promise<Value>,
  workers?: Workers,
): Promise<Value> {
  const settings = loadSettings(flags);
  const threads = workers ?? new Workers(settings);
  return connected(settings, async (connection, chosen) => {
    const { platform, domain } = connection;
    const outage = new AbortController();
    const { signal } = outage;
    setMaxListeners(0, signal);
    const parts = wireConsumers(platform, {
      settings,
      workers: threads,
      defaultDomain: domain.name,
      domains: [domain.name],
    });
    const consumers = await unserved(connection, Object.values(parts).flat());
    const tableReady = async (until: Waiting['until']): Promise<void> => {
      const bar = new ProgressBar();
      await awaitTable(platform.store, domain.name, {
        until,
        signal,
        onProgress: (progress) => bar.show(progress),
      }).finally(() => bar.clear());
    };
    const halted = new Promise<never>((_, reject) =>
      signal.addEventListener('abort', () => reject(signal.reason as Error)),
    );
    halted.catch(() => {});

    let running: RunningConsumers | undefined;
    try {
      running = await runConsumers(platform, consumers, { onOutage: (error) => outage.abort(error) });
      await setUp(platform, chosen, signal);
      const value = await work({ ...connection, signal, tableReady });
      // The warehouse and the review queue are to hold every result that the command has shown.
      const keepers = consumers.filter((consumer) => consumer.on['results.latest'] ?? consumer.on['review.requested']);
      await Promise.race([untilDrained(platform, keepers), halted]);
      return value;
    } catch (error) {
      throw signal.aborted ? signal.reason : error;
    } finally {
      await Promise.all([running?.stop(), threads.close()]);
    }
  }).finally(() => threads.close());
}

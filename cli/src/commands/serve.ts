import { once } from 'node:events';
import { messageOf } from '@artifusion/schemas/errors';
import { systemClock } from '@artifusion/topology/runtime/clock';
import { topicsOf } from '@artifusion/topology/runtime/consumer';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { retry } from '@artifusion/topology/runtime/retry';
import { runConsumers, type RunningConsumers } from '@artifusion/topology/runtime/run-consumers';
import type { Logger } from 'pino';
import { chosenDomain } from '../chosen-domain';
import { deploymentOf } from '../deployment';
import { startHttp, type HttpService } from '../http/start-http';
import { createLog, openPlatform } from '../platform';
import { probesOf } from '../serve/probes';
import { createPrometheus, type Prometheus } from '../serve/prometheus';
import { selectConsumers } from '../serve/select-consumers';
import { shutdownSignal } from '../serve/shutdown';
import { setUp } from '../session';
import { loadSettings, type Flags, type Settings } from '../settings';
import { wireConsumers } from '../wiring';
import { Workers } from '../workers';

export type ServeFlags = Flags & { only?: string; watch?: string };

interface Service {
  flags: ServeFlags;
  settings: Settings;
  prometheus: Prometheus;
  signal: AbortSignal;
  /** Waits out servers that are away, as they are while a deployment starts all at once. */
  patiently<Result>(work: () => Promise<Result>): Promise<Result>;
}

async function provisionServers(settings: Settings, log: Logger): Promise<void> {
  const deployment = deploymentOf(settings);
  if (!deployment) return;
  const { provision } = await import('@artifusion/topology/runtime/distributed-platform');
  for (const warning of (await provision(deployment, { log })).warnings) log.warn(warning);
}

async function run(platform: Platform, { flags, settings, prometheus, signal, patiently }: Service): Promise<void> {
  const chosen = await patiently(() => chosenDomain(platform.store, settings.domain));
  const defaultDomain = chosen.domain.name;
  const workers = new Workers(settings);
  const parts = wireConsumers(platform, { settings, workers, defaultDomain });
  const consumers = selectConsumers(parts, flags.only);
  const runs = (name: string): boolean => consumers.some((consumer) => consumer.name === name);
  const running: RunningConsumers[] = [];
  let http: HttpService | undefined;
  let started = false;
  const state = { working: () => started && !signal.aborted, paused: () => running.some((each) => each.outage()) };
  const listen = (): Promise<HttpService> => {
    const probes = probesOf(platform, consumers, prometheus, state);
    return startHttp(platform, { ...settings, defaultDomain, inbox: flags.watch, workbench: runs('review'), probes });
  };

  try {
    if (runs('converters')) workers.quick.warmUp(settings.workers);
    await Promise.all(
      Object.values(parts)
        .flat()
        .map((consumer) => platform.bus.reserve(consumer.name, topicsOf(consumer))),
    );
    // Until its domain is set up, a document would be rejected. So documents are let in last.
    running.push(
      await patiently(() =>
        runConsumers(
          platform,
          consumers.filter(({ name }) => name !== 'intake'),
        ),
      ),
    );
    // Setting up may have to wait for a coordinator in another process, and the probes must answer meanwhile.
    if (!runs('registry')) http = await listen();
    await patiently(() => setUp(platform, chosen, signal));
    running.push(
      await patiently(() =>
        runConsumers(
          platform,
          consumers.filter(({ name }) => name === 'intake'),
        ),
      ),
    );
    http ??= await listen();
    started = true;
    platform.log.info({ url: http.url, consumers: consumers.map(({ name }) => name) }, 'Serving');
    if (!signal.aborted) await once(signal, 'abort');
  } finally {
    await Promise.all([http?.close(), ...running.map((each) => each.stop())]);
    await workers.close();
  }
}

/** Runs until SIGTERM or SIGINT, and then finishes what is in hand. */
export async function serve(flags: ServeFlags): Promise<void> {
  const settings = loadSettings(flags);
  const log = createLog(settings.logLevel ?? 'info');
  const signal = shutdownSignal(log);
  const prometheus = createPrometheus();
  const beforeRetry = (error: unknown): void => log.warn(`Waiting to start: ${messageOf(error)}`);
  const patiently: Service['patiently'] = (work) => retry(work, { clock: systemClock, signal, beforeRetry });
  try {
    await patiently(() => provisionServers(settings, log));
    const platform = await patiently(() => openPlatform(settings, { log, metrics: prometheus }));
    await run(platform, { flags, settings, prometheus, signal, patiently }).finally(() => platform.close());
  } catch (error) {
    // A signal during the start ends whatever was being waited for.
    if (!signal.aborted) throw error;
  }
  log.info('Stopped');
}

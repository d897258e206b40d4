import type { Starter } from '@artifusion/libs/routing/starter';
import { COORDINATION } from '@artifusion/producers/routing/await-table';
import { inputsOf, type Inputs } from '@artifusion/producers/routing/inputs';
import { TABLE_HEADS, type TableHead } from '@artifusion/producers/routing/tables';
import { failureOf } from '@artifusion/schemas/errors';
import { ALL_DOMAINS, CHANGES } from '@artifusion/topology/changes';
import { DOMAINS } from '@artifusion/topology/domains';
import { Alarm } from '@artifusion/topology/runtime/alarm';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { isOutage } from '@artifusion/topology/runtime/retry';
import { withLease } from '@artifusion/topology/runtime/run-consumers';
import type { Stored } from '@artifusion/topology/store/store';
import { evaluate } from './evaluate';
import type { Measuring } from './measure';
import { announceTable, publishTable } from './publish-table';
import type { Trainers } from './train';

export interface CoordinatorOptions {
  trainers: Trainers;
  starterFor(domain: string): Starter | null;
  documentDeadlineSeconds: number;
  /** A short command looks after its own domain only. */
  domains?: string[];
}

/** A burst of updates is over after this long without one. */
const QUIET_MILLISECONDS = 200;
/** Updates that never pause still get a table now and then. */
const LONGEST_BURST_MILLISECONDS = 30_000;
/** For changes that another process took in. */
const CHECK_MILLISECONDS = 1_000;
const PROGRESS_MILLISECONDS = 200;

/** Keeps each domain's routing table up to date with its definition, its components and its gold. */
export class Coordinator {
  readonly alarm: Alarm;
  readonly #platform: Platform;
  readonly #options: CoordinatorOptions;
  /** By domain: the marks when its table was last found up to date, and when it is due all the same. */
  readonly #checked = new Map<string, { marks: string; dueAt: number }>();
  readonly #working = new Map<string, Promise<void>>();

  constructor(platform: Platform, options: CoordinatorOptions) {
    this.#platform = platform;
    this.#options = options;
    this.alarm = new Alarm(platform.clock);
  }

  /** Domains are worked on side by side, so that a long evaluation keeps no other from its table. */
  async run(signal: AbortSignal): Promise<void> {
    const { clock, log } = this.#platform;
    try {
      while (!signal.aborted) {
        for (const [domain, marks] of await this.#marks()) {
          const checked = this.#checked.get(domain);
          if (this.#working.has(domain) || (checked?.marks === marks && checked.dueAt > clock.now())) continue;
          const work = withLease(this.#platform, `coordinator/${domain}`, signal, (held) => this.#refresh(domain, held))
            .then(() => this.alarm.ring())
            .catch(
              (error: unknown) =>
                void (signal.aborted || log.warn({ domain, err: error }, 'The evaluation starts again')),
            )
            .finally(() => this.#working.delete(domain));
          this.#working.set(domain, work);
        }
        await this.alarm.sleep(CHECK_MILLISECONDS, signal);
      }
    } finally {
      if (signal.aborted) await Promise.all(this.#working.values());
    }
  }

  async #marks(): Promise<Map<string, string>> {
    const { store } = this.#platform;
    const [domains, changes] = await Promise.all([store.scan(DOMAINS), store.scan(CHANGES)]);
    const markOf = (domain: string): string | undefined => changes.find(({ key }) => key === domain)?.value;
    return new Map(
      domains
        .filter(({ key }) => this.#options.domains?.includes(key) ?? true)
        .map(({ key, value }) => [key, [value.version, markOf(key), markOf(ALL_DOMAINS)].join()]),
    );
  }

  /** Resolves once no update is on its way and the marks have stopped changing. */
  async #burstOver(domain: string, signal: AbortSignal): Promise<void> {
    const { clock, bus } = this.#platform;
    const started = clock.now();
    let marks = (await this.#marks()).get(domain);
    while (clock.now() - started < LONGEST_BURST_MILLISECONDS) {
      await clock.sleep(QUIET_MILLISECONDS, signal);
      signal.throwIfAborted();
      const before = marks;
      marks = (await this.#marks()).get(domain);
      if (marks === before && !(await bus.lag('coordinator', ['gold.updates']))) return;
    }
  }

  /** The marks are read first, so a change that the inputs miss shows in the next marks. */
  async #stateOf(name: string): Promise<{ marks: string; inputs: Inputs; head: Stored<TableHead> | undefined }> {
    const { store } = this.#platform;
    const marks = (await this.#marks()).get(name)!;
    return { marks, inputs: await inputsOf(store, name), head: await store.get(TABLE_HEADS, name) };
  }

  async #refresh(name: string, signal: AbortSignal): Promise<void> {
    const platform = this.#platform;
    const { store, clock } = platform;
    let { marks, inputs, head } = await this.#stateOf(name);
    if (head && !head.value.announced) await announceTable(platform, name, head.value);
    const dueAt = head?.value.retrainAt ?? Infinity;
    if (head?.value.inputs === inputs.inputs && dueAt > clock.now()) {
      this.#checked.set(name, { marks, dueAt });
      return;
    }
    // A first table without gold costs nothing, and no document can be decided before it.
    if (head || inputs.gold.length) {
      await this.#burstOver(name, signal);
      ({ marks, inputs, head } = await this.#stateOf(name));
    }
    await store.remove(COORDINATION, [name]);
    try {
      const { documentDeadlineSeconds: deadlineSeconds, trainers, starterFor } = this.#options;
      const measuring = { platform, domain: inputs.domain, deadlineSeconds, signal, onProgress: this.#reporter(name) };
      const evaluation = await evaluate(measuring, trainers, inputs);
      await publishTable(platform, head, inputs, evaluation, starterFor(name), signal);
      await store.remove(COORDINATION, [name]);
    } catch (error) {
      if (signal.aborted || isOutage(error)) throw error;
      platform.log.error(
        { domain: name, err: error },
        'No routing table could be computed; the last one keeps serving',
      );
      await store.put(COORDINATION, name, { failure: { ...failureOf(error), inputs: inputs.inputs } });
      this.#checked.set(name, { marks, dueAt: Infinity });
    }
  }

  #reporter(domain: string): Measuring['onProgress'] {
    const { store, log } = this.#platform;
    let reportedAt = 0;
    return (phase, done, total) => {
      if (done > 0 && performance.now() - reportedAt < PROGRESS_MILLISECONDS) return;
      reportedAt = performance.now();
      store
        .put(COORDINATION, domain, { progress: { phase, done, total } })
        .catch((error: unknown) => log.debug({ err: error }, 'Progress was not recorded'));
    };
  }
}

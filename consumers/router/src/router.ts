import { randomUUID } from 'node:crypto';
import { decide } from '@artifusion/libs/routing/verdict';
import { approvalHolds } from '@artifusion/producers/audits/holds';
import { TABLE_HEADS, tableAt, type RoutingTable } from '@artifusion/producers/routing/tables';
import { ArtifusionError } from '@artifusion/schemas/errors';
import { chainIdOf } from '@artifusion/schemas/pipeline';
import type { Answer, Run, Submission } from '@artifusion/schemas/types.generated';
import { requestEvents } from '@artifusion/topology/gatherings';
import { publishVerdict, rejection, type MachineVerdict } from '@artifusion/topology/machine-results';
import { resultKey } from '@artifusion/topology/results';
import type { Platform } from '@artifusion/topology/runtime/platform';
import { update } from '@artifusion/topology/store/update';
import { JOINS, type OpenJoin } from './joins';
import { nextMove, type Move } from './next-move';

export interface RouterOptions {
  documentDeadlineSeconds: number;
  auditRate: number;
}

/** Joins a document's answers in the store, asks for what is missing and publishes the verdict. */
export class Router {
  readonly #platform: Platform;
  readonly #options: RouterOptions;

  constructor(platform: Platform, options: RouterOptions) {
    this.#platform = platform;
    this.#options = options;
  }

  nextDeadline(): string {
    return new Date(this.#platform.clock.now() + this.#options.documentDeadlineSeconds * 1000).toISOString();
  }

  /** Pins the current table and asks for the first round. A document that is on its way gains a submission. */
  async open(domain: string, documentId: string, submissions: Submission[]): Promise<void> {
    const { store } = this.#platform;
    const head = await store.get(TABLE_HEADS, domain);
    if (!head) throw new ArtifusionError('unavailable', `the domain ${domain} has no routing table yet`);
    const table = await tableAt(store, head.value.table);
    const domainVersion = table.routing.domain.version;
    const first = nextMove(table, {});
    const fresh: OpenJoin = {
      run: { id: randomUUID(), purpose: 'production', documentId, domain, domainVersion },
      table: head.value.table,
      submissions: [],
      asked: 'awaited' in first ? first.awaited.map(chainIdOf) : [],
      answers: {},
      needsOcr: false,
      deadline: this.nextDeadline(),
      extensions: 0,
    };
    const stored = await update(store, JOINS, resultKey(domain, documentId), (current) => {
      const join = current?.open ?? fresh;
      const added = submissions.filter(({ id }) => !join.submissions.some((known) => known.id === id));
      return { open: { ...join, submissions: [...join.submissions, ...added] } };
    });
    // Asked even for a join that was open already: its process may have died before it could.
    const join = stored!.open!;
    const move = join.run === fresh.run ? first : nextMove(await tableAt(store, join.table), join.answers);
    if ('awaited' in move) await this.#platform.publish(requestEvents(join.run, move.awaited));
  }

  /** Takes answers in. Past its deadline, the document is decided on whatever has come. */
  async advance(run: Run, answers: Answer[], pastDeadline = false): Promise<void> {
    const { store } = this.#platform;
    const key = resultKey(run.domain, run.documentId);
    for (;;) {
      const stored = await store.get(JOINS, key);
      const join = stored?.value.open;
      if (join?.run.id !== run.id) return;
      const table = await tableAt(store, join.table);
      const received = { ...Object.fromEntries(answers.map((answer) => [answer.chainId, answer])), ...join.answers };
      const move = nextMove(table, received);

      // Events go out before the join records them, so a crash in between repeats them and loses none.
      let open: OpenJoin | null = null;
      if ('awaited' in move && move.awaited.length && !pastDeadline) {
        const unasked = move.awaited.filter((chain) => !join.asked.includes(chainIdOf(chain)));
        if (unasked.length) await this.#platform.publish(requestEvents(run, unasked));
        const asked = [...join.asked, ...unasked.map(chainIdOf)];
        open = { ...join, asked, answers: received, needsOcr: move.findings.needsOcr };
      } else {
        const verdict = await this.#verdictOf(run, table, move);
        const isNews = join.submissions.length > 0 || verdict.status === 'approved';
        if (isNews) await publishVerdict(this.#platform, verdict, join.submissions);
      }
      if (await store.compareAndSet(JOINS, key, stored!.version, { open })) return;
    }
  }

  async #verdictOf(
    { documentId, domain }: Run,
    { routing, version }: RoutingTable,
    move: Move,
  ): Promise<MachineVerdict> {
    if ('rejected' in move) return rejection(documentId, domain, move.rejected, version);
    const holds = routing.certificate ? await approvalHolds(this.#platform, domain, routing) : [];
    const verdict = decide({ routing, documentId, ...move.findings, auditRate: this.#options.auditRate, holds });
    return { documentId, domain, routingTable: version, ...verdict };
  }
}

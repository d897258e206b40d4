import { awaitsReview } from '@artifusion/schemas/status';
import type { Result, ReviewDecision } from '@artifusion/schemas/types.generated';
import type { ReviewTask } from '../../src/task';
import { hasCode, type Api } from '../api';
import { save, saved } from '../saved';
import { ShownDocument } from '../viewer/shown-document';
import { drawAhead } from '../viewer/viewer';

export interface Held {
  task: ReviewTask;
  shown: ShownDocument;
  /** Someone else holds or has decided it. */
  conflict?: unknown;
  /** Why else the last try to save it failed. */
  refusal?: unknown;
}

export type Verdict = Pick<ReviewDecision, 'action'> & Partial<Pick<ReviewDecision, 'fields' | 'features' | 'reason'>>;
type Claim = { documentId: string; lease?: string };

/** As many as the server takes. */
const SKIPS_REMEMBERED = 1_000;

/** The document under review and the next one, with their leases. */
export class Desk {
  /** The first is on screen. */
  held: Held[] = [];
  skipped: string[] = [];
  /** The queue has been asked, so an empty desk means that nothing is free. */
  asked = false;
  /** Decisions that are on their way. */
  saving = 0;
  failure: unknown;
  private closed = false;
  private filling: Promise<void> = Promise.resolve();
  private readonly parkingKey: string;

  constructor(
    private readonly api: Api,
    domain: string,
    private readonly onChange: () => void,
  ) {
    this.parkingKey = `leases/${domain}`;
  }

  /** Takes up the documents that this browser held before a reload, with `wanted` first. */
  open(wanted?: string): void {
    const parked = saved<Claim[]>(this.parkingKey) ?? [];
    save(this.parkingKey, undefined);
    const first = wanted ? [parked.find(({ documentId }) => documentId === wanted) ?? { documentId: wanted }] : [];
    this.filling = (async () => {
      for (const claim of new Set([...first, ...parked])) {
        try {
          this.hold(await this.lease(claim));
        } catch (error) {
          if (claim.documentId === wanted) this.failure = error;
        }
      }
    })();
    void this.fill();
  }

  /** Leases documents until two are held. Calls wait for each other, or each would lease two. */
  fill(): Promise<void> {
    this.filling = this.filling.then(async () => {
      try {
        while (!this.closed && this.held.length < 2) {
          const except = [...this.skipped, ...this.held.map(({ task }) => task.documentId)].slice(-SKIPS_REMEMBERED);
          const task = await this.api.send<ReviewTask | undefined>('POST', 'reviews/next', { except });
          if (!task) break;
          this.hold(task);
        }
        if (hasCode(this.failure, 'unavailable')) this.failure = undefined;
      } catch (error) {
        this.failure = error;
      }
      this.asked = true;
      this.onChange();
    });
    return this.filling;
  }

  async renew(): Promise<void> {
    for (const held of this.held) {
      await this.lease(held.task).catch((error: unknown) => {
        if (!hasCode(error, 'conflict') && !hasCode(error, 'not-found')) return;
        if (held === this.held[0]) held.conflict = error;
        else this.drop(held);
        this.onChange();
      });
    }
  }

  /**
   * Whether the decision was saved. The next document shows at once, and this one comes back, with all that was typed,
   * if saving fails.
   */
  async decide(held: Held, verdict: Verdict): Promise<boolean> {
    if (held.conflict) return false;
    const { documentId, revision, lease } = held.task;
    held.refusal = undefined;
    this.saving++;
    this.putAside(held);
    try {
      await this.api.send('POST', `reviews/${documentId}/decision`, { ...verdict, revision, lease });
      held.shown.close();
      return true;
    } catch (error) {
      if (this.closed) throw error;
      this.held = [held, ...this.held];
      if (hasCode(error, 'conflict')) held.conflict = error;
      else held.refusal = error;
      this.onChange();
      return false;
    } finally {
      this.saving--;
      void this.fill();
    }
  }

  skip(held: Held): void {
    this.skipped.push(held.task.documentId);
    this.release(held.task, true);
    this.putAside(held);
    held.shown.close();
    void this.fill();
  }

  takeSkippedAgain(): void {
    this.skipped = [];
    void this.fill();
  }

  /** After a conflict: goes on from the latest revision, and reopens it where someone has finished it. */
  async takeLatest(held: Held): Promise<void> {
    const { documentId } = held.task;
    const result = await this.api.get<Result>(`documents/${documentId}`);
    if (!awaitsReview(result)) await reopen(this.api, result);
    held.task = await this.lease(held.task);
    held.conflict = undefined;
    this.onChange();
  }

  /** Hands the leases to the page that loads next. They are stored only now, so that a second tab never shares them. */
  park(): void {
    save(
      this.parkingKey,
      this.held.map(({ task: { documentId, lease } }) => ({ documentId, lease })),
    );
  }

  unpark(): void {
    save(this.parkingKey, undefined);
  }

  close(): void {
    this.closed = true;
    for (const held of this.held) {
      this.release(held.task, false);
      this.drop(held);
    }
  }

  private lease({ documentId, lease }: Claim): Promise<ReviewTask> {
    return this.api.send('POST', `reviews/${documentId}/lease`, { lease });
  }

  private release({ documentId, lease }: Claim, skip: boolean): void {
    // A lease that cannot be released runs out.
    this.api.send('POST', `reviews/${documentId}/release`, { lease, skip }).catch(() => {});
  }

  private hold(task: ReviewTask): void {
    if (this.closed) return this.release(task, false);
    const shown = new ShownDocument(this.api, task.documentId);
    drawAhead(shown);
    this.held = [...this.held, { task, shown }];
    this.onChange();
  }

  private drop(held: Held): void {
    this.held = this.held.filter((each) => each !== held);
    held.shown.close();
  }

  private putAside(held: Held): void {
    this.held = this.held.filter((each) => each !== held);
    this.failure = undefined;
    this.asked = false;
    this.onChange();
  }
}

export const reopen = (api: Api, { documentId, revision }: Result): Promise<Result> =>
  api.send('POST', `reviews/${documentId}/decision`, { action: 'reopen', revision });

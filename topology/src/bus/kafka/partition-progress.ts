/** Messages finish in any order, and an offset may be committed only once all before it have. */
export class PartitionProgress {
  /** In rising order, as a set keeps its insertions. */
  private readonly unfinished = new Set<number>();
  /** The offset after the last one seen. */
  next = 0;
  committed = 0;
  /** The partition went to another member, which starts at the committed offset. */
  revoked = false;

  /** False for an offset that was seen before, as happens after each rebalance. */
  start(offset: number): boolean {
    if (offset < this.next) return false;
    this.unfinished.add(offset);
    this.next = offset + 1;
    return true;
  }

  finish(offset: number): void {
    this.unfinished.delete(offset);
  }

  /** Passes offsets that hold no message, such as a transaction's marker. */
  skipThrough(offset: number): void {
    this.next = Math.max(this.next, offset + 1);
  }

  /** Where a successor has to start. */
  get resumeAt(): number {
    return this.unfinished.values().next().value ?? this.next;
  }
}

/** A long computation that stops between its steps, so that whoever runs it can let other work in. */
export type Stepwise<Value> = Generator<void, Value>;

export function* mapStepwise<Item, Mapped>(items: Item[], map: (item: Item, at: number) => Mapped): Stepwise<Mapped[]> {
  const mapped: Mapped[] = [];
  for (const item of items) {
    mapped.push(map(item, mapped.length));
    yield;
  }
  return mapped;
}

export function atOnce<Value>(work: Stepwise<Value>): Value {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

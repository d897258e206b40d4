/** The index of the first item that passes a test, in a list, or a part of it, where all later items pass it too. */
export function firstWhere<Item>(
  items: ArrayLike<Item>,
  passes: (item: Item) => boolean,
  low = 0,
  high = items.length,
): number {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle]!)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The items whose key lies from `from` to `to`, in a list that is sorted by that key. */
export function sliceBy<Item>(items: readonly Item[], key: (item: Item) => number, from: number, to: number): Item[] {
  return items.slice(
    firstWhere(items, (item) => key(item) >= from),
    firstWhere(items, (item) => key(item) > to),
  );
}

/** Cuts a list into runs: an item joins the run before it, or starts the next. */
export function runsOf<Item>(
  items: readonly Item[],
  joins: (run: Item[], item: Item, index: number) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  let run: Item[] | undefined;
  for (let index = 0; index < items.length; index++) {
    const item = items[index]!;
    if (run && joins(run, item, index)) run.push(item);
    else runs.push((run = [item]));
  }
  return runs;
}

/** Groups in the order of first appearance. */
export const grouped = <Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Item[][] => [
  ...Map.groupBy(items, keyOf).values(),
];

/** `flatMap` for hot paths: the built-in one is several times slower. */
export function gather<Item, Part>(
  items: readonly Item[],
  partsOf: (item: Item, index: number) => readonly Part[],
): Part[] {
  const parts: Part[] = [];
  for (let index = 0; index < items.length; index++) for (const part of partsOf(items[index]!, index)) parts.push(part);
  return parts;
}

export function count<Item>(items: readonly Item[], passes: (item: Item, index: number) => boolean): number {
  let passed = 0;
  for (let index = 0; index < items.length; index++) if (passes(items[index]!, index)) passed++;
  return passed;
}

export function shareOf<Item>(items: readonly Item[], passes: (item: Item, index: number) => boolean): number {
  return items.length === 0 ? 0 : count(items, passes) / items.length;
}

export const sorted = (values: readonly number[]): Float64Array => new Float64Array(values).sort();

/** The upper median, or 0 of nothing. */
export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

/** The root of an item's set, where `parents` holds each item's parent and a root is its own. Shortens the way as it goes. */
export function rootIn(parents: Int32Array, item: number): number {
  while (parents[item] !== item) item = parents[item] = parents[parents[item]!]!;
  return item;
}

/** Loads each key once, however many ask at a time. A failure is not remembered. */
export function remembered<Key, Value>(
  cache: Map<Key, Promise<Value>>,
  key: Key,
  load: () => Promise<Value>,
): Promise<Value> {
  let value = cache.get(key);
  if (!value) {
    cache.set(key, (value = load()));
    value.catch(() => cache.delete(key));
  }
  return value;
}

/**
 * Shares work between components. A worker hands the same input object to every component, field and fold that reads
 * one artifact, so inputs must never be changed.
 */
export function perInput<Input extends object, Output>(compute: (input: Input) => Output): (input: Input) => Output {
  const computed = new WeakMap<Input, Output>();
  return (input) => computed.getOrInsertComputed(input, compute);
}

/** Runs the parts of a benchmark that the command line names, or all of them. */
export async function runParts(parts: Record<string, () => Promise<void>>): Promise<void> {
  const named = process.argv.slice(2);
  const unknown = named.find((name) => !Object.hasOwn(parts, name));
  if (unknown) throw new Error(`There is no part "${unknown}". There are: ${Object.keys(parts).join(', ')}`);
  for (const name of named.length ? named : Object.keys(parts)) await parts[name]!();
}

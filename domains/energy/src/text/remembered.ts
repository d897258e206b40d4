/** Words, labels and sentences recur within a sheet and from one to the next. Longer texts are not kept. */
const LONGEST_KEPT = 300;
const MOST_KEPT = 5000;

/** Interprets each short text once. Callers share the meaning, and must not change it. */
export function remembered<Meaning>(interpret: (text: string) => Meaning): (text: string) => Meaning {
  const known = new Map<string, Meaning>();
  return (text) => {
    if (text.length > LONGEST_KEPT) return interpret(text);
    let meaning = known.get(text);
    if (meaning !== undefined || known.has(text)) return meaning as Meaning;
    if (known.size >= MOST_KEPT) known.clear();
    known.set(text, (meaning = interpret(text)));
    return meaning;
  };
}

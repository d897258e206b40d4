/** Labels repeat from cell to cell and from sheet to sheet. Longer texts do not, and are not kept. */
const LONGEST_KEPT = 60;
const MOST_KEPT = 5000;

/** Interprets each short text once. */
export function remembered<Meaning>(interpret: (text: string) => Meaning): (text: string) => Meaning {
  const known = new Map<string, Meaning>();
  return (text) => {
    if (text.length > LONGEST_KEPT) return interpret(text);
    if (known.has(text)) return known.get(text) as Meaning;
    if (known.size >= MOST_KEPT) known.clear();
    const meaning = interpret(text);
    known.set(text, meaning);
    return meaning;
  };
}

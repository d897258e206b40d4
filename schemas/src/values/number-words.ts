const words = (list: string): string[] => list.split(' ');

const ONES = words('one two three four five six seven eight nine');
const TEENS = words('ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen');
const TENS = words('twenty thirty forty fifty sixty seventy eighty ninety');
const FIRST_NINE = words('first second third fourth fifth sixth seventh eighth ninth');
const TENTH_ON = words(
  'tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth',
);
const GERMAN_ONES = words('ein zwei drei vier fünf sechs sieben acht neun');
const GERMAN_TEENS = words('zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn');
const GERMAN_TENS = words('zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig');

const VALUES = new Map<string, number>([
  ...[
    [...ONES, ...TEENS],
    [...FIRST_NINE, ...TENTH_ON],
    [...GERMAN_ONES, ...GERMAN_TEENS],
  ].flatMap((names) => names.map((name, index): [string, number] => [name, index + 1])),
  ...[TENS, ['twentieth', 'thirtieth'], GERMAN_TENS].flatMap((names) =>
    names.map((name, index): [string, number] => [name, 20 + 10 * index]),
  ),
]);

const anyOf = (...lists: string[][]): string => `(?:${lists.flat().join('|')})`;
const BELOW_HUNDRED = `(?:${anyOf(TENS)}(?:[- ]{1,2}${anyOf(ONES)})?|${anyOf(TEENS, ONES)})`;
const GERMAN = `(?:${anyOf(GERMAN_ONES)}und)?${anyOf(GERMAN_TENS)}|ein(?:e[mnrs]?)?|${anyOf(GERMAN_TEENS, GERMAN_ONES)}`;

/** Patterns without groups, for numbers written out: cardinals in English and German, ordinals in English. */
export const CARDINAL = `(?:${anyOf(ONES)}[- ]hundred(?:(?: and)?[- ]${BELOW_HUNDRED})?|${BELOW_HUNDRED}|${GERMAN})`;
export const ORDINAL = `(?:(?:(?:twenty|thirty)[- ])?${anyOf(FIRST_NINE)}|${anyOf(TENTH_ON)}|twentieth|thirtieth)`;

/** The value of digits, or of words that match `CARDINAL` or `ORDINAL`. */
export function numberOf(text: string): number {
  if (/^\d/.test(text)) return parseFloat(text.replace(',', '.'));
  return text
    .toLowerCase()
    .split(/[- ]|und(?!red)/)
    .reduce(
      (sum, word) => (word === 'hundred' ? sum * 100 : sum + (VALUES.get(word.replace(/^eine.?$/, 'ein')) ?? 0)),
      0,
    );
}

import { gather, grouped } from '../../lists/lists';
import { hashOf } from '../../text/fnv-hash';
import { addPlace, addSurroundings, addWording } from '../context';
import { bucketOf, featuresOf, kindsOf, pair, slotOf, type Features } from '../feature';
import { doubtOf, NUMBER, type Span, type Tokens } from '../tokens';
import { centsOf, correctedAmounts, hasCents, impliedAmounts, sumRoles } from './amounts';
import { firstAndLast, type Candidate, type Finder, type Mention } from './candidate';
import { isMisread } from './misread';
import { rangesOf } from './ranges';
import { mentionsOf, sameKey, type Typed } from './typed';

// prettier-ignore
const KIND = kindsOf(
  'shape', 'length', 'count', 'often', 'order', 'orderBack', 'rising', 'falling', 'value', 'pages', 'range', 'form',
  'sum', 'size', 'doubt', 'guess', 'implied', 'decimals', 'ending', 'legible',
);

const [ANY_GUESS, OTHER_DIGITS] = [slotOf(KIND.guess, -1), slotOf(KIND.guess, -2)];

/** What was read beats a guess, until scans in gold show otherwise. */
export const GUESS_PRIOR: [slot: number, weight: number][] = [
  [ANY_GUESS, -0.7],
  [OTHER_DIGITS, -2],
];

/** OCR's doubt about a word that is clearly printed stays under this. */
const LEGIBLE = 0.2;

/** "5" and "5.00" are one amount, which is best given with its cents. */
const spellingOf = (mentions: Mention[], type: Typed): string =>
  (mentions.find(({ value }) => type === 'decimal' && hasCents(value)) ?? mentions[0]!).value;

/** The place of each item in the rising order of a measure. Items without one have none. */
function ranksBy<Item>(items: Item[], measure: (item: Item) => number | string | null): Map<Item, number> {
  const measured = items.map((item) => ({ item, by: measure(item) })).filter(({ by }) => by !== null);
  measured.sort((a, b) => (a.by! < b.by! ? -1 : a.by! > b.by! ? 1 : 0));
  return new Map(measured.map(({ item }, rank) => [item, rank]));
}

function magnitudeOf(type: Typed, mentions: Mention[]): number | string | null {
  const value = mentions[0]?.value ?? null;
  if (type === 'date') return value;
  return type === 'decimal' && mentions.some((mention) => mention.value.includes('.')) ? Number(value) : null;
}

/** The words on both sides tell more of a value in a sentence than of one in a form. */
const REACH = { decimal: 4, id: 4, date: 12, duration: 30 };

function addMention(out: number[], document: Tokens, mention: Mention, type: Typed, range?: Span): void {
  const inProse = document.tokens[mention.from]!.line.box.words.length > 8;
  addWording(out, document, mention, inProse || type === 'duration' ? REACH[type] : 4);
  if (type !== 'duration') addSurroundings(out, document, mention);
  if (range) {
    // A caption names the whole range. Which end this is must weigh against all its words, so it counts thrice.
    const end = +(range.from !== mention.from);
    if (end) addSurroundings(out, document, range);
    out.push(...[0, 1, 2].map((copy) => slotOf(KIND.range + copy, end)));
  }
  addPlace(out, document, mention);
  let shape = 0;
  for (let at = mention.from; at < mention.to; at++) {
    const token = document.tokens[at]!;
    shape = pair(shape, token.kind >= NUMBER ? token.key : token.kind);
  }
  out.push(slotOf(KIND.shape, shape));
  if (!isMisread(document)) return;
  const doubt = Math.floor(4 * doubtOf(document, mention));
  const guess = mention.guess ?? 0;
  out.push(slotOf(KIND.doubt, pair(doubt, Math.min(guess, 2))), slotOf(KIND.guess, guess));
  if (guess > 0) out.push(ANY_GUESS);
  if (guess > 1) out.push(OTHER_DIGITS);
}

/** "1234.50" has the form "1.00", and "AB-123" has "a-000". */
const formOf = (value: string): string =>
  value
    .replace(/^\d+(?=\.|$)/, '#')
    .replace(/\d/g, '0')
    .replace(/\p{L}+/gu, 'a');

/** What a value is like, and how it compares with the document's others. */
function valueFeatures(document: Tokens, groups: Mention[][], type: Typed): Features[] {
  const read = groups.map((mentions) => mentions.filter(({ guess = 0 }) => guess < 2));
  const rising = ranksBy(read, (mentions) => magnitudeOf(type, mentions));
  const often = ranksBy(read, (mentions) => -mentions.length);
  const sums = type === 'decimal' ? sumRoles(read.flat()) : undefined;
  return read.map((mentions, order) => {
    const value = spellingOf(groups[order]!, type);
    const rank = rising.get(mentions);
    const pages = new Set(mentions.map(({ from }) => document.tokens[from]!.line.page)).size;
    const out = [
      slotOf(KIND.count, bucketOf(mentions.length)),
      slotOf(KIND.often, bucketOf(often.get(mentions)!)),
      slotOf(KIND.order, bucketOf(order)),
      slotOf(KIND.orderBack, bucketOf(groups.length - 1 - order)),
      slotOf(KIND.rising, rank === undefined ? -1 : bucketOf(rank)),
      slotOf(KIND.falling, rank === undefined ? -1 : bucketOf(rising.size - 1 - rank)),
      slotOf(KIND.pages, pair(Math.min(pages, 2), +(pages === document.pages.length))),
      slotOf(KIND.length, value.length),
      slotOf(KIND.form, hashOf(formOf(value))),
    ];
    if (type === 'duration')
      out.push(slotOf(KIND.value, hashOf(value)), slotOf(KIND.value, hashOf(value.replace(/.* |s$/g, ''))));
    if (sums) out.push(slotOf(KIND.sum, sums.get(centsOf(value)) ?? -1), slotOf(KIND.size, Math.sign(Number(value))));
    if (sums && isMisread(document)) out.push(slotOf(KIND.ending, +(centsOf(value) % 5 === 0)));
    if (isMisread(document))
      out.push(
        slotOf(KIND.legible, Math.min(3, mentions.filter((mention) => doubtOf(document, mention) < LEGIBLE).length)),
      );
    return featuresOf(out);
  });
}

/** How many decimals an amount is printed with, and which sums of its neighbours it fits. */
function amountSlots({ value }: Mention, implied: number[] = []): number[] {
  const decimals = value.split('.')[1]?.length ?? 0;
  const fits = implied.flatMap((cents, formula) => (cents > 0 && cents === centsOf(value) ? [formula] : []));
  return [
    slotOf(KIND.decimals, decimals),
    slotOf(KIND.decimals + 1, +(decimals === 2)),
    ...fits.flatMap((formula, count) => [slotOf(KIND.implied, formula), slotOf(KIND.implied + 1, count)]),
  ];
}

/** Every mention of a value of one type, described by its surroundings and by the value. */
export const typedCandidates =
  (type: Typed): Finder =>
  (document, locale) => {
    const read = mentionsOf(document, type, locale);
    const corrected =
      type === 'decimal' && isMisread(document)
        ? correctedAmounts(read).filter((mention) => doubtOf(document, mention) > 0)
        : [];
    const groups = grouped([...read, ...corrected], ({ value }) => sameKey(type, value));
    const shared = valueFeatures(document, groups, type);
    const ranges = type === 'date' ? rangesOf(document, read) : undefined;
    const implied = type === 'decimal' ? impliedAmounts(read) : undefined;
    return gather(groups, (mentions, index): Candidate[] => {
      const value = spellingOf(mentions, type);
      const key = sameKey(type, value);
      // Most whole numbers are counts that a table repeats in every row.
      const described =
        type === 'decimal' && !value.includes('.') ? firstAndLast(mentions, 1, 1) : firstAndLast(mentions, 4, 4);
      return described.map((mention) => {
        const own = implied ? amountSlots(mention, implied.get(mention.from)) : [];
        addMention(own, document, mention, type, ranges?.get(mention));
        return {
          from: mention.from,
          to: mention.to,
          value,
          key,
          guess: mention.guess,
          features: [featuresOf(own), shared[index]!],
        };
      });
    });
  };

import { addPlace, addSurroundings, addWording } from '../context';
import { bucketOf, featuresOf, hashOf, kindsOf, pair, slotOf } from '../feature';
import { LOWER, NUMBER, type Span, type Tokens } from '../tokens';
import { firstAndLast, grouped, type Candidate, type Finder, type Mention } from './candidate';
import { mentionsOf, sameKey, type Typed } from './typed';

// prettier-ignore
const KIND = kindsOf(
  'shape', 'length', 'count', 'often', 'order', 'orderBack', 'rising', 'falling', 'value', 'pages', 'range', 'form', 'sum', 'size', 'legible', 'part',
);

/** Sums are looked for among this many of the largest amounts. */
const AMOUNTS_SUMMED = 24;

const hasCents = (value: string): boolean => /\.\d\d$/.test(value);

/** For each amount, bits that say whether it is the sum of two others (1), the larger part of a sum (2) or the smaller (4). */
function sumRoles(values: string[]): Map<number, number> {
  const cents = [...new Set(values.filter(hasCents).map((value) => Math.round(Math.abs(Number(value)) * 100)))];
  const largest = cents
    .filter(Boolean)
    .sort((a, b) => b - a)
    .slice(0, AMOUNTS_SUMMED);
  const roles = new Map(largest.map((amount) => [amount, 0]));
  const mark = (amount: number, role: number): unknown => roles.set(amount, roles.get(amount)! | role);
  for (const [at, larger] of largest.entries()) {
    for (const smaller of largest.slice(at + 1)) {
      if (!roles.has(larger + smaller)) continue;
      mark(larger + smaller, 1);
      mark(larger, 2);
      mark(smaller, 4);
    }
  }
  return roles;
}

/** The place of each item in the rising order of a measure. Items without one have none. */
function ranksBy<Item>(items: Item[], measure: (item: Item) => number | string | null): Map<Item, number> {
  const measured = items.map((item) => ({ item, by: measure(item) })).filter(({ by }) => by !== null);
  measured.sort((a, b) => (a.by! < b.by! ? -1 : a.by! > b.by! ? 1 : 0));
  return new Map(measured.map(({ item }, rank) => [item, rank]));
}

function magnitudeOf(type: Typed, mentions: Mention[]): number | string | null {
  const { value } = mentions[0]!;
  if (type === 'date') return value;
  return type === 'decimal' && mentions.some((mention) => mention.value.includes('.')) ? Number(value) : null;
}

/** Between the ends of a range stand at most a word such as "to" and a weekday with its comma. */
const RANGE_GAP = 3;

/** For both ends of each range, the whole range. */
function rangesOf({ tokens }: Tokens, mentions: Mention[]): Map<Mention, Span> {
  const ranges = new Map<Mention, Span>();
  for (let at = 1; at < mentions.length; at++) {
    const [start, end] = [mentions[at - 1]!, mentions[at]!];
    const gap = end.from - start.to;
    const joined =
      gap <= 1 ||
      (gap <= RANGE_GAP && tokens[start.to]!.kind === LOWER && tokens[start.from]!.line === tokens[end.from]!.line);
    if (!joined || start.value > end.value || ranges.has(start)) continue;
    const range = { from: start.from, to: end.to };
    ranges.set(start, range).set(end, range);
  }
  return ranges;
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
}

export const typedCandidates =
  (type: Typed): Finder =>
  (document, locale) => {
    const all = mentionsOf(document, type, locale);
    const groups = grouped(all, ({ value }) => sameKey(type, value));
    const rising = ranksBy(groups, (mentions) => magnitudeOf(type, mentions));
    const often = ranksBy(groups, (mentions) => -mentions.length);
    const sums = type === 'decimal' ? sumRoles(all.map(({ value }) => value)) : undefined;
    const ranges = type === 'date' ? rangesOf(document, all) : undefined;
    return groups.flatMap((mentions, order): Candidate[] => {
      const { value } = mentions.find((mention) => type === 'decimal' && hasCents(mention.value)) ?? mentions[0]!;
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
        slotOf(
          KIND.form,
          hashOf(
            value
              .replace(/\d+(?!\d*$)|^\d+$/g, '1')
              .replace(/\d/g, '0')
              .replace(/\p{L}+/gu, 'a'),
          ),
        ),
      ];
      if (type === 'duration')
        out.push(slotOf(KIND.value, hashOf(value)), slotOf(KIND.value, hashOf(value.replace(/.* |s$/g, ''))));
      if (sums)
        out.push(
          slotOf(KIND.sum, sums.get(Math.round(Math.abs(Number(value)) * 100)) ?? -1),
          slotOf(KIND.size, Math.sign(Number(value))),
        );
      const described =
        type === 'decimal' && !value.includes('.') ? firstAndLast(mentions, 1, 1) : firstAndLast(mentions, 4, 4);
      const shared = featuresOf(out);
      const key = sameKey(type, value);
      return described.map((mention) => {
        const own: number[] = [];
        addMention(own, document, mention, type, ranges?.get(mention));
        return { from: mention.from, to: mention.to, value, key, features: [featuresOf(own), shared] };
      });
    });
  };

import { isLocal } from '../mention';
import { headingOf, inOneRow, isCommodity, standsInProse, type Figure } from './figures';
import { roundingOf, vatBetween } from './vat';

/** No price has more components. */
const LONGEST_SUM = 20;
/** In amounts: how far a total stands from its first component in a table of many columns. */
const REACH = 160;

const inOneColumn = ({ mention: { evidence: a } }: Figure, { mention: { evidence: b } }: Figure): boolean =>
  a.page === b.page && Math.min(a.box[2] ?? 0, b.box[2] ?? 0) > Math.max(a.box[0] ?? 0, b.box[0] ?? 0);

/** The first of the neighbours that add up to the total, if two or more do. Net and VAT are no such sum. */
function addendsOf(total: Figure, neighbours: readonly Figure[]): Figure[] {
  const addends: Figure[] = [];
  let sum = 0;
  let slack = roundingOf(total.value);
  let count = 0;
  for (const figure of neighbours) {
    if (figure.role === 'vat' || (count < 2 && vatBetween(figure.value, total.value) && !figure.withoutLevies))
      return [];
    addends.push(figure);
    sum += figure.amount;
    slack += roundingOf(figure.value) / 2;
    if (figure.amount > 0) count++;
    if (count > 1 && Math.abs(sum - total.amount) <= slack) return addends;
  }
  return [];
}

const isCalledTotal = ({ mention }: Figure): boolean =>
  mention.contexts.some((context) => isLocal(context) && context.cues.total);

const isCalledPartOf = (total: Figure, { role, kind }: Figure): boolean =>
  role === 'component' || (kind === 'metering' && total.kind === 'basic');

/** The amounts in line with the one at `index`, nearest first. `step` is -1 for those before it, and 1 for those after. */
function neighboursOf(figures: readonly Figure[], index: number, step: number, inLine: typeof inOneRow): Figure[] {
  const total = figures[index]!;
  const neighbours: Figure[] = [];
  for (let distance = 1; distance <= REACH && neighbours.length < LONGEST_SUM; distance++) {
    const other = figures[index + step * distance];
    if (!other) break;
    if (isCommodity(other) === isCommodity(total) && inLine(other, total)) neighbours.push(other);
  }
  return neighbours;
}

/** The components of each amount that is the sum of those above, below or beside it. */
function sumsIn(figures: readonly Figure[]): Map<Figure, Figure[]> {
  const sums = new Map<Figure, Figure[]>();
  const mayHaveParts = figures.some(({ role, kind }) => role === 'component' || kind === 'metering');
  figures.forEach((total, index) => {
    if (total.role !== 'price') return;
    // Round prices add up by chance, so the wording has to agree.
    const isTotal = isCalledTotal(total);
    const readsAsSum = (addends: readonly Figure[]): boolean =>
      isTotal || addends.some((addend) => isCalledPartOf(total, addend));
    if (!isTotal && !mayHaveParts) return;
    const lines = [-1, 1].flatMap((step) =>
      [inOneColumn, inOneRow].map((inLine) => neighboursOf(figures, index, step, inLine)),
    );
    sums.set(
      total,
      lines
        .map((line) => addendsOf(total, line))
        .filter(readsAsSum)
        .flat(),
    );
  });
  return sums;
}

/** Metering that is listed right after levies and grid fees is one more of them. */
function followsComponents(figure: Figure, before: readonly Figure[]): boolean {
  const isListedWith = (other: Figure): boolean => !standsInProse(other) && headingOf(other) === headingOf(figure);
  return before.filter((other) => other.role === 'component' && isListedWith(other)).length > 1;
}

/** Amounts that add up to another are its components, whatever they are called, and their total is then the price. */
export function withSumsResolved(figures: readonly Figure[]): Figure[] {
  const sums = sumsIn(figures.filter((figure) => !standsInProse(figure)));
  const parts = new Set([...sums.values()].flat());
  return figures.map((figure, at): Figure => {
    if (parts.has(figure)) return { ...figure, role: 'component' };
    if (figure.kind === 'metering' && followsComponents(figure, figures.slice(Math.max(0, at - 3), at)))
      return { ...figure, inBreakdown: true };
    const isTotalOfPrices = sums.get(figure)?.some(({ role, named }) => role === 'price' && named);
    return isTotalOfPrices ? { ...figure, named: true, kind: isCommodity(figure) ? 'commodity' : 'basic' } : figure;
  });
}

import { isLocal } from '../mention';
import { headingOf, inOneRow, type Figure } from './figures';
import { roundingOf, vatBetween } from './vat';

/** No price has more components. */
const LONGEST_SUM = 20;
/** In amounts: how far a total stands from its first component in a table of many columns. */
const REACH = 160;

const isPerKwh = ({ kind }: Figure): boolean => kind === 'commodity';
const inOneColumn = ({ mention: { evidence: a } }: Figure, { mention: { evidence: b } }: Figure): boolean =>
  a.page === b.page && Math.min(a.box[2] ?? 0, b.box[2] ?? 0) > Math.max(a.box[0] ?? 0, b.box[0] ?? 0);

/** The first of the neighbours that add up to the total, if two or more do. Net and VAT are no such sum. */
function addendsOf(total: Figure, neighbours: readonly Figure[]): Figure[] {
  const addends: Figure[] = [];
  let [sum, slack, count] = [0, roundingOf(total.value), 0];
  for (const figure of neighbours.slice(0, LONGEST_SUM)) {
    if (figure.role === 'vat' || (count < 2 && vatBetween(figure.value, total.value) && !figure.withoutLevies))
      return [];
    addends.push(figure);
    sum += Number(figure.value);
    slack += roundingOf(figure.value) / 2;
    if (Number(figure.value) > 0) count++;
    if (count > 1 && Math.abs(sum - Number(total.value)) <= slack) return addends;
  }
  return [];
}

/** Round prices add up by chance, so the wording has to agree. */
function readsAsSum(total: Figure, addends: readonly Figure[]): boolean {
  return (
    total.mention.contexts.some((context) => isLocal(context) && context.cues.total) ||
    addends.some(({ role, kind }) => role === 'component' || (kind === 'metering' && total.kind === 'basic'))
  );
}

/** The components of each amount that is the sum of those above, below or beside it. */
function sumsIn(figures: readonly Figure[]): Map<Figure, Figure[]> {
  const sums = new Map<Figure, Figure[]>();
  figures.forEach((total, index) => {
    if (total.role !== 'price') return;
    const sides = [figures.slice(Math.max(0, index - REACH), index).reverse(), figures.slice(index + 1, index + REACH)];
    const lines = sides.flatMap((side) =>
      [inOneColumn, inOneRow].map((inLine) =>
        side.filter((other) => isPerKwh(other) === isPerKwh(total) && inLine(other, total)),
      ),
    );
    sums.set(
      total,
      lines
        .map((line) => addendsOf(total, line))
        .filter((addends) => readsAsSum(total, addends))
        .flat(),
    );
  });
  return sums;
}

/** Metering that is listed right after levies and grid fees is one more of them. */
function followsComponents(figure: Figure, before: readonly Figure[]): boolean {
  const isListedWith = (other: Figure): boolean =>
    other.mention.setting !== 'prose' && headingOf(other) === headingOf(figure);
  return before.filter((other) => other.role === 'component' && isListedWith(other)).length > 1;
}

/** Amounts that add up to another are its components, whatever they are called, and their total is then the price. */
export function withSumsResolved(figures: readonly Figure[]): Figure[] {
  const sums = sumsIn(figures.filter(({ mention }) => mention.setting !== 'prose'));
  const parts = new Set([...sums.values()].flat());
  return figures.map((figure, at): Figure => {
    if (parts.has(figure)) return { ...figure, role: 'component' };
    if (figure.kind === 'metering' && followsComponents(figure, figures.slice(Math.max(0, at - 3), at)))
      return { ...figure, inBreakdown: true };
    const isTotalOfPrices = sums.get(figure)?.some(({ role, named }) => role === 'price' && named);
    return isTotalOfPrices ? { ...figure, named: true, kind: isPerKwh(figure) ? 'commodity' : 'basic' } : figure;
  });
}

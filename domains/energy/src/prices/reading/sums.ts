import { isLocal } from '../mention';
import type { Figure } from './figures';
import { roundingOf, vatBetween } from './vat';

/** No price has more components. */
const LONGEST_SUM = 20;

const isPerKwh = ({ kind }: Figure): boolean => kind === 'commodity';
const sameColumn = ({ mention: { evidence: a } }: Figure, { mention: { evidence: b } }: Figure): boolean =>
  a.page === b.page && Math.min(a.box[2] ?? 0, b.box[2] ?? 0) > Math.max(a.box[0] ?? 0, b.box[0] ?? 0);

/** The first of the neighbours that add up to the total, if two or more do. */
function addendsOf(total: Figure, neighbours: readonly Figure[]): Figure[] {
  const addends: Figure[] = [];
  let [sum, slack] = [0, roundingOf(total.value)];
  for (const figure of neighbours.slice(0, LONGEST_SUM)) {
    if (figure.role === 'vat') return [];
    addends.push(figure);
    sum += Number(figure.value);
    slack += roundingOf(figure.value) / 2;
    if (addends.filter(({ value }) => Number(value) > 0).length > 1 && Math.abs(sum - Number(total.value)) <= slack)
      return addends;
  }
  return [];
}

/** Amounts that add up to the one after or before them are its components, whatever they are called. */
export function withSumsResolved(figures: readonly Figure[]): Figure[] {
  const listed = figures.filter(({ mention }) => mention.setting !== 'prose');
  const parts = new Set<Figure>();
  const totals = new Set<Figure>();
  listed.forEach((total, index) => {
    if (total.role !== 'price') return;
    const isTotal = total.mention.contexts.some((context) => isLocal(context) && context.cues.total);
    const reach = LONGEST_SUM * 8;
    for (const side of [
      listed.slice(Math.max(0, index - reach), index).reverse(),
      listed.slice(index + 1, index + reach),
    ]) {
      const alike = side.filter((other) => isPerKwh(other) === isPerKwh(total));
      for (const line of [
        alike.filter((other) => sameColumn(other, total)),
        alike.filter((other) => other.mention.row === total.mention.row),
      ]) {
        const addends = addendsOf(total, line);
        // Round prices add up by chance, so the wording has to agree.
        if (!(
          isTotal ||
          addends.some(({ role }) => role === 'component') ||
          (total.kind === 'basic' && addends.some(({ kind }) => kind === 'metering'))
        ))
          continue;
        if (addends.length === 0 || addends.some(({ value }) => addends.length === 2 && vatBetween(value, total.value)))
          continue;
        for (const addend of addends) parts.add(addend);
        if (addends.some(({ role, named }) => role === 'price' && named)) totals.add(total);
      }
    }
  });
  const headingOf = ({ mention }: Figure): string | undefined =>
    mention.contexts.find(({ place }) => place === 'heading')?.text;
  const followsComponents = (figure: Figure, at: number): boolean =>
    figures
      .slice(Math.max(0, at - 3), at)
      .filter(
        (other) =>
          other.role === 'component' && other.mention.setting !== 'prose' && headingOf(other) === headingOf(figure),
      ).length > 1;
  return figures.map((figure, at) => {
    if (parts.has(figure)) return { ...figure, role: 'component' };
    if (figure.kind === 'metering' && followsComponents(figure, at)) return { ...figure, inBreakdown: true };
    return totals.has(figure) ? { ...figure, named: true, kind: isPerKwh(figure) ? 'commodity' : 'basic' } : figure;
  });
}

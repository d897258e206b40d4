import { fold } from '../../text/fold';
import { meaningsIn } from '../../text/patterns';
import { isLocal } from '../mention';
import { RATES, TIMES_OF_DAY } from '../wording/vocabulary';
import { inOneRow, type Figure } from './figures';
import { vatBetween } from './vat';

const labelsOf = ({ mention }: Figure): string =>
  mention.contexts
    .filter(
      (context) =>
        isLocal(context) && context.place !== 'own' && /\p{L}{2}/u.test(context.text) && !context.cues.currency,
    )
    .map(({ text }) => text)
    .join();

function areTwins(first: Figure | undefined, second: Figure | undefined): boolean {
  if (!first || !second || !inOneRow(first, second)) return false;
  const isOpen = ({ kind, scope }: Figure): boolean => kind === 'commodity' && !scope.rate;
  const isPair = vatBetween(first.value, second.value) ?? vatBetween(second.value, first.value);
  return isOpen(first) && isOpen(second) && !isPair && labelsOf(first) === labelsOf(second);
}

/** Under a label such as "HT / NT", two amounts side by side take its rates in turn. */
export function withRatesInTurn(figures: readonly Figure[]): Figure[] {
  let follows = false;
  return figures.map((figure, at) => {
    const turn = follows ? 1 : 0;
    const isTwin = follows || areTwins(figure, figures[at + 1]);
    follows = isTwin && !follows;
    if (!isTwin) return figure;
    const texts = figure.mention.contexts.filter(isLocal).map(({ text }) => fold(text));
    const rates = texts
      .flatMap((text) => [meaningsIn(text, RATES), meaningsIn(text, TIMES_OF_DAY)])
      .find(({ length }) => length === 2);
    return rates ? { ...figure, scope: { ...figure.scope, rate: rates[turn] } } : figure;
  });
}

import { isLocal } from '../mention';
import { inOneRow } from './figures';
import { amountsAgree, isNamed, isPaired, type Price } from './price';
import { contradict, WHO } from './scopes';

const shareRow = (a: Price, b: Price): boolean =>
  a.figures.some((ours) => b.figures.some((theirs) => inOneRow(ours, theirs)));

const hasOwnDate = ({ contexts }: Price): boolean => contexts.some((context) => isLocal(context) && context.cues.since);

const hasOwnAge = ({ contexts }: Price): boolean =>
  contexts.slice(0, contexts.filter(isLocal).length + 2).some(({ cues }) => cues.age);

function supersedes(later: Price, earlier: Price): boolean {
  const now = later.scope;
  const then = earlier.scope;
  if (then.age === 'old' && now.age !== 'old') return true;
  if (then.age === 'present' && now.age === 'new' && hasOwnAge(later)) return true;
  if (now.age === 'old' || (then.age === 'new' && now.age !== 'new' && hasOwnAge(earlier))) return false;
  if (then.until && (now.since ? now.since >= then.until : now.age === 'new' && !now.until && !then.since)) return true;
  if (later.kind !== earlier.kind || contradict(now, then, WHO)) return false;
  if (
    then.since &&
    now.since &&
    now.since > then.since &&
    (hasOwnDate(later) || !later.figures.some(({ inBreakdown }) => inBreakdown))
  )
    return true;
  // "aktuell" beside "neu", or a column "bis 31.12." beside one without a date.
  return (
    shareRow(later, earlier) &&
    ((now.age === 'new' && hasOwnAge(later) && !hasOwnAge(earlier)) ||
      (hasOwnDate(later) && !hasOwnDate(earlier)) ||
      (then.until !== undefined && !now.until))
  );
}

/** Prices that are printed for comparison: those that another price of the sheet replaces. */
export function previousAmong(prices: readonly Price[]): Set<Price> {
  const isDated = prices.some(({ scope }) => scope.age ?? scope.since ?? scope.until);
  return new Set(isDated ? prices.filter((price) => prices.some((other) => supersedes(other, price))) : []);
}

/** A breakdown that still bears last year's date is not printed for comparison, and nor is an unchanged price. */
export function showsChange(previous: Price, billed: readonly Price[]): boolean {
  const isListed = !previous.figures[0]?.inBreakdown || previous.scope.age === 'old';
  const isClear = isPaired(previous) || (isListed && (previous.kind === 'commodity' || isNamed(previous)));
  return previous.kind !== 'metering' && isClear && !billed.some((price) => amountsAgree(previous, price));
}

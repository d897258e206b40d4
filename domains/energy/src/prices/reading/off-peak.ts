import type { Evidence } from '@artifusion/schemas/types.generated';
import { fold } from '../../text/fold';
import { sentencesOf } from '../../text/sentences';
import { isLocal, type Passage } from '../mention';
import { offPeakHoursIn, speaksOfOtherTimes, windowsIn } from '../wording/hours';
import type { Price } from './price';

export interface Statement {
  text: string;
  evidence: Evidence;
  hours: string | null;
}

/** What the sheet says about off-peak times. */
export function offPeakStatementsIn(passages: readonly Passage[]): Statement[] {
  const placed = passages.flatMap(({ text, evidence }) =>
    /\d|tarif|schwachlast|NT|tag/i.test(text) ? sentencesOf(text).map((sentence) => ({ sentence, evidence })) : [],
  );
  const sentences = placed.map(({ sentence }) => sentence);
  return placed.flatMap(({ sentence, evidence }, at) => {
    const hours = offPeakHoursIn(sentence);
    if (hours === undefined || speaksOfOtherTimes(sentence)) return [];
    const next = sentences[at + 1] ?? '';
    const goesOn =
      /samstag|sonn(?:tag|-)|wochenend|feiertag/i.test(next) &&
      (/ganzt|durchgehend|rund um/i.test(next) || windowsIn(fold(next)).length > 0 || /\d ?Uhr/.test(next)) &&
      !/telefon|geöffnet|öffnungs/i.test(next);
    const daysLead =
      /^\W*(?:mo(?:ntag)?\b|werktag)[^.]{0,20}$/i.test(sentences[at - 1] ?? '') &&
      !/sonntag|so\b/i.test(sentences[at - 1] ?? '');
    return { text: sentence, evidence, hours: goesOn || daysLead ? null : hours };
  });
}

const depthOf = ({ page, box }: Evidence): number => page * 1e5 + (box[1] ?? 0);
const depthOfPrice = ({ figures }: Price): number =>
  Math.max(...figures.map(({ mention }) => depthOf(mention.evidence)));

/** The price's own label decides. Of several statements, those count that name its product or follow its table. */
export function hoursOf(
  price: Price,
  product: string | undefined,
  statements: readonly Statement[],
  others: readonly Price[],
): string | null {
  const own = price.contexts
    .filter(isLocal)
    .map(({ text }) => offPeakHoursIn(text))
    .find((hours) => hours !== undefined);
  if (own !== undefined) return own;
  const below = statements.filter(({ evidence }) => depthOf(evidence) > depthOfPrice(price));
  const start = Math.min(...below.map(({ evidence }) => depthOf(evidence)));
  const end = Math.min(
    ...others
      .filter(({ scope }) => scope.rate === 'off-peak')
      .map(depthOfPrice)
      .filter((depth) => depth > start),
  );
  const naming = statements.filter(({ text }) => product && text.includes(product));
  const relevant =
    [naming, below.filter(({ evidence }) => depthOf(evidence) < end), statements].find(({ length }) => length > 0) ??
    [];
  const windows = new Set(relevant.map(({ hours }) => hours));
  return windows.size === 1 ? ([...windows][0] ?? null) : null;
}

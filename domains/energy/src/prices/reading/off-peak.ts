import type { Passage } from '../mention';
import { sentencesOf } from '../passages';
import { fold } from '../wording/fold';
import { offPeakHoursIn, speaksOfOffPeak, windowsIn } from '../wording/hours';
import type { Price } from './pairs';

export interface Statement {
  text: string;
  hours: string | null;
}

/** What the sheet says about off-peak times. A time may stand in the cell or sentence after the one that names it. */
export function offPeakStatementsIn(passages: readonly Passage[]): Statement[] {
  const sentences = passages.flatMap(({ text }) =>
    /\d|tarif|schwachlast|NT|tag/i.test(text) ? sentencesOf(text) : [],
  );
  return sentences.flatMap((sentence, at) => {
    const hours = offPeakHoursIn(sentence);
    if (hours === undefined || (/sperrzeit/i.test(sentence) && !speaksOfOffPeak(sentence))) return [];
    if (!sentences.slice(Math.max(0, at - 3), at + 1).some(speaksOfOffPeak)) return [];
    const next = sentences[at + 1] ?? '';
    const goesOn =
      /samstag|sonn(?:tag|-)|wochenend|feiertag/i.test(next) &&
      (/ganzt|durchgehend|rund um/i.test(next) || windowsIn(fold(next)).length > 0 || /\d ?Uhr/.test(next)) &&
      !/telefon|geöffnet|öffnungs/i.test(next);
    const daysLead =
      /^\W*(?:mo(?:ntag)?\b|werktag)[^.]{0,20}$/i.test(sentences[at - 1] ?? '') &&
      !/sonntag|so\b/i.test(sentences[at - 1] ?? '');
    return { text: sentence, hours: goesOn || daysLead ? null : hours };
  });
}

/** The price's own label decides, then a statement that names its product, then the sheet's only statement. */
export function hoursOf(price: Price, product: string | undefined, statements: readonly Statement[]): string | null {
  for (const { text, place } of price.contexts) {
    const hours = place === 'prose' || place === 'heading' ? undefined : offPeakHoursIn(text);
    if (hours !== undefined) return hours;
  }
  const naming = statements.filter(({ text }) => product && text.includes(product));
  const windows = new Set((naming.length > 0 ? naming : statements).map(({ hours }) => hours));
  return windows.size === 1 ? ([...windows][0] ?? null) : null;
}

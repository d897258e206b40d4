import { defineExtractor } from '@artifusion/libs/component/component';
import { isBold } from '@artifusion/libs/paragraphs/style';
import { absent, elect, type Vote } from '../ballot';
import { bodySizeOf, evidenceIn, linePassages } from '../passage';
import { datesIn, startsMonth } from './printed-dates';

const POINTS = { startsMonth: 4, latestStart: 2, top: 3, emphasised: 1, preposition: 3, convincing: 10 };
/** A date this many years before the sheet's latest is that of a law or of the terms. */
const STALE_YEARS = 4;
const ENDS_SOMETHING = /\bbis(?: zum)?:? $/;
const STARTS_SOMETHING = /\b(?:ab|ab dem|zum):? $/;

const OPENS_PERIOD = /^ ?(?:bis|[-–]) ?\d/;

const yearOf = (date: string): number => Number(date.slice(0, 4));

/** Goes by the calendar and the page, not by the sentence: the latest first of a month, set high and large. */
export const dateProminence = defineExtractor({
  name: 'date-prominence',
  version: '1.0.0',
  domain: 'energy',
  consumes: 'TextDocument',
  fields: ['dateOfValidity'],
  cost: 0.2,
  quality: 0.9,
  run(input) {
    const lines = linePassages(input);
    const dates = lines
      .flatMap((line) => datesIn(line).map((date) => ({ ...date, line, before: line.plain.slice(0, date.start) })))
      .filter((date) => !ENDS_SOMETHING.test(date.before) && !/-(?:28|3\d)$/.test(date.value));
    const latestStart = dates.filter(startsMonth).reduce((latest, { value }) => (value > latest ? value : latest), '0');
    const votes = dates.flatMap((date): Vote[] => {
      const { line, value, before } = date;
      const isIntroduced = STARTS_SOMETHING.test(before);
      const isStart =
        startsMonth(date) ||
        isIntroduced ||
        OPENS_PERIOD.test(line.plain.slice(date.end)) ||
        (date.lacksDay ? /preisstand:? $/ : /stand:? $/).test(before);
      if (!isStart || yearOf(value) <= yearOf(latestStart) - STALE_YEARS) return [];
      const score =
        (startsMonth(date) ? POINTS.startsMonth : 1) +
        (value === latestStart ? POINTS.latestStart : 0) +
        POINTS.top * Math.max(0, 1 - line.depth) +
        (line.size > bodySizeOf(lines) || line.lines.every(isBold) ? POINTS.emphasised : 0) +
        (isIntroduced ? POINTS.preposition : 0);
      return [{ value, score, evidence: () => evidenceIn(line, date.start, date.end) }];
    });
    return elect(votes, POINTS.convincing) ?? absent(0.7);
  },
});

import { defineExtractor } from '@artifusion/libs/component/component';
import { anyOf } from '../../text/patterns';
import { absent, elect, type Vote } from '../ballot';
import { evidenceIn, paragraphPassages, wordsAround, type Passage } from '../passage';
import { datesIn, startsMonth, type PrintedDate } from './printed-dates';

const WEEKDAY = '(?:\\w{2,8}tag,? |mittwoch,? )?';
const FROM = `\\b(?:ab|seit|vom|von|zum|per)(?: dem)?:? ?${WEEKDAY}$`;
const VALID = 'g(?:u|ii)ltig|gilt|gelten|geltung|wirksam|wirkung';
const CHANGE = 'ander|anpass|passen|senk|sink|steig|erhoh|neue|gunstiger|teurer|fuhren';

const PLAINLY_VALID = 10;

/** Points for the words that lead up to a date. The first that fits counts. */
const LEAD_INS: [RegExp, number][] = [
  [/(?:\bbis|\bvor|\bnach|\bende|ablauf|\d ?[-–])(?: zum| einschl\S*| dem| des| zu)?:? ?$/, 0],
  [new RegExp(`(?:${VALID})\\w*:? ?${FROM}`), PLAINLY_VALID],
  [
    /(?:g(?:u|ii)ltigkeit|geltungs|vertrags|liefer)(?:s?beginn|s?zeitraum|s?datum|sdauer)?:? ?$|inkrafttreten(?: am)?:? ?$|stichtag:? ?$/,
    9,
  ],
  [/(?:fassung|gesetz\w*|verordnung|gvv\)?|bedingungen|beschluss\w*|schreiben|blatt|festlegung) vom ?$/, 0],
  [new RegExp(`(?:${VALID})[^.]{0,70}\\b(?:ab|vom|seit)(?: dem)? ?${WEEKDAY}$`), 9],
  [new RegExp(`(?:preis|tarif|liefer|konditionen).{0,70}\\bab(?: dem)?:? ?${WEEKDAY}$`), 8],
  [new RegExp(`(?:${CHANGE}).{0,110}\\b(?:zum|ab|per)(?: dem)? ?$`), 8],
  [new RegExp(`\\bab(?: dem)?:? ?${WEEKDAY}$`), 7],
  [/(?:preis|tarif).{0,50}\b(?:zum|per) ?$/, 6],
  [/(?:preis|tarif)stand(?: vom)?:? ?$/, 4],
  [/\bstand(?: vom| der preise)?:? ?$/, 2.5],
];

/** Points for a date whose verb follows it. */
const FOLLOW_UPS: [before: RegExp, after: RegExp, points: number][] = [
  [/\b(?:am|zum|ab|dem|vom) ?$/, /^.{0,40}(?<!auss?er )\b(?:in kraft|wirksam)/, 9],
  [/\b(?:ab|ab dem|vom) ?$/, new RegExp(`^,? (?:an )?(?:${VALID}|beliefer|zahlen|berechnen)`), 9],
  [/\b(?:zum|ab|ab dem|am|beginn des) ?$/, new RegExp(`^(?!.*(?:beschl|festge|veroffentl)).{0,60}(?:${CHANGE})`), 7],
  [/\bvom ?$/, /^ an\b/, 7],
  [/(?:vom|von|[:(]|zeitraum|periode|^) ?$/, /^ ?(?:bis|[-–])(?: zum)? ?\d/, 6],
];

/** The rest of a line that gives two dates and nothing else. */
const BARE_PERIOD = /^ ?(?:bis|[-–]) ?[\d.]+$/;

/** What else starts on a date: laws and levies, rules for appliances, bonuses, and the prices before these. */
const OTHER_SUBJECT = anyOf(
  /umlage|steuer(?!bar)|gesetz|verordnung|preisbremse|entgelt|in betrieb|inbetrieb|angeschlossen|installiert|bonus/,
  /pramie|aktion|zuschuss|durchschnitt|bedingungen|bisherig|\balte[rn]? |ersetzt|verlier|auss?er kraft|voraussichtlich|entfall/,
);
const POINTS = {
  smallPrint: -1.5,
  heading: 2,
  opening: 2,
  startsMonth: 1,
  lacksDay: -1.5,
  start: 8,
  latest: 1.5,
  convincing: 12,
};
/** What is left of the points of a date that is about something else: little more than those of a "Stand". */
const ASIDE_SHARE = 0.3;
/** The title and the lines under it stand in this share of the first page. */
const OPENING = 0.4;
/** How much of the sentence tells what a date is about. */
const SUBJECT_REACH = 60;
/** A "Stand" date counts only where the sheet gives no other, wherever it is printed. */
const STAND_POINTS = 4;

function pointsFor(date: PrintedDate, passage: Passage, previous: Passage | undefined): number {
  const sentence = wordsAround(passage, date.start, date.end);
  // In a form, the label is a paragraph of its own.
  const before = date.start === 0 && previous ? `${previous.plain.slice(-SUBJECT_REACH)} ` : sentence.before;
  const leadIn = LEAD_INS.find(([pattern]) => pattern.test(before))?.[1];
  if (leadIn === 0) return 0;
  const followUp = FOLLOW_UPS.find(([left, right]) => left.test(before) && right.test(sentence.after))?.[2];
  const isBarePeriod = date.start === 0 && BARE_PERIOD.test(sentence.after);
  const phrase = Math.max(leadIn ?? 0, followUp ?? 0, isBarePeriod ? STAND_POINTS : 0);
  // What follows "gültig ab ..." is a remark on these prices, such as the taxes that they include.
  const subject =
    before.slice(-SUBJECT_REACH) + (leadIn === PLAINLY_VALID ? '' : sentence.after.slice(0, SUBJECT_REACH / 2));
  const isAside = OTHER_SUBJECT.test(subject) && passage.role !== 'heading';
  if (phrase <= STAND_POINTS)
    return isAside && date.lacksDay ? 0 : phrase * (date.lacksDay ? 0.4 : 1) * (isAside ? ASIDE_SHARE : 1);
  const points =
    phrase +
    (passage.role === 'footnote' ? POINTS.smallPrint : passage.role === 'heading' ? POINTS.heading : 0) +
    (passage.depth < OPENING ? POINTS.opening : 0) +
    (startsMonth(date) ? POINTS.startsMonth : date.lacksDay ? POINTS.lacksDay : 0);
  return isAside ? points * ASIDE_SHARE : points;
}

/** Reads the sentence around each date. */
export const datePhrases = defineExtractor({
  name: 'date-phrases',
  version: '1.0.0',
  domain: 'energy',
  consumes: 'Paragraph',
  fields: ['dateOfValidity'],
  cost: 0.2,
  quality: 0.96,
  run(input) {
    const votes = paragraphPassages(input).flatMap((passage, at, all) =>
      datesIn(passage).map((date): Vote => ({
        value: date.value,
        score: pointsFor(date, passage, all[at - 1]),
        evidence: () => evidenceIn(passage, date.start, date.end),
      })),
    );
    // Where old and new prices are both valid "ab" some date, the later is the sheet's.
    const latest = votes.reduce((date, { value, score }) => (score >= POINTS.start && value > date ? value : date), '');
    for (const vote of votes) if (vote.value === latest && vote.score > 0) vote.score += POINTS.latest;
    // Dates without a known phrase leave more doubt than no dates at all.
    return elect(votes, POINTS.convincing) ?? absent(votes.length > 0 ? 0.6 : 0.8);
  },
});

import { findDates } from '@artifusion/schemas/values/dates';
import { fold } from '../../text/fold';
import { anyOf, everywhere, foremostMeaning, meaningsIn, soleMeaning } from '../../text/patterns';
import { remembered } from '../../text/remembered';
import { bandIn, type Band } from './bands';
import { windowsIn } from './hours';
import * as words from './vocabulary';

/** What one label, header or phrase says about the amounts that it governs. */
export interface Cues {
  kind?: words.Kind;
  currency?: 'cent' | 'euro';
  per?: words.Per;
  /** The period of a fixed price, also where a price per kWh is named beside it. */
  period?: 'year' | 'month';
  tax?: words.Tax;
  rate?: words.Rate;
  /** Day or night, which are also words in product names. */
  timeOfDay?: words.Rate;
  meter?: words.Meter;
  /** `all` where both groups are named, which ends the reach of an outer heading that names one. */
  group?: words.Group | 'all';
  item?: words.Item;
  band?: Band;
  age?: words.Age;
  /** ISO dates between which the prices apply. */
  since?: string;
  until?: string;
  appliance?: words.Appliance;
  contract?: words.Contract;
  energy?: words.Energy;
  withoutLevies: boolean;
  component: boolean;
  vat: boolean;
  breakdown: boolean;
  total: boolean;
  extra: boolean;
  example: boolean;
  /** A household or a consumption for which costs are worked out. */
  sample: boolean;
  surcharge: boolean;
}

/** What a price includes or leaves out does not say what the price is. */
const ASIDE =
  /\b(?:in[kc]l\w*|einschl\w*|ohne|zzgl|zuzuglich|e[xk]+[kc]l\w*|mit|samt|vor|abzgl|nach abzug)\b(?:(?!preis)[^():;])*/g;
/** Nor do the terms and the list of contents that follow its name. */
const REMARKS = anyOf(
  /(?:bei|im netz) .*|nach \w*(?:rabatt|bonus)|für .*(?:,| und ).*|(?:energie )?\+.*/,
  /\([^()]*(?:,| und |enthalten|inklusive|abrechnung|abschläge|%)[^()]*\)/,
);
const REMARK = new RegExp(`(?<=(?:preis|gebuhr) )(?:${REMARKS.source})`, 'g');
const PRICE_WORD = /(?:arbeits|verbrauchs|grund)preis|grundgebuhr/;
const OUTSIDE_OFF_PEAK = everywhere(words.OUTSIDE_OFF_PEAK);

/** What a label is about. A sentence may give its reasons first, and gets to the point with the price's name. */
function subjectOf(folded: string): string {
  const start = words.isSentence(folded) ? Math.max(0, folded.search(PRICE_WORD)) : 0;
  return folded.slice(start).replace(REMARK, ' ').replace(ASIDE, ' ');
}

/** In characters. No label comes near it, and some patterns take quadratic time. */
const LONGEST_READ = 2000;

export const cuesOf = remembered(interpreted);

function interpreted(text: string): Cues {
  const folded = fold(text.slice(0, LONGEST_READ));
  const subject = subjectOf(folded);
  const pers = meaningsIn(folded.replace(words.YEARLY_CONSUMPTION, 'kwh'), words.PERIODS);
  const [kind, otherKind] = meaningsIn(folded.replace(/\b(?:zum|im|neben dem) grundpreis/g, ''), words.KINDS);
  const beforeAsides = folded.replace(/\b(?:ohne|in[kc]l|einschl).*/, '');
  const eitherRate = words.SINGLE_OR_PEAK.test(folded);
  const contract = contractOf(folded);
  const band = bandIn(folded);
  const { since, until } = datesOf(folded);
  const groups = meaningsIn(folded, words.GROUPS);
  const tax = soleMeaning(folded, /netto|brutto/.test(folded) ? words.TAXES : words.VAT_PHRASES);
  return {
    kind:
      [kind, otherKind].includes('commodity') && otherKind && /\b(?:und|sowie)\b|\//.test(subject) ? undefined : kind,
    currency: soleMeaning(folded, words.CURRENCIES),
    per: perOf(pers),
    period: pers.find((per) => per === 'year' || per === 'month'),
    tax,
    rate: eitherRate ? undefined : rateOf(folded),
    timeOfDay: soleMeaning(folded.replace(words.SCHWACHLAST_OPTION, ''), words.TIMES_OF_DAY),
    meter: eitherRate ? undefined : soleMeaning(folded, words.METERS),
    group: groups.length > 1 ? 'all' : groups[0],
    item: itemOf(subject) ?? (beforeAsides === subject ? undefined : itemOf(beforeAsides)),
    band,
    age: soleMeaning(folded, words.AGES),
    since,
    until,
    appliance: foremostMeaning(folded, words.APPLIANCES),
    contract,
    energy: soleMeaning(folded, words.ENERGIES),
    withoutLevies: tax !== 'gross' && words.WITHOUT_LEVIES.test(folded),
    component:
      words.COMPONENT.test(subject) || (/^(?:zzgl|zuzuglich)\W+\S+$/.test(folded) && words.COMPONENT.test(folded)),
    vat: words.VAT.test(subject) && !kind && !/preis|netto|brutto/.test(subject),
    breakdown: words.BREAKDOWN.test(folded),
    total: words.TOTAL.test(folded),
    extra: words.EXTRA.test(subject) || (contract !== undefined && /zum vergleich|vergleichs/.test(folded)),
    example: words.EXAMPLE.test(folded),
    sample: !band && words.SAMPLE.test(folded),
    surcharge: words.SURCHARGE.test(subject),
  };
}

const itemOf = (folded: string): words.Item | undefined => foremostMeaning(folded, words.ITEMS);

function perOf(pers: readonly words.Per[]): words.Per | undefined {
  if (pers.includes('other')) return 'other';
  return pers.includes('kWh') && pers.length > 1 ? undefined : pers[0];
}

function rateOf(folded: string): words.Rate | undefined {
  const text = folded.replace(OUTSIDE_OFF_PEAK, 'ht ').replace(words.SCHWACHLAST_OPTION, '');
  const named = meaningsIn(text, words.RATES);
  const rates = named.length > 0 ? named : windowsIn(folded).map(({ rate }) => rate);
  return rates.length === 1 ? rates[0] : undefined;
}

function contractOf(folded: string): words.Contract | undefined {
  const contracts = meaningsIn(folded, words.CONTRACTS);
  return contracts[0] === 'substitute-supply' && /ersatz\S* ?(?:und|\/) ?grund/.test(folded)
    ? 'basic-supply'
    : contracts[0];
}

function datesOf(folded: string): Pick<Cues, 'since' | 'until'> {
  const dates: Pick<Cues, 'since' | 'until'> = {};
  if (!/\d\d/.test(folded) || words.CONTRACT_TERMS.test(folded)) return dates;
  for (const { start, end, value } of findDates(folded.replaceAll('marz', 'märz'), 'de-DE')) {
    const before = folded.slice(Math.max(0, start - 20), start);
    if (/stand:? ?$|vom $/.test(before) && !/wirkung/.test(before) && !/^ ?(?:bis|-|an\b)/.test(folded.slice(end)))
      continue;
    if (/(?:\bbis(?: zum| einschl\S*)?|\d ?-):? ?$/.test(before)) dates.until ??= value;
    else dates.since ??= value;
  }
  const year = /^(?:preise? |ab )?(20\d\d)(?: netto| brutto)?$/.exec(folded)?.[1];
  return year ? { since: `${year}-01-01` } : dates;
}

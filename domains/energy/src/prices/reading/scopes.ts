import { nameOfContext } from '../../products/names';
import { fold } from '../../text/fold';
import { isLocal, nearest, type Context, type Mention } from '../mention';
import { sameBand, type Band } from '../wording/bands';
import { isSentence, type Age, type Group, type Item, type Kind, type Meter, type Rate } from '../wording/vocabulary';

/** To whom and when a price applies. What is not printed is undefined, and contradicts nothing. */
export interface Scope {
  rate?: Rate;
  meter?: Meter;
  group?: Group;
  band?: Band;
  item?: Item;
  per?: 'year' | 'month';
  age?: Age;
  since?: string;
  until?: string;
}

export type Facet = keyof Scope;

export const WHO: readonly Facet[] = ['rate', 'meter', 'group', 'band', 'item'];
export const WHEN: readonly Facet[] = ['age', 'since', 'until'];

function isNameOfTime(context: Context): boolean {
  const name = context.cues.timeOfDay && nameOfContext(context);
  return name?.strength === 'strong' && /tag|nacht/i.test(name.text);
}

/** A section may name the rate. A title such as "Nachtstrom" names a product. */
function rateOf(local: readonly Context[], section: Context | undefined): Rate | undefined {
  const times = local.filter((context) => !isNameOfTime(context));
  const ofSection =
    section?.cues.meter || section?.cues.appliance || section?.cues.since
      ? undefined
      : (section?.cues.rate ??
        (section && /^(?:am|in der|bei) /i.test(section.text) ? section.cues.timeOfDay : undefined));
  return nearest(local, 'rate') ?? nearest(times, 'timeOfDay') ?? ofSection;
}

/** A note under a row's label may speak of one kind of meter, while the columns price both. */
function meterOf(contexts: readonly Context[], setting: Mention['setting']): Meter | undefined {
  const naming = contexts.filter(({ cues }) => cues.meter);
  const isNote = ({ place, text }: Context): boolean =>
    setting === 'table' && place === 'row' && isSentence(fold(text));
  return (naming.find((context) => !isNote(context)) ?? naming[0])?.cues.meter;
}

/** A bare date in a heading is that of the letter. */
const isDating = ({ cues, place, text }: Context): boolean =>
  (cues.since ?? cues.until) !== undefined && (place !== 'heading' || /\b(?:ab|bis|seit|zum|vom)\b/i.test(text));

export function scopeOf({ contexts, setting }: Mention, printed: readonly Context[], kind: Kind): Scope {
  const local = printed.filter(isLocal);
  const section = printed[local.length];
  // A sentence goes on speaking of the customers of the one before.
  const audience = setting === 'prose' ? contexts : printed;
  const group = nearest(audience, 'group');
  const item = nearest(local, 'item') ?? section?.cues.item;
  const isDigital = item === 'modern-meter' || item === 'smart-meter';
  const { since, until } = printed.find(isDating)?.cues ?? {};
  return {
    rate: kind === 'commodity' ? rateOf(local, section) : undefined,
    meter: meterOf(audience, setting) ?? (kind === 'basic' && nearest(local, 'rate') ? 'dual-rate' : undefined),
    group: group === 'all' ? undefined : group,
    band: nearest(audience, 'band'),
    item: kind === 'metering' || (kind === 'basic' && isDigital) ? item : undefined,
    per: kind === 'commodity' ? undefined : nearest(printed, 'period'),
    age: nearest(printed, 'age'),
    since,
    until,
  };
}

export function agreeOn(facet: Facet, a: Scope, b: Scope): boolean {
  return facet === 'band' && a.band && b.band ? sameBand(a.band, b.band) : a[facet] === b[facet];
}

/** Whether both state one of the facets, and differently. */
export const contradict = (a: Scope, b: Scope, facets: readonly Facet[]): boolean =>
  facets.some((facet) => a[facet] !== undefined && b[facet] !== undefined && !agreeOn(facet, a, b));

/** What `first` leaves open is taken from `second`. */
export function mergedScope(first: Scope, second: Scope): Scope {
  return {
    rate: first.rate ?? second.rate,
    meter: first.meter ?? second.meter,
    group: first.group ?? second.group,
    band: first.band ?? second.band,
    item: first.item ?? second.item,
    per: first.per ?? second.per,
    age: first.age ?? second.age,
    since: first.since ?? second.since,
    until: first.until ?? second.until,
  };
}

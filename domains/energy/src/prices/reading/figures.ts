import { hasBrand, nameOfContext } from '../../products/names';
import { isLocal, isPrinted, nearest, type Context, type Mention } from '../mention';
import { isProse } from '../passages';
import type { Band } from '../wording/bands';
import type { Age, Group, Item, Kind, Meter, Rate, Tax } from '../wording/vocabulary';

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

/** A mention, interpreted. */
export interface Figure {
  mention: Mention;
  kind: Kind;
  /** Decimal text, in ct/kWh or in euros. */
  value: string;
  /** `bare`: nothing says what it is, but it may still be the other half of a price. */
  role: 'price' | 'bare' | 'component' | 'vat' | 'unrelated';
  tax?: Tax;
  scope: Scope;
  /** Whether a word says what price it is, and not just a unit. */
  named: boolean;
  inBreakdown: boolean;
  withoutLevies: boolean;
}

/** Energy costs less than this many euros a kWh, and more than this many cents. */
const EURO_OR_CENT = 2.5;
/** A larger sum in euros is no price per kWh, even under "Arbeitspreis". */
const DEAREST_KWH = 100;
/** Outside these limits an amount is something else, in ct/kWh and in euros. */
const PLAUSIBLE = { perKwh: [2.5, 200], fixed: [0, 20_000] } as const;

function isPerKwh(contexts: readonly Context[], value: number): boolean | undefined {
  const unit = contexts.find((context) => isLocal(context) && (context.cues.per ?? context.cues.currency))?.cues;
  if (unit?.currency === 'euro' && (unit.per === 'year' || unit.per === 'month' || (!unit.per && value > DEAREST_KWH)))
    return false;
  for (const { cues, place } of contexts.filter(isPrinted)) {
    if (cues.currency === 'cent' || cues.per === 'kWh' || cues.per === 'MWh') return true;
    if (cues.per === 'year' || cues.per === 'month') return false;
    if (cues.kind) return cues.kind === 'commodity';
    if (cues.currency === 'euro' && value > EURO_OR_CENT && place === 'own') return false;
    if (
      (cues.rate ?? cues.timeOfDay) &&
      place !== 'heading' &&
      !cues.item &&
      !contexts.some((other) => isLocal(other) && other.cues.kind)
    )
      return true;
  }
  return undefined;
}

const isDigital = (item: Item | undefined): boolean => item === 'modern-meter' || item === 'smart-meter';

/** A meter under "Grundpreis" is a variant of it. A device is billed on top, wherever it stands. */
function fixedKindOf(contexts: readonly Context[]): Kind | undefined {
  let item: Item | undefined;
  for (const { cues, place } of contexts.filter(isPrinted)) {
    if (place === 'heading' && cues.kind === 'commodity') continue;
    if (cues.kind === 'basic' || cues.kind === 'metering') return item && cues.surcharge ? 'metering' : cues.kind;
    if (place === 'heading' && (cues.item === 'conventional-meter' || cues.item === 'other' || cues.meter)) continue;
    item ??= cues.item;
    if (item === 'transformer' || item === 'switching' || (item && cues.surcharge)) return 'metering';
  }
  return item && 'metering';
}

/** Moves the decimal point, so that no digit is lost or made up. */
function shifted(value: string, places: number): string {
  const decimals = value.split('.')[1]?.length ?? 0;
  return (Number(value) * 10 ** places).toFixed(Math.max(0, decimals - places));
}

function inCents(value: string, contexts: readonly Context[]): string {
  if (nearest(contexts, 'currency') !== 'euro') return value;
  if (nearest(contexts, 'per') === 'MWh') return shifted(value, -1);
  return Number(value) < EURO_OR_CENT ? shifted(value, 2) : value;
}

function roleOf({ contexts, setting }: Mention, kind: Kind, value: number): Figure['role'] {
  // "TalStrom Bonus" under "Arbeitspreis" is a product, not a bonus.
  const labels = contexts.filter(isLocal);
  const local = labels.filter(
    ({ text, cues }) => cues.kind ?? !(hasBrand(text) && labels.some((other) => other.cues.kind)),
  );
  const headings = contexts.filter(({ place }) => place === 'heading');
  const [least, most] = PLAUSIBLE[kind === 'commodity' ? 'perKwh' : 'fixed'];
  const isAside = ({ cues }: Context): boolean => cues.extra || cues.example;
  const namesPrice = local.some(({ cues }) => cues.kind ?? cues.item);
  if (
    kind !== 'commodity' &&
    local.some(({ cues }) => cues.sample) &&
    (setting === 'prose' || local.some(({ cues }) => cues.total || cues.kind === 'commodity') || !namesPrice)
  )
    return 'unrelated';
  if (nearest([...local, ...headings.slice(0, 2)], 'energy') === 'other') return 'unrelated';
  if (local.some(isAside) || nearest(local, 'per') === 'other') return 'unrelated';
  if (headings.slice(0, 2).some(({ cues }, at) => cues.example || (cues.extra && !namesPrice && at === 0)))
    return 'unrelated';
  if (local.some(({ cues, place }) => cues.vat && (place !== 'own' || setting === 'list'))) return 'vat';
  // A heading over several columns may say what the prices include.
  if (
    local.some(
      ({ cues, place }) =>
        cues.component &&
        !(place !== 'row' && (cues.tax || cues.withoutLevies) && (place === 'column' || setting !== 'list')) &&
        !(setting === 'prose' && cues.kind),
    )
  )
    return 'component';
  if (kind !== 'metering' && local.some(({ cues }) => cues.surcharge)) return 'unrelated';
  return value >= least && value <= most ? 'price' : 'unrelated';
}

function isInBreakdown(contexts: readonly Context[]): boolean {
  const heading = contexts.find(({ place }) => place === 'heading');
  return (
    contexts.filter(isPrinted).some(({ cues, place }) => place !== 'own' && cues.breakdown) ||
    (heading !== undefined &&
      heading.cues.component &&
      !hasBrand(heading.text) &&
      !heading.cues.kind &&
      !isProse(heading.text))
  );
}

function isNameOfTime(context: Context): boolean {
  const name = context.cues.timeOfDay && nameOfContext(context);
  return name?.strength === 'strong' && /tag|nacht/i.test(name.text);
}

function scopeOf({ contexts, setting }: Mention, kind: Kind): Scope {
  const printed = contexts.filter(isPrinted);
  // A sentence goes on speaking of the customers of the one before.
  const audience = setting === 'prose' ? contexts : printed;
  const local = contexts.filter(isLocal);
  const close = printed.slice(0, local.length + 1);
  const group = nearest(audience, 'group');

  // A section may name the rate, but a title such as "Nachtstrom" names a product.
  const rate =
    nearest(local, 'rate') ??
    nearest(
      local.filter((context) => !isNameOfTime(context)),
      'timeOfDay',
    ) ??
    nearest(
      close.filter(({ cues }) => !cues.meter && !cues.appliance),
      'rate',
    );
  const item = nearest(close, 'item');
  const dated = printed.find(
    ({ cues, place, text }) =>
      (cues.since ?? cues.until) && (place !== 'heading' || /\b(?:ab|bis|seit|zum|vom)\b/i.test(text)),
  )?.cues;
  return {
    rate: kind === 'commodity' ? rate : undefined,
    meter:
      nearest(audience, 'meter') ??
      (rate && kind === 'basic' && local.some(({ cues }) => cues.rate) ? 'dual-rate' : undefined),
    group: group === 'all' ? undefined : group,
    band: nearest(audience, 'band'),
    item: kind === 'metering' || (kind === 'basic' && isDigital(item)) ? item : undefined,
    per: kind === 'commodity' ? undefined : nearest(printed, 'period'),
    age: nearest(printed, 'age'),
    since: dated?.since,
    until: dated?.until,
  };
}

export function figureOf(mention: Mention): Figure {
  const { contexts } = mention;
  const local = contexts.filter(isLocal);
  const perKwh = isPerKwh(contexts, Number(mention.value));
  const fixedKind = perKwh ? undefined : fixedKindOf(contexts);
  const kind = perKwh ? 'commodity' : (fixedKind ?? 'basic');
  const value = perKwh ? inCents(mention.value, contexts.filter(isPrinted)) : mention.value;
  const scope = scopeOf(mention, kind);
  const named = perKwh
    ? contexts.filter(isPrinted).some(({ cues }) => cues.kind === 'commodity') ||
      scope.rate !== undefined ||
      (mention.setting !== 'prose' && scope.meter !== undefined)
    : fixedKind !== undefined;
  const role = roleOf(mention, kind, Number(value));
  return {
    mention,
    kind,
    value,
    role:
      role === 'price' && !perKwh && !named && !scope.per ? (mention.setting === 'prose' ? 'unrelated' : 'bare') : role,
    tax: nearest(
      contexts.filter(
        ({ place, text }, at) => place !== 'prose' || (contexts.slice(0, at).every(isLocal) && !text.endsWith('.')),
      ),
      'tax',
    ),
    scope,
    named,
    inBreakdown: isInBreakdown(contexts),
    withoutLevies: local.some(({ cues }) => cues.withoutLevies),
  };
}

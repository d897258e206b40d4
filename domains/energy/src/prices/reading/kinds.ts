import { isLocal, nearest, type Context } from '../mention';
import type { Item, Kind } from '../wording/vocabulary';

/** Energy costs less than this many euros a kWh, and more than this many cents. */
const EURO_OR_CENT = 2.5;
/** A larger sum in euros is no price per kWh, even under "Arbeitspreis". */
const DEAREST_KWH = 100;

/** The nearest unit decides. Without one, the nearest word that names a price or a rate does. */
export function isPerKwh(printed: readonly Context[], value: number): boolean {
  const local = printed.filter(isLocal);
  const { currency, per } = local.find(({ cues }) => cues.per ?? cues.currency)?.cues ?? {};
  if (currency === 'euro' && (per === 'year' || per === 'month' || (!per && value > DEAREST_KWH))) return false;
  const section = printed[local.length];
  const isNamed = local.some(({ cues }) => cues.kind) || section?.cues.kind === 'basic';
  for (const { cues, place } of printed) {
    if (cues.currency === 'cent' || cues.per === 'kWh' || cues.per === 'MWh') return true;
    if (cues.per === 'year' || cues.per === 'month') return false;
    if (cues.kind) return cues.kind === 'commodity';
    if (cues.currency === 'euro' && value > EURO_OR_CENT && place === 'own') return false;
    if ((cues.rate ?? cues.timeOfDay) && place !== 'heading' && !cues.item && !isNamed) return true;
  }
  return false;
}

/** A meter under "Grundpreis" is a variant of it. A device is billed on top, wherever it stands. */
export function fixedKindOf(printed: readonly Context[]): Kind | undefined {
  let item: Item | undefined;
  for (const { cues, place } of printed) {
    if (cues.kind === 'basic' || cues.kind === 'metering') return item && cues.surcharge ? 'metering' : cues.kind;
    // "Eintarifzähler" as a heading says whose prices follow, not what they are for.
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

export function inCentsPerKwh(value: string, printed: readonly Context[]): string {
  if (nearest(printed, 'currency') !== 'euro') return value;
  if (nearest(printed, 'per') === 'MWh') return shifted(value, -1);
  return Number(value) < EURO_OR_CENT ? shifted(value, 2) : value;
}

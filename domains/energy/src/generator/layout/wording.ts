import type { Price } from '../content/edition';
import type { Band, Category, Meter, Offer, Product, Tax } from '../content/offer';
import type { Dice } from '../dice';

/** The terms that one sheet uses throughout. */
export interface Wording {
  tax: Record<Tax, string>;
  item: Record<Price['item'], string>;
  meter: Record<Meter, string>;
  group: Record<'household' | 'business', string>;
  /** The unit of a price per kWh. */
  cents: string;
  euros: Record<Offer['per'], string>;
  /** What a product is for, where its name does not say. */
  purpose(product: Product): string;
  energy(product: Product): string;
  band(band: Band): string;
  date(date: Date): string;
}

const MONTHS = 'Januar Februar März April Mai Juni Juli August September Oktober November Dezember'.split(' ');

/** "1234.50" as "1.234,50". */
export function german(decimal: string | number): string {
  const [whole = '', fraction] = String(decimal).split('.');
  return whole.replace(/\B(?=(\d{3})+$)/g, '.') + (fraction ? `,${fraction}` : '');
}

export const numericDate = (date: Date): string => date.toISOString().slice(0, 10).split('-').reverse().join('.');

const spelledDate = (date: Date): string =>
  `${date.getUTCDate()}. ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;

function bandWording(dice: Dice): Wording['band'] {
  const unit = dice.pick(['kWh', 'kWh', 'kWh/Jahr', 'kWh/a']);
  const [style, saysOver, startsAtZero] = [dice.pick(['–', 'bis', 'upper']), dice.chance(0.5), dice.chance(0.3)];
  return ({ fromKwh, toKwh }) => {
    const lower = saysOver ? `über ${german(fromKwh - 1)}` : `ab ${german(fromKwh)}`;
    if (toKwh === null) return `${lower} ${unit}`;
    if (style === 'upper' || (fromKwh === 0 && !startsAtZero)) return `bis ${german(toKwh)} ${unit}`;
    return `${style === 'bis' && saysOver && fromKwh > 0 ? lower : german(fromKwh)} ${style} ${german(toKwh)} ${unit}`;
  };
}

export function chooseWording(dice: Dice): Wording {
  const [net, gross] = dice.pick([
    ['netto', 'brutto'],
    ['netto', 'brutto'],
    ['netto', 'brutto'],
    ['Netto', 'Brutto'],
    ['Nettopreis', 'Bruttopreis'],
    ['ohne USt.', 'mit USt.'],
    ['zzgl. MwSt.', 'inkl. MwSt.'],
  ]);
  const single = dice.pick(['Arbeitspreis', 'Arbeitspreis', 'Arbeitspreis', 'Verbrauchspreis', 'Energiepreis']);
  const [peak, offPeak] = dice.pick([
    [`${single} HT`, `${single} NT`],
    [`${single} HT`, `${single} NT`],
    [`${single} Hochtarif`, `${single} Niedertarif`],
    [`${single} Tag (HT)`, `${single} Nacht (NT)`],
    [single, `Schwachlast-${single}`],
  ]);
  const [singleRate, dualRate] = dice.pick([
    ['Eintarifzähler', 'Zweitarifzähler'],
    ['Eintarif', 'Doppeltarif'],
    ['Eintarifmessung', 'Zweitarifmessung'],
    ['ohne Schwachlastregelung', 'mit Schwachlastregelung'],
  ]);
  const [household, business] = dice.pick([
    ['Haushalt', 'Gewerbe'],
    ['Privatkunden', 'Geschäftskunden'],
    ['Haushaltsbedarf', 'Gewerblicher Bedarf'],
  ]);
  const [cents, year, month] = dice.pick([
    ['ct/kWh', '€/Jahr', '€/Monat'],
    ['ct/kWh', '€/Jahr', '€/Monat'],
    ['Cent/kWh', 'Euro/Jahr', 'Euro/Monat'],
    ['Ct/kWh', 'EUR/a', 'EUR/Monat'],
    ['Cent pro kWh', 'Euro pro Jahr', 'Euro pro Monat'],
  ]);
  const purposes: Record<Category, string> = {
    'basic-supply': dice.pick(['Grundversorgung', 'Grund- und Ersatzversorgung']),
    'substitute-supply': 'Ersatzversorgung',
    'special-contract': dice.pick(['Sondervertrag', 'Sondertarif', 'Wahltarif']),
    'heat-pump': 'Wärmepumpen',
    'storage-heating': dice.pick(['Nachtspeicherheizungen', 'Speicherheizungen']),
    'e-mobility': dice.pick(['Elektrofahrzeuge', 'Wallboxen']),
  };
  const energies = { electricity: 'Strom', gas: dice.pick(['Erdgas', 'Erdgas', 'Gas']) };
  return {
    tax: { net, gross },
    item: {
      single,
      peak,
      'off-peak': offPeak,
      basic: dice.pick(['Grundpreis', 'Grundpreis', 'Grundpreis', 'Grundpreis', 'Grundgebühr', 'Servicepauschale']),
    },
    meter: { 'single-rate': singleRate, 'dual-rate': dualRate },
    group: { household, business },
    cents,
    euros: { year, month },
    purpose: ({ category }) => purposes[category],
    energy: ({ energy }) => energies[energy],
    band: bandWording(dice),
    date: dice.pick([numericDate, numericDate, spelledDate]),
  };
}

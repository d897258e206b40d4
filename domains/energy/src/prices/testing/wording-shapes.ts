import type { Case } from './case';

const table = (rows: readonly (readonly string[])[]): string =>
  [['', 'netto', 'brutto'], ...rows]
    .map(([label = '', net = '', gross = '']) => label.padEnd(64) + net.padEnd(10) + gross)
    .join('\n');

const COMMODITY = ['Arbeitspreis in ct/kWh', '30,00', '35,70'];
const BASIC = ['Grundpreis in €/Jahr', '120,00', '142,80'];
const PLAIN = { commodity: '30.00/35.70', basic: '120.00/142.80', categories: 'basic-supply' };

/** A plain sheet of the basic supply, with one wording changed. */
const labelled = (label: string, rows: string[][], expected: Partial<Case> = {}): Case => ({
  shape: `the wording "${label}"`,
  sheet: `# Grundversorgung Strom\n${table(rows)}`,
  ...PLAIN,
  ...expected,
});
const commodity = (label: string, expected?: Partial<Case>): Case =>
  labelled(label, [[`${label} ct/kWh`, '30,00', '35,70'], BASIC], expected);
const basic = (label: string, expected?: Partial<Case>): Case =>
  labelled(label, [COMMODITY, [label, '120,00', '142,80']], expected);
const extra = (label: string, item?: string): Case =>
  labelled(label, [COMMODITY, BASIC, [label, '40,00', '47,60']], item ? { metering: `40.00/47.60 ${item}` } : {});
const titled = (title: string, names = ''): Case => ({
  shape: `the title "${title}"`,
  sheet: `# ${title}\nPreise der Grundversorgung\n\n${table([COMMODITY, BASIC])}`,
  ...PLAIN,
  names,
});

export const WORDING_SHAPES: Case[] = [
  commodity('Verbrauchsabhängiger Anteil'),
  commodity('Arbeitspreis nach Rabatt'),
  commodity('Arbeitspreis (alle Umlagen inklusive)'),
  commodity('Arbeitspreis 0 - 24 Uhr'),
  commodity('Arbeitspreis Modul 1'),
  commodity('Arbeitspreis bis 1,5 Mio. kWh,', { commodity: '30.00/35.70 0-1500000' }),
  commodity('Arbeitspreis bis 30 MWh,', { commodity: '30.00/35.70 0-30000' }),
  basic('Leistungspreis, fester Anteil in €/Jahr'),
  basic('Grundpreis + Messpreis in €/Jahr'),
  basic('Grund-/Verrechnungspreis in €/Jahr'),
  basic('Grundpreis (jährliche Abrechnung) in €/Jahr'),
  basic('Grundpreis in €/Kalendermonat', { basic: '120.00/142.80 month' }),
  extra('Zählerablesung vor Ort'),
  extra('Wiederinbetriebnahme des Zählers'),
  extra('Vorkassenzähler in €/Jahr', 'other'),
  extra('Intell. Messsystem in €/Jahr', 'smart-meter'),
  extra('Schaltgerät für Zweitarifzähler in €/Jahr', 'switching'),
  extra('Smart Meter (optionaler Einbau) in €/Jahr', 'smart-meter'),
  {
    shape: 'times in a column of their own, and VAT that is added in a sentence',
    sheet: `
# Grundversorgung Strom
Tarifzeit        Uhrzeit            Arbeitspreis
Haupttarif       06.00 – 22.00      30,00 ct/kWh
Nebentarif       22.00 – 06.00      20,00 ct/kWh

Hinzu kommt die gesetzliche Umsatzsteuer.`,
    commodity: '30.00/ peak; 20.00/ off-peak 22:00-06:00',
    categories: 'basic-supply',
  },
  titled('Preisblatt Strom DonauStrom Basis', 'DonauStrom Basis'),
  titled('DonauStrom Basis Grundversorgung Strom', 'DonauStrom Basis'),
  titled('DonauStrom Tag und Nacht', 'DonauStrom Tag und Nacht'),
  titled('DonauStrom Plus getrennte Messung', 'DonauStrom Plus'),
  titled('Faire Preise für Donauried'),
  titled('Preisblatt Strom Netzgebiet Donauried'),
  {
    shape: 'a time outside the off-peak time, and a window that is split at midnight',
    sheet: `
# Grundversorgung Strom
                                                netto      brutto
Arbeitspreis außerhalb der Nebenzeit ct/kWh     30,00      35,70
Arbeitspreis in der Nebenzeit ct/kWh            20,00      23,80

Die Nebenzeit gilt von 22:00 bis 24:00 Uhr sowie von 0:00 bis 6:00 Uhr.`,
    commodity: '30.00/35.70 peak; 20.00/23.80 off-peak 22:00-06:00',
    categories: 'basic-supply',
  },
  {
    shape: 'a cell that goes on after its price',
    sheet: `
# Grundversorgung Strom
Arbeitspreis      35,70 ct/kWh (30,00 ct/kWh netto)
Grundpreis        142,80 €/Jahr (120,00 €/Jahr netto), das sind 11,90 €/Monat`,
    ...PLAIN,
  },
  {
    shape: 'old prices that have an end, under new ones that have no date',
    sheet: `
# Grundversorgung Strom
## Neue Preise
${table([COMMODITY, BASIC])}

## Preise bis 30.06.2025
${table([['Arbeitspreis in ct/kWh', '40,00', '47,60']])}`,
    ...PLAIN,
    features: { PREVIOUS_PRICES: true },
  },
  {
    shape: 'a heading with a relative clause',
    sheet: `
# Ersatzversorgung Strom
## Haushaltskunden
${table([COMMODITY])}

## Kunden, die keine Haushaltskunden sind
${table([['Arbeitspreis in ct/kWh', '40,00', '47,60']])}`,
    commodity: '30.00/35.70 household; 40.00/47.60 business',
    categories: 'substitute-supply',
  },
  {
    shape: 'components to the right of the price',
    sheet: `
# Grundversorgung Strom
Arbeitspreis                           Einkauf      11,20 ct/kWh
35,70 ct/kWh                           Netz         9,10 ct/kWh
netto 30,00 ct/kWh                     Steuern      15,40 ct/kWh`,
    commodity: '30.00/35.70',
    categories: 'basic-supply',
  },
];

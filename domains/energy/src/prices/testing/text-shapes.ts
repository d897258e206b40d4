import type { Case } from './typed-sheet';

export const TEXT_SHAPES: Case[] = [
  {
    shape: 'a list with colons',
    sheet: `
# Produktblatt Weidestrom
Unsere Preise ab dem 1. März 2025:
• Arbeitspreis HT: 35,70 ct/kWh (netto 30,00 ct/kWh)
• Arbeitspreis NT: 29,75 ct/kWh (netto 25,00 ct/kWh)
• Grundpreis: 142,80 € im Jahr (netto 120,00 €), das sind 11,90 € im Monat
• Wandlersatz, falls nötig: 35,70 € im Jahr (netto 30,00 €)

Der Niedertarif gilt jeden Tag von 0 bis 6 Uhr.`,
    commodity: '30.00/35.70 peak; 25.00/29.75 off-peak 00:00-06:00',
    basic: '120.00/142.80',
    metering: '30.00/35.70 transformer',
    names: 'Weidestrom',
    categories: 'special-contract',
    features: { TABLES: false, OTHER_PRICE_REPRESENTATIONS: true },
  },
  {
    shape: 'a letter that moves prices from old to new',
    sheet: `
## Ihre neuen Gaspreise

Liebe Kundin, lieber Kunde,

in Ihrem Tarif KamminGas Direkt sinkt der Arbeitspreis zum 1. Juli 2025 um 1,19 Cent von 14,28 Cent
auf 13,09 Cent je Kilowattstunde. Der Grundpreis steigt von monatlich 10,71 Euro auf 11,90 Euro. Darin
ist die Umsatzsteuer schon enthalten. Ihr Abschlag beträgt künftig 180,00 Euro im Monat.`,
    commodity: '/13.09',
    basic: '/11.90 month',
    names: 'KamminGas Direkt',
    categories: 'special-contract',
    features: { PREVIOUS_PRICES: true, TABLES: false, NET_PRICES: false },
  },
  {
    shape: 'two rates in one sentence, each named after its amount',
    sheet: `
# Bekanntgabe
Für elektrische Speicherheizungen berechnen wir ab dem 1. Januar 2025 je Kilowattstunde 26,00 Cent
im Hochtarif und 20,00 Cent im Niedertarif. Hinzu kommt ein Grundpreis von 84,00 Euro jährlich. Alle
Beträge sind Nettopreise und enthalten die Stromsteuer von 2,05 Cent je Kilowattstunde.`,
    commodity: '26.00/ peak; 20.00/ off-peak',
    basic: '84.00/',
    categories: 'storage-heating',
    features: { OTHER_PRICE_REPRESENTATIONS: false, GROSS_PRICES: false },
  },
  {
    shape: 'two rates in one sentence, each named before its amount',
    sheet: `
# Strom für Wärmepumpen
Der Arbeitspreis beträgt in der Hochtarifzeit 28,56 Cent/kWh brutto (24,00 Cent/kWh netto), in der
Niedertarifzeit (täglich 22.00 bis 6.00 Uhr) 23,80 Cent/kWh brutto (20,00 Cent/kWh netto). Als
Grundpreis fallen im Monat 7,14 Euro brutto (6,00 Euro netto) an. Für einen Wandler werden
zusätzlich 35,70 Euro im Jahr berechnet.`,
    commodity: '24.00/28.56 peak; 20.00/23.80 off-peak 22:00-06:00',
    basic: '6.00/7.14 month',
    categories: 'heat-pump',
  },
  {
    shape: 'customer groups in sentences of their own',
    sheet: `
# Ersatzversorgung mit Erdgas
Haushaltskunden zahlen einen Arbeitspreis von 14,00 ct/kWh netto bzw. 16,66 ct/kWh brutto sowie einen
Grundpreis von 120,00 €/Jahr netto bzw. 142,80 €/Jahr brutto. Für Gewerbekunden beträgt der Arbeitspreis
15,00 ct/kWh netto bzw. 17,85 ct/kWh brutto und der Grundpreis 200,00 €/Jahr netto bzw. 238,00 €/Jahr brutto.`,
    commodity: '14.00/16.66 household; 15.00/17.85 business',
    basic: '120.00/142.80 household; 200.00/238.00 business',
    categories: 'substitute-supply',
  },
  {
    shape: 'gross prices in a table, and net prices in its footnote',
    sheet: `
# sonnwend flex
Ökostrom ohne Bindung

Preis pro Kilowattstunde*       35,70 Cent
Monatlicher Grundpreis*         11,90 Euro

* Bruttopreise. Ohne Umsatzsteuer sind das 30,00 Cent/kWh und 10,00 Euro/Monat.`,
    commodity: '30.00/35.70',
    basic: '10.00/11.90 month',
    names: 'sonnwend flex',
    categories: 'special-contract',
  },
  {
    shape: 'large amounts with their names beneath them',
    sheet: `
# Waldrand 24
Strom, der zwei Jahre lang gleich viel kostet.

# 31,90 ct/kWh                  12,50 €/Monat
Arbeitspreis                  Grundpreis
26,81 ct/kWh netto            10,50 €/Monat netto

## 100 € Willkommensbonus`,
    commodity: '26.81/31.90',
    basic: '10.50/12.50 month',
    names: 'Waldrand 24',
    categories: 'special-contract',
  },
  {
    shape: 'dotted leaders, and components as a list',
    sheet: `
## Gemeindewerke Ahornau
# Allgemeine Tarifpreise
a) Arbeitspreis .......................... 35,70 Cent/kWh
b) Grundpreis ............................ 119,00 Euro/Jahr
c) Tarifschaltuhr ........................ 23,80 Euro/Jahr

Im Arbeitspreis sind enthalten:
- Stromsteuer 2,05 Cent/kWh
- Netzentgelt 9,00 Cent/kWh
- Umsatzsteuer 5,70 Cent/kWh`,
    commodity: '/35.70',
    basic: '/119.00',
    metering: '/23.80 switching',
    categories: 'basic-supply',
    features: { OTHER_PRICE_REPRESENTATIONS: true },
  },
  {
    shape: 'products in paragraphs under their names',
    sheet: `
# Erdgas für Ahornau
## AhornGas Basis
In der Grundversorgung kostet die Kilowattstunde 14,28 Cent. Dazu kommen 9,90 Euro im Monat.

## AhornGas Bio
Mit zehn Prozent Biomethan zahlen Sie 15,10 Cent je Kilowattstunde und monatlich 9,90 Euro.`,
    commodity: '/14.28 AhornGas Basis; /15.10 AhornGas Bio',
    basic: '/9.90 month AhornGas Basis; /9.90 month AhornGas Bio',
    names: 'AhornGas Basis; AhornGas Bio',
    categories: 'basic-supply; special-contract',
  },
  {
    shape: 'previous prices in brackets',
    sheet: `
# Neue Preise in der Grundversorgung
Arbeitspreis brutto        35,70 ct/kWh (bisher 38,08 ct/kWh)
Arbeitspreis netto         30,00 ct/kWh (bisher 32,00 ct/kWh)
Grundpreis brutto          119,00 €/Jahr (unverändert)
Grundpreis netto           100,00 €/Jahr (unverändert)`,
    commodity: '30.00/35.70',
    basic: '100.00/119.00',
    categories: 'basic-supply',
    features: { PREVIOUS_PRICES: true },
  },
  {
    shape: 'bands as lines of a list',
    sheet: `
# Erdgas Sonderabkommen „Ofenwarm“
Es gelten je nach Jahresverbrauch diese Nettopreise:
bis 15.000 kWh: 11,00 ct/kWh und 120,00 € Grundpreis im Jahr
über 15.000 kWh: 10,50 ct/kWh und 195,00 € Grundpreis im Jahr`,
    commodity: '11.00/ 0-15000; 10.50/ 15001-100000',
    basic: '120.00/ 0-15000; 195.00/ 15001-100000',
    names: 'Ofenwarm',
    categories: 'special-contract',
  },
  {
    shape: 'a data sheet of keys and values',
    sheet: `
# Vertragsübersicht
Lieferant                  Ahornau Energie GmbH
Produkt                    Feierabend
Geeignet für               Wärmepumpen mit eigenem Zähler
Jahresverbrauch            bis 20.000 kWh
Arbeitspreis               26,18 ct/kWh inkl. USt.
                           22,00 ct/kWh zzgl. USt.
Grundpreis                 71,40 €/Jahr inkl. USt.
                           60,00 €/Jahr zzgl. USt.
Sofortbonus                50,00 €`,
    commodity: '22.00/26.18 0-20000',
    basic: '60.00/71.40 0-20000',
    names: 'Feierabend',
    categories: 'heat-pump',
  },
  {
    shape: 'an offer that compares itself with basic supply',
    sheet: `
# UferStrom Spar
Günstiger als die Grundversorgung, auch ohne Wärmepumpe oder Wallbox.

                        UferStrom Spar      Zum Vergleich: Grundversorgung
Arbeitspreis brutto     32,00 ct/kWh        38,00 ct/kWh
Grundpreis brutto       120,00 €/Jahr       130,00 €/Jahr

Die Erstlaufzeit beträgt zwölf Monate.`,
    commodity: '/32.00',
    basic: '/120.00',
    names: 'UferStrom Spar',
    categories: 'special-contract',
    features: { PREVIOUS_PRICES: false },
  },
  {
    shape: 'a notice with the basic price in a sentence beside the table',
    sheet: `
# Baustrom und Ersatzversorgung
Jahresverbrauch          netto ct/kWh     brutto ct/kWh
bis 10.000 kWh           40,00            47,60
darüber                  38,00            45,22

Unabhängig vom Verbrauch berechnen wir einen Grundpreis von 200,00 € netto (238,00 € brutto) im Jahr.
Für Ökostrom erhöht sich der Arbeitspreis um 1,00 ct/kWh netto (1,19 ct/kWh brutto).`,
    commodity: '40.00/47.60 0-10000; 38.00/45.22 10001-100000',
    basic: '200.00/238.00',
    categories: 'substitute-supply',
  },
];

import type { Case } from './case';

export const PROSE_SHAPES: Case[] = [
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
  {
    shape: 'basic supply named only in the sentence under the title',
    sheet: `
# Alm Klassik Erdgas
Wer keinen anderen Vertrag hat, wird von uns als Grundversorger zu diesen Preisen beliefert.

Arbeitspreis      11,00 ct/kWh netto      13,09 ct/kWh brutto
Grundpreis        120,00 €/Jahr netto     142,80 €/Jahr brutto`,
    commodity: '11.00/13.09',
    basic: '120.00/142.80',
    names: 'Alm Klassik Erdgas',
    categories: 'basic-supply',
  },
  {
    shape: 'a letter about two products',
    sheet: `
Sehr geehrte Frau Beispiel,

zum 1. Januar 2026 ändern sich unsere Preise. Im Tarif DonauStrom Privat zahlen Sie dann 33,90 Cent je
Kilowattstunde statt bisher 35,90 Cent, der Grundpreis bleibt bei 12,00 Euro im Monat. Im Tarif DonauGas Privat
sinkt der Arbeitspreis auf 11,50 Cent je Kilowattstunde; der Grundpreis beträgt weiterhin 14,00 Euro im Monat.
Alle genannten Preise enthalten die Mehrwertsteuer.`,
    commodity: '/33.90 DonauStrom Privat; /11.50 DonauGas Privat',
    basic: '/12.00 month DonauStrom Privat; /14.00 month DonauGas Privat',
    names: 'DonauStrom Privat; DonauGas Privat',
    categories: 'special-contract',
    features: { PREVIOUS_PRICES: true },
  },
  {
    shape: 'a letter with net prices first and the old ones in brackets',
    sheet: `
## Preisanpassung in der Grundversorgung Strom

Ab dem 1. März 2025 gilt für den Eintarifzähler ein Verbrauchspreis von netto 30,00 Cent (bisher 32,00 Cent),
das sind brutto 35,70 Cent je kWh. Wer die Schwachlastregelung nutzt, zahlt tagsüber netto 31,00 Cent (brutto
36,89 Cent) und in den Nachtstunden von 22 bis 6 Uhr netto 25,00 Cent (brutto 29,75 Cent). Der jährliche
Grundpreis beläuft sich beim Eintarifzähler auf netto 100,00 Euro (brutto 119,00 Euro), beim Zweitarifzähler auf
netto 120,00 Euro (brutto 142,80 Euro).`,
    commodity: '30.00/35.70; 31.00/36.89 peak; 25.00/29.75 off-peak 22:00-06:00',
    basic: '100.00/119.00 single-rate; 120.00/142.80 dual-rate',
    categories: 'basic-supply',
  },
];

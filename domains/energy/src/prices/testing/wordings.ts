import type { Case } from './typed-sheet';

export const WORDINGS: Case[] = [
  {
    shape: 'a logo larger than the title, and a slogan',
    sheet: `
# almwerk
## Echt von hier.
## Preisblatt almstrom daheim
gültig ab 01.01.2026

                     brutto            netto
Arbeitspreis         35,70 ct/kWh      30,00 ct/kWh
Grundpreis           11,90 €/Monat     10,00 €/Monat

Almwerk Energie GmbH, Talstraße 1, 83000 Oberalm`,
    commodity: '30.00/35.70',
    basic: '10.00/11.90 month',
    names: 'almstrom daheim',
    categories: 'special-contract',
  },
  {
    shape: 'a title in the words of the law, which names nothing',
    sheet: `
## Städtische Betriebe Bad Oberalm
# Allgemeine Preise für die Versorgung mit elektrischer Energie
### aus dem Niederspannungsnetz im Rahmen der Grundversorgung
Bad Oberalm, im November 2025

### Kunden ohne Leistungsmessung
                                   Nettopreise     Bruttopreise
Verbrauchspreis       ct/kWh       30,00           35,70
Fester Leistungspreis €/Jahr       70,00           83,30
Verrechnungspreis     €/Jahr
Eintarifzähler                     25,00           29,75
Zweitarifzähler mit Schaltgerät    50,00           59,50`,
    commodity: '30.00/35.70',
    basic: '70.00/83.30',
    metering: '25.00/29.75 conventional-meter; 50.00/59.50 conventional-meter',
    categories: 'basic-supply',
  },
  {
    shape: 'groups, meters and tax as three tiers of headers',
    sheet: `
# AlmStrom Basis
Grund- und Ersatzversorgung
                               Privatkunden                       Geschäftskunden
                       Eintarif        Doppeltarif        Eintarif         Doppeltarif
                    netto  brutto     netto  brutto     netto  brutto     netto  brutto
HT in ct/kWh        30,00  35,70      31,00  36,89      32,00  38,08      33,00  39,27
NT in ct/kWh        –      –          25,00  29,75      –      –          25,00  29,75
Grundpreis €/a      80,00  95,20      90,00  107,10     99,00  117,81     110,00  130,90`,
    commodity:
      '30.00/35.70 household; 31.00/36.89 peak household; 32.00/38.08 business; 33.00/39.27 peak business; 25.00/29.75 off-peak household; 25.00/29.75 off-peak business',
    basic:
      '80.00/95.20 single-rate household; 90.00/107.10 dual-rate household; 99.00/117.81 single-rate business; 110.00/130.90 dual-rate business',
    names: 'AlmStrom Basis',
    categories: 'basic-supply',
  },
  {
    shape: 'products told apart by their terms',
    sheet: `
# Erdgas mit Preisgarantie
###                          Fix 12           Fix 24
Arbeitspreis netto       10,00 ct/kWh     9,50 ct/kWh
Arbeitspreis brutto      11,90 ct/kWh     11,31 ct/kWh
Grundpreis netto         120,00 €/a       120,00 €/a
Grundpreis brutto        142,80 €/a       142,80 €/a`,
    commodity: '10.00/11.90 Fix 12; 9.50/11.31 Fix 24',
    basic: '120.00/142.80 Fix 12; 120.00/142.80 Fix 24',
    names: 'Fix 12; Fix 24',
    categories: 'special-contract',
  },
  {
    shape: 'tariffs that go by a letter',
    sheet: `
# Sonderabkommen für Wärmestrom
                                                    netto     brutto
### Tarif WP (Wärmepumpen)
Arbeitspreis                          ct/kWh        22,00     26,18
Grundpreis                            €/Monat       5,00      5,95
### Tarif SH (Speicherheizungen)
Arbeitspreis in der Freigabezeit (NT)    ct/kWh     20,00     23,80
Arbeitspreis in der übrigen Zeit      ct/kWh        30,00     35,70
Grundpreis                            €/Monat       6,00      7,14

Freigabezeit: im Winter 21 bis 7 Uhr, im Sommer 22 bis 6 Uhr.`,
    commodity: '22.00/26.18 Tarif WP; 20.00/23.80 off-peak Tarif SH; 30.00/35.70 peak Tarif SH',
    basic: '5.00/5.95 month Tarif WP; 6.00/7.14 month Tarif SH',
    names: 'Tarif WP; Tarif SH',
    categories: 'heat-pump; storage-heating',
  },
  {
    shape: 'off-peak times in a table of weekdays',
    sheet: `
# AlmStrom Tag & Nacht
                        netto      brutto
Haupttarif ct/kWh       31,00      36,89
Nebentarif ct/kWh       25,00      29,75
Grundpreis €/Jahr       120,00     142,80

### Schaltzeiten
Tag                     Nebentarif
Montag bis Freitag      22:00 – 06:00 Uhr
Wochenende              ganztags`,
    commodity: '31.00/36.89 peak; 25.00/29.75 off-peak',
    basic: '120.00/142.80',
    names: 'AlmStrom Tag & Nacht',
    categories: 'special-contract',
  },
  {
    shape: 'net prices before and after energy tax in rows',
    sheet: `
# Erdgas Grundversorgung
                                          bis 4.000 kWh     ab 4.001 kWh
Arbeitspreis netto                        11,45             10,45
zzgl. Erdgassteuer                        0,55              0,55
Arbeitspreis inkl. Erdgassteuer           12,00             11,00
Arbeitspreis inkl. Umsatzsteuer           14,28             13,09
Monatsgrundpreis netto                    5,00              10,00
Monatsgrundpreis inkl. Umsatzsteuer       5,95              11,90`,
    commodity: '12.00/14.28 0-4000; 11.00/13.09 4001-100000',
    basic: '5.00/5.95 month 0-4000; 10.00/11.90 month 4001-100000',
    categories: 'basic-supply',
    features: { OTHER_PRICE_REPRESENTATIONS: true },
  },
  {
    shape: 'gross prices only, with components that add up to no printed net price',
    sheet: `
# Preisinformation AlmGas Regio
Ihr Arbeitspreis      13,09 Cent je kWh
Ihr Grundpreis        142,80 Euro je Jahr
Preise inklusive 19 % Umsatzsteuer

### Wofür Sie bezahlen (netto)
Gaseinkauf und Service         7,00 Cent je kWh
Transport durch das Netz       2,00 Cent je kWh
Staat                          2,00 Cent je kWh
Zähler und Ablesung            20,00 Euro je Jahr`,
    commodity: '/13.09',
    basic: '/142.80',
    names: 'AlmGas Regio',
    categories: 'special-contract',
    features: { NET_PRICES: false, OTHER_PRICE_REPRESENTATIONS: true },
  },
  {
    shape: 'an option and a discount inside the price table',
    sheet: `
# AlmStrom Komfort
                                        netto      brutto
Arbeitspreis in ct/kWh                  30,00      35,70
Option Regionalstrom in ct/kWh          + 1,00     + 1,19
Grundpreis in €/Jahr                    120,00     142,80
Kombivorteil mit Erdgas in €/Jahr       20,00      23,80
Baumpatenschaft (freiwillig) €/Jahr     12,00      14,28`,
    commodity: '30.00/35.70',
    basic: '120.00/142.80',
    names: 'AlmStrom Komfort',
    categories: 'special-contract',
  },
  {
    shape: 'one basic price that spans all bands',
    sheet: `
# AlmStrom Staffel
Verbrauch im Jahr          Arbeitspreis brutto
die ersten 2.000 kWh       36,00 ct/kWh
jede weitere kWh           33,00 ct/kWh

Grundpreis brutto          10,00 €/Monat`,
    commodity: '/36.00 0-2000; /33.00 2001-100000',
    basic: '/10.00 month',
    names: 'AlmStrom Staffel',
    categories: 'special-contract',
  },
  {
    shape: 'years as column headers',
    sheet: `
# Preisentwicklung in der Grundversorgung
Neue Preise ab dem 1. Januar 2026

brutto                     2024       2025       2026
Arbeitspreis (ct/kWh)      42,00      39,00      36,00
Grundpreis (€/Jahr)        110,00     120,00     130,00`,
    commodity: '/36.00',
    basic: '/130.00',
    categories: 'basic-supply',
    features: { PREVIOUS_PRICES: true },
  },
  {
    shape: 'a summary that repeats the table',
    sheet: `
# AlmWärme Pumpe
### Nur 26,18 Cent pro kWh für Ihre Wärmepumpe!

## Alle Preise
                          Eintarifzähler         Zweitarifzähler
                          netto     brutto       netto     brutto
Arbeitspreis ct/kWh       22,00     26,18
Arbeitspreis HT                                  23,00     27,37
Arbeitspreis NT                                  20,00     23,80
Grundpreis €/Jahr         60,00     71,40        60,00     71,40`,
    commodity: '22.00/26.18; 23.00/27.37 peak; 20.00/23.80 off-peak',
    basic: '60.00/71.40 single-rate; 60.00/71.40 dual-rate',
    names: 'AlmWärme Pumpe',
    categories: 'heat-pump',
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
    shape: 'a special contract that mentions basic supply in passing',
    sheet: `
# Almstrom Treue
Mit Almstrom Treue sparen Sie gegenüber unserer Grundversorgung bares Geld. Nach dem Ende des Vertrags
fallen Sie in die Grundversorgung zurück. Für Wärmepumpen bieten wir andere Tarife an.

Arbeitspreis      35,70 ct/kWh
Grundpreis        11,90 €/Monat
Mindestlaufzeit   12 Monate`,
    commodity: '/35.70',
    basic: '/11.90 month',
    names: 'Almstrom Treue',
    categories: 'special-contract',
  },
  {
    shape: 'kinds of use as rows of one offer',
    sheet: `
# Grundversorgung mit Strom
Bedarfsart                      Arbeitspreis ct/kWh     Grundpreis €/Jahr
                                netto      brutto       netto      brutto
Haushalt                        30,00      35,70        100,00     119,00
Landwirtschaft und Gewerbe      31,00      36,89        150,00     178,50

### Auf Wunsch
Stromwandler je Satz                                    30,00      35,70
Rundsteuerempfänger                                     20,00      23,80`,
    commodity: '30.00/35.70 household; 31.00/36.89 business',
    basic: '100.00/119.00 household; 150.00/178.50 business',
    metering: '30.00/35.70 transformer; 20.00/23.80 switching',
    categories: 'basic-supply',
  },
  {
    shape: 'old and new in rows of each product',
    sheet: `
# Gaspreise ab Oktober
Tarif                             Arbeitspreis brutto     Grundpreis brutto
AlmGas Basis         bisher       15,00 ct/kWh            120,00 €/Jahr
                     neu          13,00 ct/kWh            120,00 €/Jahr
AlmGas Treue         bisher       14,00 ct/kWh            130,00 €/Jahr
                     neu          12,00 ct/kWh            140,00 €/Jahr`,
    commodity: '/13.00 AlmGas Basis; /12.00 AlmGas Treue',
    basic: '/120.00 AlmGas Basis; /140.00 AlmGas Treue',
    names: 'AlmGas Basis; AlmGas Treue',
    categories: 'special-contract',
    features: { PREVIOUS_PRICES: true },
  },
  {
    shape: 'business prices per MWh',
    sheet: `
# Angebot ALMPOWER Pro
Lieferung an Gewerbekunden, 30.000 – 250.000 kWh/a

Arbeitspreis       245,50 €/MWh
Grundpreis         25,00 €/Monat
Messstellenbetrieb mit Lastgangzähler     360,00 €/Jahr

Alle Preise netto.`,
    commodity: '24.550/ 30000-250000',
    basic: '25.00/ month 30000-250000',
    metering: '360.00/ other',
    names: 'ALMPOWER Pro',
    categories: 'special-contract',
  },
  {
    shape: 'a name of common words under a line that gives the use',
    sheet: `
### UNSER ANGEBOT FÜR E-AUTOS
# Laden daheim
Günstig tanken, während Sie schlafen.

Tag (6–22 Uhr)         32,00 ct/kWh
Nacht (22–6 Uhr)       24,00 ct/kWh
pro Monat              8,00 €

Der Tarif Laden daheim setzt eine Wallbox voraus.`,
    commodity: '/32.00 peak; /24.00 off-peak 22:00-06:00',
    basic: '/8.00 month',
    names: 'Laden daheim',
    categories: 'e-mobility',
  },
  {
    shape: 'a title that names the product after the kind of supply',
    sheet: `
# Grundversorgung Strom – Tarif Heimat
## Preise ab 1. April 2025
                    Netto      Brutto
Arbeitspreis        30,00      35,70      ct/kWh
Grundpreis          10,00      11,90      €/Monat
entspricht          120,00     142,80     €/Jahr`,
    commodity: '30.00/35.70',
    basic: '120.00/142.80',
    names: 'Heimat',
    categories: 'basic-supply',
  },
  {
    shape: 'gas stages with names of the trade',
    sheet: `
# Allgemeine Preise Gas
Tarifart                 günstig bei kWh/Jahr     Grundpreis €/Monat     Arbeitspreis ct/kWh
Kochgastarif             1 – 2.000                3,57 (3,00)            17,85 (15,00)
Warmwassertarif          2.001 – 8.000            7,14 (6,00)            15,47 (13,00)
Heiztarif I              8.001 – 50.000           11,90 (10,00)          14,28 (12,00)
Heiztarif II             > 50.000                 0,00 (0,00)            14,88 (12,50)`,
    commodity: '15.00/17.85 1-2000; 13.00/15.47 2001-8000; 12.00/14.28 8001-50000; 12.50/14.88 50001-100000',
    basic:
      '3.00/3.57 month 1-2000; 6.00/7.14 month 2001-8000; 10.00/11.90 month 8001-50000; 0.00/0.00 month 50001-100000',
    categories: 'basic-supply',
  },
  {
    shape: 'sections that differ in the meter without saying so',
    sheet: `
# Ersatzversorgung Strom
### A. Einfachmessung
Arbeitspreis          40,00 ct/kWh netto
Grundpreis            100,00 €/Jahr netto
### B. Messung mit zwei Zählwerken
Grundpreis            130,00 €/Jahr netto
Arbeitspreis HT       41,00 ct/kWh netto
Arbeitspreis NT       35,00 ct/kWh netto`,
    commodity: '40.00/; 41.00/ peak; 35.00/ off-peak',
    basic: '100.00/ single-rate; 130.00/ dual-rate',
    categories: 'substitute-supply',
  },
  {
    shape: 'basic prices of both meters in two rows',
    sheet: `
# Strom Grundversorgung
                                          netto      brutto
Arbeitspreis Eintarif                     30,00      35,70
Arbeitspreis Zweitarif HT                 31,00      36,89
Arbeitspreis Zweitarif NT                 25,00      29,75
Grundpreis pro Jahr                       100,00     119,00
Grundpreis pro Jahr inkl. Tarifschaltung  125,00     148,75
Schwachlast: 22 Uhr abends bis 6 Uhr früh`,
    commodity: '30.00/35.70; 31.00/36.89 peak; 25.00/29.75 off-peak 22:00-06:00',
    basic: '100.00/119.00 single-rate; 125.00/148.75 dual-rate',
    categories: 'basic-supply',
  },
  {
    shape: 'a household offer beside a heating offer of the same family',
    sheet: `
# Preisübersicht
## Haushaltsstrom
### Talblick (Grundversorgung)
Arbeitspreis: 35,70 ct/kWh
Grundpreis: 119,00 €/Jahr
### Gipfel (Sondervertrag, 12 Monate)
Arbeitspreis: 33,00 ct/kWh
Grundpreis: 119,00 €/Jahr
## Heizstrom
### Kaminfeuer (Nachtspeicher)
Arbeitspreis HT: 30,00 ct/kWh
Arbeitspreis NT: 24,00 ct/kWh
Grundpreis: 80,00 €/Jahr`,
    commodity: '/35.70 Talblick; /33.00 Gipfel; /30.00 peak Kaminfeuer; /24.00 off-peak Kaminfeuer',
    basic: '/119.00 Talblick; /119.00 Gipfel; /80.00 Kaminfeuer',
    names: 'Talblick; Gipfel; Kaminfeuer',
    categories: 'basic-supply; special-contract; storage-heating',
  },
  {
    shape: 'no prices at all',
    sheet: `
# Einladung zur Mitgliederversammlung
Wir treffen uns am 3. Mai 2025 um 19.30 Uhr. Der Beitrag beträgt 12,00 Euro im Jahr.`,
    commodity: '',
    categories: '',
  },
];

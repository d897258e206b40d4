import type { Case } from './typed-sheet';

export const TABLE_SHAPES: Case[] = [
  {
    shape: 'limits in columns of their own, and units in a row of their own',
    sheet: `
# Allgemeiner Tarif Erdgas
Grundversorgung ab 1. Mai 2025

Zone    Jahresmenge in kWh      Arbeitspreis         Grundpreis
        von        bis          netto    brutto      netto     brutto
                                ct/kWh   ct/kWh      €/Monat   €/Monat
1       0          5.000        12,00    14,28       5,00      5,95
2       5.001      60.000       11,00    13,09       10,00     11,90
3       60.001                  10,50    12,50       20,00     23,80`,
    commodity: '12.00/14.28 0-5000; 11.00/13.09 5001-60000; 10.50/12.50 60001-100000',
    basic: '5.00/5.95 month 0-5000; 10.00/11.90 month 5001-60000; 20.00/23.80 month 60001-100000',
    categories: 'basic-supply',
    features: { STAGGERED_PRODUCTS: true, TABLES: true, OTHER_PRICE_REPRESENTATIONS: false },
  },
  {
    shape: 'meters as rows under the basic price, and a cap that is no price',
    sheet: `
# Preise der Grundversorgung
                                                  ohne Stromsteuer   netto     brutto
### Verbrauchspreis in Cent/kWh
ohne Schwachlastregelung                          27,95              30,00     35,70
außerhalb der Schwachlastzeit                     28,95              31,00     36,89
innerhalb der Schwachlastzeit                     22,95              25,00     29,75
### Grundpreis einschließlich Zähler in Euro/Jahr
Eintarifzähler                                                       100,00    119,00
Zweitarifzähler                                                      130,00    154,70
Durchschnittshöchstpreis in Cent/kWh              47,95              50,00     59,50

Schwachlastzeit ist die Zeit zwischen 21:00 Uhr und 6:00 Uhr.`,
    commodity: '30.00/35.70; 31.00/36.89 peak; 25.00/29.75 off-peak 21:00-06:00',
    basic: '100.00/119.00 single-rate; 130.00/154.70 dual-rate',
    categories: 'basic-supply',
    features: { OTHER_PRICE_REPRESENTATIONS: true, TIME_VARIABLE_PRODUCTS: true },
  },
  {
    shape: 'one product to a row, with plain names',
    sheet: `
# Unsere Stromtarife 2026
Tarif          Laufzeit      Arbeitspreis     Grundpreis
Heimspiel      12 Monate     33,90 ct/kWh     12,90 €/Monat
Dauerkarte     24 Monate     32,40 ct/kWh     12,90 €/Monat

Sämtliche Beträge verstehen sich einschließlich der Mehrwertsteuer.`,
    commodity: '/33.90 Heimspiel; /32.40 Dauerkarte',
    basic: '/12.90 month Heimspiel; /12.90 month Dauerkarte',
    names: 'Heimspiel; Dauerkarte',
    categories: 'special-contract',
    features: { NET_PRICES: false, GROSS_PRICES: true, EXACTLY_ONE_PRODUCT: false },
  },
  {
    shape: 'basic and substitute supply priced apart, neither with a name',
    sheet: `
# Strompreise ab 1. Januar 2025
                           Grundversorgung       Ersatzversorgung
                           netto    brutto       netto    brutto
Arbeitspreis (ct/kWh)      30,00    35,70        36,00    42,84
Grundpreis (€/Jahr)        120,00   142,80       120,00   142,80`,
    commodity: '30.00/35.70; 36.00/42.84',
    basic: '120.00/142.80; 120.00/142.80',
    categories: 'basic-supply; substitute-supply',
    features: { EXACTLY_ONE_PRODUCT: false },
  },
  {
    shape: 'a price that is added up from its components',
    sheet: `
# WerkStrom Business
Für Unternehmen mit bis zu 80.000 kWh Jahresverbrauch

                                 ct/kWh      €/Jahr
Energiepreis                     14,000      60,00
Netznutzung                      9,000       70,00
Messstellenbetrieb                           20,00
Steuern und Umlagen              6,000
### Gesamt                           29,000      150,00

Die Umsatzsteuer kommt in gesetzlicher Höhe hinzu.`,
    commodity: '29.000/ 0-80000',
    basic: '150.00/ 0-80000',
    names: 'WerkStrom Business',
    categories: 'special-contract',
    features: { GROSS_PRICES: false, OTHER_PRICE_REPRESENTATIONS: true },
  },
  {
    shape: 'VAT in a column between net and gross',
    sheet: `
# Ladestrom für zu Hause
Tarif „Steckdose Plus“ für Wallboxen mit eigenem Zähler

Position                  Netto      19 % USt.    Brutto
Arbeitspreis je kWh       0,2500 €   0,0475 €     0,2975 €
Grundpreis je Monat       8,00 €     1,52 €       9,52 €
Steuerbox je Jahr         30,00 €    5,70 €       35,70 €`,
    commodity: '25.00/29.75',
    basic: '8.00/9.52 month',
    metering: '30.00/35.70 switching',
    names: 'Steckdose Plus',
    categories: 'e-mobility',
    features: { OTHER_PRICE_REPRESENTATIONS: false },
  },
  {
    shape: 'old and new prices in rows, dated',
    sheet: `
# Preisänderung TalGas Komfort
                            Arbeitspreis in ct/kWh     Grundpreis in €/Jahr
                            netto      brutto          netto      brutto
Preise seit 01.10.2023      13,00      15,47           120,00     142,80
Preise ab 01.01.2025        11,00      13,09           120,00     142,80
Änderung                    -2,00      -2,38           0,00       0,00`,
    commodity: '11.00/13.09',
    basic: '120.00/142.80',
    names: 'TalGas Komfort',
    categories: 'special-contract',
    features: { PREVIOUS_PRICES: true },
  },
  {
    shape: 'a metering price in place of the lowest band’s basic price',
    sheet: `
# Erdgas in der Grund- und Ersatzversorgung
                                           netto      brutto
### Kleinverbrauchstarif (bis 2.000 kWh im Jahr)
Arbeitspreis               ct/kWh          15,00      16,05
Messpreis Gaszähler        €/Jahr          30,00      32,10
### Vollversorgung (mehr als 2.000 kWh im Jahr)
Arbeitspreis               ct/kWh          12,00      12,84
Grundpreis                 €/Jahr          90,00      96,30`,
    commodity: '15.00/16.05 0-2000; 12.00/12.84 2001-100000',
    basic: '90.00/96.30 2001-100000',
    metering: '30.00/32.10 conventional-meter',
    categories: 'basic-supply',
    features: { EXACTLY_ONE_PRODUCT: true },
  },
  {
    shape: 'appliances as headings that serve as names',
    sheet: `
# Heizen mit Strom
## Wärmepumpenstrom
                           netto      brutto
Arbeitspreis ct/kWh        22,00      26,18
Grundpreis €/Jahr          60,00      71,40

## Nachtspeicherstrom
                           netto      brutto
Tagstrom ct/kWh            26,00      30,94
Nachtstrom ct/kWh          20,00      23,80
Grundpreis €/Jahr          80,00      95,20

Nachtstrom gibt es werktags von 22 bis 6 Uhr und sonntags den ganzen Tag.`,
    commodity:
      '22.00/26.18 Wärmepumpenstrom; 26.00/30.94 peak Nachtspeicherstrom; 20.00/23.80 off-peak Nachtspeicherstrom',
    basic: '60.00/71.40 Wärmepumpenstrom; 80.00/95.20 Nachtspeicherstrom',
    names: 'Wärmepumpenstrom; Nachtspeicherstrom',
    categories: 'heat-pump; storage-heating',
  },
  {
    shape: 'a worked example in a table, and fees',
    sheet: `
# FlussStrom online
                          brutto         netto
Verbrauchspreis           35,70 ct/kWh   30,00 ct/kWh
Grundgebühr               11,90 €/Monat  10,00 €/Monat

## Das zahlen Sie im Jahr
Haushalt       Verbrauch     Arbeitspreis    Grundpreis     Summe
1 Person       1.500 kWh     535,50 €        142,80 €       678,30 €
4 Personen     4.000 kWh     1.428,00 €      142,80 €       1.570,80 €

## Sonstige Entgelte
                                  netto      brutto
Ablesung vor Ort                  20,00 €    23,80 €
Rechnung per Post, pro Jahr       10,00 €    11,90 €`,
    commodity: '30.00/35.70',
    basic: '10.00/11.90 month',
    names: 'FlussStrom online',
    categories: 'special-contract',
    features: { STAGGERED_PRODUCTS: false },
  },
  {
    shape: 'electricity, gas and water on one sheet',
    sheet: `
# Allgemeine Preise 2025
                                      netto      brutto
## Strom Grundversorgung
Arbeitspreis       ct/kWh             30,00      35,70
Grundpreis         €/Jahr             100,00     119,00
## Erdgas Grundversorgung
Arbeitspreis       ct/kWh             11,00      13,09
Grundpreis         €/Jahr             100,00     119,00
## Trinkwasser
Mengenpreis        €/m³               2,00       2,14
Grundpreis         €/Jahr             60,00      64,20`,
    commodity: '30.00/35.70; 11.00/13.09',
    basic: '100.00/119.00; 100.00/119.00',
    categories: 'basic-supply',
    features: { EXACTLY_ONE_PRODUCT: false },
  },
  {
    shape: 'one basic price for each kind of meter, and a demand tariff without a second name',
    sheet: `
# Grundversorgung Strom
                                                       netto      brutto
Arbeitspreis in ct/kWh                                 30,00      35,70
Grundpreis mit konventionellem Zähler in €/Jahr        100,00     119,00
Grundpreis mit moderner Messeinrichtung in €/Jahr      110,00     130,90
Zuschlag für Wandlermessung in €/Jahr                  30,00      35,70
Leistungspreis in €/kW und Jahr                        90,00      107,10`,
    commodity: '30.00/35.70',
    basic: '100.00/119.00; 110.00/130.90',
    metering: '30.00/35.70 transformer',
    categories: 'basic-supply',
  },
  {
    shape: 'the statutory breakdown as the only table',
    sheet: `
# Zusammensetzung des Allgemeinen Preises
                                             Haushalt     Gewerbe
### Arbeitspreis brutto (ct/kWh)                 35,70        36,89
davon Umsatzsteuer                           5,70         5,89
### Arbeitspreis netto (ct/kWh)                  30,00        31,00
Stromsteuer                                  2,05         2,05
Netzentgelte                                 9,00         9,00
Energie und Service                          18,95        19,95
### Grundpreis brutto (€/Jahr)                   119,00       178,50
davon Umsatzsteuer                           19,00        28,50
### Grundpreis netto (€/Jahr)                    100,00       150,00
Messung                                      12,00        12,00`,
    commodity: '30.00/35.70 household; 31.00/36.89 business',
    basic: '100.00/119.00 household; 150.00/178.50 business',
    categories: 'basic-supply',
  },
  {
    shape: 'a misprinted gross price, and whole euros',
    sheet: `
# BergStrom Natur
                       Nettopreis         Endpreis
Arbeitspreis           30,00 Cent/kWh     35,07 Cent/kWh
Grundpreis             100,- €/Jahr       119,- €/Jahr`,
    commodity: '30.00/35.07',
    basic: '100/119',
    names: 'BergStrom Natur',
    categories: 'special-contract',
  },
  {
    shape: 'what OCR makes of a table',
    source: 'ocr',
    sheet: `
# Preisblatt SeeStrom Warme
Strom fur Warmepumpen
                                       netto      brutto
Arbeitsprels HT       ct/kVVh          24,00      2856
Arbeitspreis NT       ct/kWh           20.00      23,80
Grundpreis            E/Jahr           80, 00     95,2O`,
    commodity: '24.00/28.56 peak; 20.00/23.80 off-peak',
    basic: '80.00/95.20',
    names: 'SeeStrom Warme',
    categories: 'heat-pump',
  },
  {
    shape: 'named stages of one offer',
    sheet: `
# HügelGas Vario
Wir rechnen von selbst nach der günstigsten Stufe ab.

                        HügelGas S         HügelGas M             HügelGas L
Günstig bei             0 – 5.000 kWh      5.001 – 30.000 kWh     ab 30.001 kWh
Arbeitspreis ct/kWh     14,28 / 12,00      13,09 / 11,00          11,90 / 10,00
Grundpreis €/Monat      5,95 / 5,00        11,90 / 10,00          23,80 / 20,00`,
    commodity: '12.00/14.28 0-5000; 11.00/13.09 5001-30000; 10.00/11.90 30001-100000',
    basic: '5.00/5.95 month 0-5000; 10.00/11.90 month 5001-30000; 20.00/23.80 month 30001-100000',
    names: 'HügelGas Vario',
    categories: 'special-contract',
  },
  {
    shape: 'features above the prices, and a footnote that gives the use',
    sheet: `
# Strom für jeden Zweck
###                       Auen Zuhause       Auen Therm¹        Auen Unterwegs²
Ökostrom              ja                 ja                 ja
Eigener Zähler        nein               ja                 ja
Arbeitspreis netto    30,00 ct/kWh       22,00 ct/kWh       24,00 ct/kWh
Zahlweise             frei               Lastschrift        Lastschrift
Grundpreis netto      10,00 €/Monat      6,00 €/Monat       6,00 €/Monat

¹ Nur für fest angeschlossene Wärmepumpen.
² Nur zum Laden von Elektrofahrzeugen.`,
    commodity: '30.00/ Auen Zuhause; 22.00/ Auen Therm; 24.00/ Auen Unterwegs',
    basic: '10.00/ month Auen Zuhause; 6.00/ month Auen Therm; 6.00/ month Auen Unterwegs',
    names: 'Auen Zuhause; Auen Therm; Auen Unterwegs',
    categories: 'special-contract; heat-pump; e-mobility',
  },
  {
    shape: 'a table for each kind of price',
    sheet: `
# Preisblatt Strom
## 1. Arbeitspreise in Cent pro Kilowattstunde
                               netto      brutto
Grundtarif Moor                31,00      36,89
MoorStrom Duo tagsüber         32,00      38,08
MoorStrom Duo nachts           26,00      30,94

## 2. Grundpreise in Euro pro Jahr
                               netto      brutto
Grundtarif Moor                100,00     119,00
MoorStrom Duo                  130,00     154,70

## 3. Zähler
                               netto      brutto
Drehstromzähler                12,00      14,28
Smart Meter                    40,00      47,60

Der Grundtarif Moor ist unsere Grundversorgung. Die Nacht dauert von 23 bis 5 Uhr.`,
    commodity:
      '31.00/36.89 Grundtarif Moor; 32.00/38.08 peak MoorStrom Duo; 26.00/30.94 off-peak 23:00-05:00 MoorStrom Duo',
    basic: '100.00/119.00 Grundtarif Moor; 130.00/154.70 MoorStrom Duo',
    metering: '12.00/14.28 conventional-meter; 40.00/47.60 smart-meter',
    names: 'Grundtarif Moor; MoorStrom Duo',
    categories: 'basic-supply; special-contract',
  },
  {
    shape: 'the tax stated in the heading of each of two tables',
    sheet: `
# Sondervertrag Gewerbestrom
Ihr Tarif: ZunftStrom

### Preise zuzüglich Umsatzsteuer
Jahresverbrauch            Cent/kWh     Euro/Monat
unter 20.000 kWh           28,00        10,00
20.000 kWh und mehr        27,00        25,00

### Preise inklusive Umsatzsteuer
Jahresverbrauch            Cent/kWh     Euro/Monat
unter 20.000 kWh           33,32        11,90
20.000 kWh und mehr        32,13        29,75`,
    commodity: '28.00/33.32 0-19999; 27.00/32.13 20000-100000',
    basic: '10.00/11.90 month 0-19999; 25.00/29.75 month 20000-100000',
    names: 'ZunftStrom',
    categories: 'special-contract',
  },
  {
    shape: 'the main offer under the title, and a second under a heading',
    sheet: `
# QuellStrom Klassik
Grundversorgung für Haushalte

                                netto      brutto
Arbeitspreis ct/kWh             30,00      35,70
Grundpreis €/Jahr               100,00     119,00

## Für Ihre Wärmepumpe: QuellStrom Wärme
                                netto      brutto
Arbeitspreis ct/kWh             22,00      26,18
Grundpreis €/Jahr               entfällt   entfällt
Zweitarifzähler €/Jahr          30,00      35,70`,
    commodity: '30.00/35.70 QuellStrom Klassik; 22.00/26.18 QuellStrom Wärme',
    basic: '100.00/119.00 QuellStrom Klassik',
    metering: '30.00/35.70 conventional-meter',
    names: 'QuellStrom Klassik; QuellStrom Wärme',
    categories: 'basic-supply; heat-pump',
  },
];

import type { Case } from './case';

export const AMOUNT_SHAPES: Case[] = [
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
    shape: 'periods in a caption, and no units in the table',
    sheet: `
# Erdgas-Sondertarif Glut
Arbeitspreise in Cent je kWh, Grundpreise in Euro je Monat

Stufe     kWh/Jahr            AP netto    AP brutto    GP netto    GP brutto
I         bis 9.999           11,00       13,09        6,00        7,14
II        10.000 – 99.999     10,00       11,90        14,00       16,66`,
    commodity: '11.00/13.09 0-9999; 10.00/11.90 10000-99999',
    basic: '6.00/7.14 month 0-9999; 14.00/16.66 month 10000-99999',
    names: 'Glut',
    categories: 'special-contract',
  },
  {
    shape: 'net and gross as two halves, with groups inside each',
    sheet: `
# Ersatzversorgung Strom
                             ohne Umsatzsteuer                  mit Umsatzsteuer
                        Haushalt    Nicht-Haushalt         Haushalt    Nicht-Haushalt
Arbeitspreis ct/kWh     40,00       40,00                  47,60       47,60
Grundpreis €/Jahr       100,00      200,00                 119,00      238,00`,
    commodity: '40.00/47.60 household; 40.00/47.60 business',
    basic: '100.00/119.00 household; 200.00/238.00 business',
    categories: 'substitute-supply',
  },
  {
    shape: 'a net price without energy tax as the only net price',
    sheet: `
# Gastarif Lindach Plus
Jahresverbrauch       Verbrauchspreis brutto (netto*)     Grundpreis brutto (netto)
bis 4.999 kWh         13,74 (11,00) ct/kWh                59,50 (50,00) €/Jahr
ab 5.000 kWh          12,55 (10,00) ct/kWh                119,00 (100,00) €/Jahr

* ohne Energiesteuer von 0,55 ct/kWh und ohne Umsatzsteuer`,
    commodity: '11.00/13.74 0-4999; 10.00/12.55 5000-100000',
    basic: '50.00/59.50 0-4999; 100.00/119.00 5000-100000',
    names: 'Lindach Plus',
    categories: 'special-contract',
  },
];

import type { Case } from './case';

export const BAND_SHAPES: Case[] = [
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
    shape: 'a small-consumer band in the group’s own words',
    sheet: `
# Allgemeine Strompreise
                                                      netto       brutto
### 1. Haushaltsbedarf
1.1 Jahresverbrauch bis 500 kWh
Verbrauchspreis                       ct/kWh          40,00       47,60
Grundpreis                            €/Jahr          40,00       47,60
1.2 Jahresverbrauch über 500 kWh
Verbrauchspreis                       ct/kWh          30,00       35,70
Grundpreis                            €/Jahr          90,00       107,10
### 2. Landwirtschaftlicher und gewerblicher Bedarf
Verbrauchspreis                       ct/kWh          31,00       36,89
Grundpreis                            €/Jahr          150,00      178,50`,
    commodity: '40.00/47.60 household 0-500; 30.00/35.70 household 501-100000; 31.00/36.89 business',
    basic: '40.00/47.60 household 0-500; 90.00/107.10 household 501-100000; 150.00/178.50 business',
    categories: 'basic-supply',
  },
  {
    shape: 'each product’s limit in a row of the comparison',
    sheet: `
# Zwei Tarife für Betriebe
###                       WerkGas Start        WerkGas Groß
Abnahmemenge          bis 50.000 kWh       50.001 bis 500.000 kWh
Laufzeit              12 Monate            24 Monate
Arbeitspreis          10,00 ct/kWh         9,00 ct/kWh
Grundpreis            15,00 €/Monat        40,00 €/Monat

Zuzüglich Umsatzsteuer. Beide Produkte sind eigene Sonderverträge.`,
    commodity: '10.00/ WerkGas Start 0-50000; 9.00/ WerkGas Groß 50001-500000',
    basic: '15.00/ month WerkGas Start 0-50000; 40.00/ month WerkGas Groß 50001-500000',
    names: 'WerkGas Start; WerkGas Groß',
    categories: 'special-contract',
  },
  {
    shape: 'a limit in a row below the prices',
    sheet: `
# DonauStrom Single
Arbeitspreis                    38,00 ct/kWh
Grundpreis                      5,00 €/Monat
Maximaler Jahresverbrauch       1.500 kWh
Kündigungsfrist                 ein Monat`,
    commodity: '/38.00 0-1500',
    basic: '/5.00 month 0-1500',
    names: 'DonauStrom Single',
    categories: 'special-contract',
  },
  {
    shape: 'bands beside bare stage numbers, from a supplier called Beispiel',
    sheet: `
## Stadtwerke Beispiel GmbH
# Beispiel Basis
Stufe      Jahresverbrauch      Arbeitspreis (Energie, Netz und Steuern)
1          bis 5.000            35,70 ct/kWh
2          5.001 – 20.000       34,00 ct/kWh

Zusätzlich fällt ein Grundpreis von 11,90 Euro im Monat an.`,
    commodity: '/35.70 0-5000; /34.00 5001-20000',
    basic: '/11.90 month',
    names: 'Beispiel Basis',
    categories: 'special-contract',
  },
];

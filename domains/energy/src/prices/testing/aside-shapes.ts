import type { Case } from './case';

export const ASIDE_SHAPES: Case[] = [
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
    shape: 'no prices at all',
    sheet: `
# Einladung zur Mitgliederversammlung
Wir treffen uns am 3. Mai 2025 um 19.30 Uhr. Der Beitrag beträgt 12,00 Euro im Jahr.`,
    commodity: '',
    categories: '',
  },
  {
    shape: 'a price per kW and a bonus among the prices',
    sheet: `
# DonauGas Fix
                                 netto      brutto
Arbeitspreis in ct/kWh           10,00      11,90
Grundpreis in €/Jahr             120,00     142,80
Grundpreis in €/Monat            10,00      11,90
je kW über 25 kW in €/Jahr       5,00       5,95
Neukundenbonus in €              50,42      60,00`,
    commodity: '10.00/11.90',
    basic: '120.00/142.80',
    names: 'DonauGas Fix',
    categories: 'special-contract',
  },
  {
    shape: 'a price table whose rows say what each price includes',
    sheet: `
# DonauStrom Gewerbe
                                                           ct/kWh      €/Jahr
Preis ohne Steuern, Abgaben und Netzentgelte               15,00       40,00
Nettopreis einschließlich Netzentgelten und Stromsteuer    30,00       120,00
Bruttopreis einschließlich Umsatzsteuer                    35,70       142,80`,
    commodity: '30.00/35.70',
    basic: '120.00/142.80',
    names: 'DonauStrom Gewerbe',
    categories: 'special-contract',
    features: { OTHER_PRICE_REPRESENTATIONS: true },
  },
];

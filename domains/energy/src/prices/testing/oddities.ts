import type { Case } from './typed-sheet';

export const ODDITIES: Case[] = [
  {
    shape: 'both rates in one cell',
    sheet: `
# Wärmestrom Donau
Tarif                  Arbeitspreis HT / NT       Grundpreis
Donau Pumpe            27,50 / 24,10 ct/kWh       8,00 €/Monat
Donau Speicher         29,90 / 22,30 ct/kWh       9,00 €/Monat

Alle Angaben brutto. Donau Pumpe versorgt Wärmepumpen, Donau Speicher Nachtspeicheröfen.`,
    commodity:
      '/27.50 peak Donau Pumpe; /24.10 off-peak Donau Pumpe; /29.90 peak Donau Speicher; /22.30 off-peak Donau Speicher',
    basic: '/8.00 month Donau Pumpe; /9.00 month Donau Speicher',
    names: 'Donau Pumpe; Donau Speicher',
    categories: 'heat-pump; storage-heating',
  },
  {
    shape: 'rates in a supplier’s own words',
    sheet: `
# nachtlader
Autostrom für die eigene Garage

Normalzeit               33,00 ct/kWh
Ladefenster              24,00 ct/kWh
Servicepauschale         7,50 €/Monat

Das Ladefenster öffnet jede Nacht von 23 bis 5 Uhr.`,
    commodity: '/33.00 peak; /24.00 off-peak 23:00-05:00',
    basic: '/7.50 month',
    names: 'nachtlader',
    categories: 'e-mobility',
  },
  {
    shape: 'the statutory form, once for each meter, with earlier prices beside it',
    sheet: `
# Allgemeiner Preis der Grundversorgung
## Eintarifzähler
                                              bis 31.12.2024          ab 01.01.2025
                                              Euro      Cent          Euro      Cent
Grundpreis pro Jahr                           107,10                  119,00
Grundpreis pro Monat                          8,93                    9,92
Arbeitspreis pro Kilowattstunde                         38,08                   35,70
### Erläuterung zu der Zusammensetzung des Allgemeinen Preises
Ihr Endpreis enthält 19 % Umsatzsteuer. Ohne sie beträgt der Preis:
Grundpreis pro Jahr                           90,00                   100,00
Arbeitspreis pro Kilowattstunde                         32,00                   30,00
In den Nettopreis fließen ein:
Stromsteuer                                             2,05                    2,05
Grundpreis des Netzes                         60,00                   60,00
Messstellenbetrieb                            12,00                   12,00

## Zweitarifzähler
                                              bis 31.12.2024          ab 01.01.2025
                                              Euro      Cent          Euro      Cent
Grundpreis pro Jahr                           130,90                  142,80
Arbeitspreis HT                                         39,27                   36,89
Arbeitspreis NT                                         32,13                   29,75
Ihr Endpreis enthält 19 % Umsatzsteuer. Ohne sie beträgt der Preis:
Grundpreis pro Jahr                           110,00                  120,00
Arbeitspreis HT                                         33,00                   31,00
Arbeitspreis NT                                         27,00                   25,00`,
    commodity: '30.00/35.70; 31.00/36.89 peak; 25.00/29.75 off-peak',
    basic: '100.00/119.00 single-rate; 120.00/142.80 dual-rate',
    categories: 'basic-supply',
    features: { PREVIOUS_PRICES: true },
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
    shape: 'a surcharge row for off-peak metering, and rates under one label',
    sheet: `
# Strom Grund- und Ersatzversorgung
                                                   Netto     Brutto
Arbeitspreis in Cent/kWh      ganztägig            30,00     35,70
                              Hochtarifzeit        31,00     36,89
                              Niedertarifzeit      25,00     29,75
Grundpreis in Euro/Jahr       Eintarifmessung      100,00    119,00
                              Zweitarifmessung     120,00    142,80

Hochtarifzeit: Mo–Fr 6–22 Uhr, Sa 6–13 Uhr. Niedertarifzeit: alle übrigen Stunden.`,
    commodity: '30.00/35.70; 31.00/36.89 peak; 25.00/29.75 off-peak',
    basic: '100.00/119.00 single-rate; 120.00/142.80 dual-rate',
    categories: 'basic-supply',
  },
  {
    shape: 'the total of basic price and metering beside its parts',
    sheet: `
# DonauStrom Basis (Grundversorgung)
                                   netto        brutto
Arbeitspreis                       30,00 ct     35,70 ct
Grundpreis                         100,00 €     119,00 €
davon Messstellenbetrieb           12,00 €      14,28 €
darin enthaltene Stromsteuer       2,05 ct      2,44 ct

Der Grundpreis gilt pro Jahr.`,
    commodity: '30.00/35.70',
    basic: '100.00/119.00',
    names: 'DonauStrom Basis',
    categories: 'basic-supply',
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
  {
    shape: 'an eco variant as a second block with a name of its own',
    sheet: `
# Gas für Genießer
## Donau Erdgas
Jahresverbrauch           Arbeitspreis        Grundpreis
bis 10.000 kWh            12,50 ct/kWh        9,00 €/Monat
ab 10.001 kWh             11,50 ct/kWh        17,00 €/Monat

## Donau Erdgas CO2-neutral
Jahresverbrauch           Arbeitspreis        Grundpreis
bis 10.000 kWh            13,00 ct/kWh        9,00 €/Monat
ab 10.001 kWh             12,00 ct/kWh        17,00 €/Monat`,
    commodity:
      '/12.50 Donau Erdgas 0-10000; /11.50 Donau Erdgas 10001-100000; /13.00 Donau Erdgas CO2-neutral 0-10000; /12.00 Donau Erdgas CO2-neutral 10001-100000',
    basic:
      '/9.00 month Donau Erdgas 0-10000; /17.00 month Donau Erdgas 10001-100000; /9.00 month Donau Erdgas CO2-neutral 0-10000; /17.00 month Donau Erdgas CO2-neutral 10001-100000',
    names: 'Donau Erdgas; Donau Erdgas CO2-neutral',
    categories: 'special-contract',
  },
  {
    shape: 'names made of words of the trade alone',
    sheet: `
# Preisliste
###                          Strom Privat       Strom Gewerbe      Strom Wärme
Arbeitspreis brutto      35,00 ct/kWh       34,00 ct/kWh       26,00 ct/kWh
Grundpreis brutto        10,00 €/Monat      18,00 €/Monat      7,00 €/Monat

Strom Wärme ist für Wärmepumpen bestimmt.`,
    commodity: '/35.00 Strom Privat; /34.00 Strom Gewerbe; /26.00 Strom Wärme',
    basic: '/10.00 month Strom Privat; /18.00 month Strom Gewerbe; /7.00 month Strom Wärme',
    names: 'Strom Privat; Strom Gewerbe; Strom Wärme',
    categories: 'special-contract; heat-pump',
  },
  {
    shape: 'a product that bears the supplier’s name',
    sheet: `
## Stadtwerke Lindach GmbH
# Lindacher Ökostrom
Preisblatt für Privatkunden

Arbeitspreis      30,00 ct/kWh (netto)      35,70 ct/kWh (brutto)
Grundpreis        10,00 €/Monat (netto)     11,90 €/Monat (brutto)`,
    commodity: '30.00/35.70',
    basic: '10.00/11.90 month',
    names: 'Lindacher Ökostrom',
    categories: 'special-contract',
  },
  {
    shape: 'a product named by the supplier’s initials',
    sheet: `
# SWL
## Produktblatt SWL Wärme & Speicher
Sondervertrag für Nachtspeicherheizungen mit gemeinsamer Messung

                        netto      brutto
Tagesverbrauch          30,00      35,70      ct/kWh
Nachtverbrauch          20,00      23,80      ct/kWh
Grundpreis              90,00      107,10     €/Jahr

SWL Stadtwerke Lindach GmbH`,
    commodity: '30.00/35.70 peak; 20.00/23.80 off-peak',
    basic: '90.00/107.10',
    names: 'SWL Wärme & Speicher',
    categories: 'storage-heating',
  },
  {
    shape: 'a title over a place, which is no name',
    sheet: `
# Erdgaspreise Lindach
## Grundversorgung im Netzgebiet Lindach-Süd
Kundeninformation Herbst 2025

Arbeitspreis      11,00 ct/kWh netto      13,09 ct/kWh brutto
Grundpreis        120,00 €/Jahr netto     142,80 €/Jahr brutto

Stadtwerke Lindach GmbH`,
    commodity: '11.00/13.09',
    basic: '120.00/142.80',
    categories: 'basic-supply',
  },
  {
    shape: 'a slogan as the title, and the name under it',
    sheet: `
# Frische Energie fürs Eigenheim
## Tarif: Hausfreund 12
Für alle, die mit einer Wärmepumpe heizen

Arbeitspreis      26,18 ct/kWh
Grundpreis        7,14 €/Monat`,
    commodity: '/26.18',
    basic: '/7.14 month',
    names: 'Hausfreund 12',
    categories: 'heat-pump',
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
    shape: 'the off-peak window given by its hours in words around it',
    sheet: `
# Nachtstromabkommen für Speicherheizgeräte
Arbeitspreis für die Nachtaufladung        20,00 Cent/kWh netto
Arbeitspreis für die Nachladung am Tag     26,00 Cent/kWh netto
Mess- und Schaltpreis                      60,00 Euro/Jahr netto

Die Aufladung wird täglich in der Zeit von 21.00 Uhr bis 6.00 Uhr freigegeben, die Nachladung von 13 bis 16 Uhr.
Unser Büro ist Montag bis Freitag von 8 bis 12 Uhr besetzt.`,
    commodity: '20.00/ off-peak 21:00-06:00; 26.00/ peak',
    metering: '60.00/ other',
    categories: 'storage-heating',
  },
  {
    shape: 'a product’s name in running text only',
    sheet: `
# Unsere Preise 2026
Als Genossenschaft beliefern wir Sie im Tarif Bürgerstrom Lindach mit Strom aus eigenen Anlagen.

                       netto      brutto
Arbeitspreis ct/kWh    30,00      35,70
Grundpreis €/Monat     10,00      11,90`,
    commodity: '30.00/35.70',
    basic: '10.00/11.90 month',
    names: 'Bürgerstrom Lindach',
    categories: 'special-contract',
  },
];

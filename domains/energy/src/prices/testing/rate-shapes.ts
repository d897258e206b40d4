import type { Case } from './case';

export const RATE_SHAPES: Case[] = [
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
      '30.00/35.70 household; 31.00/36.89 peak household; 32.00/38.08 business; 33.00/39.27 peak business; ' +
      '25.00/29.75 off-peak household; 25.00/29.75 off-peak business',
    basic:
      '80.00/95.20 single-rate household; 90.00/107.10 dual-rate household; 99.00/117.81 single-rate business; 110.00/130.90 dual-rate business',
    names: 'AlmStrom Basis',
    categories: 'basic-supply',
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
    shape: 'rates as sections under a product',
    sheet: `
# Preisblatt Schwabenstrom Duo
                              netto      brutto
### Hochtarif (06:00 bis 22:00 Uhr)
Arbeitspreis ct/kWh           31,00      36,89
### Niedertarif (22:00 bis 06:00 Uhr)
Arbeitspreis ct/kWh           25,00      29,75
### Unabhängig vom Verbrauch
Grundpreis €/Jahr             120,00     142,80`,
    commodity: '31.00/36.89 peak; 25.00/29.75 off-peak 22:00-06:00',
    basic: '120.00/142.80',
    names: 'Schwabenstrom Duo',
    categories: 'special-contract',
  },
  {
    shape: 'day and night as sections in plain words',
    sheet: `
# Wärmestrom Hochland
### Am Tag
Arbeitspreis           31,00 ct/kWh
### In der Nacht, täglich von 22 bis 6 Uhr
Arbeitspreis           25,00 ct/kWh
### Dazu
Grundpreis             120,00 €/Jahr

Voraussetzung ist eine fest angeschlossene Speicherheizung.`,
    commodity: '/31.00 peak; /25.00 off-peak 22:00-06:00',
    basic: '/120.00',
    names: 'Wärmestrom Hochland',
    categories: 'storage-heating',
  },
  {
    shape: 'an off-peak price that only a sentence under the table gives',
    sheet: `
# Grundversorgung Strom
                         netto     brutto
Arbeitspreis ct/kWh      30,00     35,70
Grundpreis €/Jahr        100,00    119,00

In der Schwachlastzeit von 22 bis 6 Uhr beträgt der Arbeitspreis 25,00 ct/kWh netto (29,75 ct/kWh brutto).`,
    commodity: '30.00/35.70 peak; 25.00/29.75 off-peak 22:00-06:00',
    basic: '100.00/119.00',
    categories: 'basic-supply',
  },
];

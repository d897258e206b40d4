import type { Case } from './case';

export const PRODUCT_SHAPES: Case[] = [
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
      '/9.00 month Donau Erdgas 0-10000; /17.00 month Donau Erdgas 10001-100000; ' +
      '/9.00 month Donau Erdgas CO2-neutral 0-10000; /17.00 month Donau Erdgas CO2-neutral 10001-100000',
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
];

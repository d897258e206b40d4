import type { Case } from './case';

export const TITLE_SHAPES: Case[] = [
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

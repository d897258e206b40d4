import type { Case } from './case';

export const NAME_SHAPES: Case[] = [
  {
    shape: 'a product under a heading that also names its terms',
    sheet: `
# Erdgas 2025
## Tarif 1: Hochland Basis – unsere Grundversorgung
Arbeitspreis      13,00 ct/kWh
Grundpreis        120,00 €/Jahr
## Tarif 2: Hochland Fix 24 – zwei Jahre Preisgarantie
Arbeitspreis      11,00 ct/kWh
Grundpreis        150,00 €/Jahr`,
    commodity: '/13.00 Hochland Basis; /11.00 Hochland Fix 24',
    basic: '/120.00 Hochland Basis; /150.00 Hochland Fix 24',
    names: 'Hochland Basis; Hochland Fix 24',
    categories: 'basic-supply; special-contract',
  },
  {
    shape: 'names with small words in them',
    sheet: `
# Drei Angebote
Produkt                 Vertragsart          Arbeitspreis      Grundpreis
Strom für alle          Grundversorgung      38,00 ct/kWh      10,00 €/Monat
Mein Strom von hier     Sondervertrag        34,00 ct/kWh      11,00 €/Monat
Strom & Auto            Wallbox              27,00 ct/kWh      6,00 €/Monat`,
    commodity: '/38.00 Strom für alle; /34.00 Mein Strom von hier; /27.00 Strom & Auto',
    basic: '/10.00 month Strom für alle; /11.00 month Mein Strom von hier; /6.00 month Strom & Auto',
    names: 'Strom für alle; Mein Strom von hier; Strom & Auto',
    categories: 'basic-supply; special-contract; e-mobility',
  },
  {
    shape: 'a name that begins with a possessive',
    sheet: `
# Unser Landstrom Plus
Ökostrom für Privatkunden
Arbeitspreis      35,00 ct/kWh
Grundpreis        10,00 €/Monat`,
    commodity: '/35.00',
    basic: '/10.00 month',
    names: 'Landstrom Plus',
    categories: 'special-contract',
  },
  {
    shape: 'a name that ends in a word of the trade',
    sheet: `
# Preisblatt Hochland Strom Grundtarif
Allgemeine Preise nach § 36 EnWG
Arbeitspreis      35,00 ct/kWh
Grundpreis        10,00 €/Monat`,
    commodity: '/35.00',
    basic: '/10.00 month',
    names: 'Hochland Strom Grundtarif',
    categories: 'basic-supply',
  },
  {
    shape: 'a brand followed by a description on its line',
    sheet: `
# HochlandGas Fix Erdgas zum Festpreis
Arbeitspreis      11,00 ct/kWh
Grundpreis        10,00 €/Monat
Mit HochlandGas Fix sind Sie zwei Jahre lang sicher.`,
    commodity: '/11.00',
    basic: '/10.00 month',
    names: 'HochlandGas Fix',
    categories: 'special-contract',
  },
  {
    shape: 'a title for electricity and gas with both names',
    sheet: `
# HochlandStrom und HochlandGas
                        Strom            Erdgas
Arbeitspreis brutto     35,00 ct/kWh     11,00 ct/kWh
Grundpreis brutto       10,00 €/Monat    12,00 €/Monat`,
    commodity: '/35.00 HochlandStrom; /11.00 HochlandGas',
    basic: '/10.00 month HochlandStrom; /12.00 month HochlandGas',
    names: 'HochlandStrom; HochlandGas',
    categories: 'special-contract',
  },
  {
    shape: 'variants of a titled offer by one word',
    sheet: `
# HochlandStrom
###                         Klassik          Natur            Online
Arbeitspreis brutto     35,00 ct/kWh     36,00 ct/kWh     33,00 ct/kWh
Grundpreis brutto       10,00 €/Monat    10,00 €/Monat    9,00 €/Monat

HochlandStrom Natur kommt aus Wasserkraft.`,
    commodity: '/35.00 HochlandStrom Klassik; /36.00 HochlandStrom Natur; /33.00 HochlandStrom Online',
    basic: '/10.00 month HochlandStrom Klassik; /10.00 month HochlandStrom Natur; /9.00 month HochlandStrom Online',
    names: 'HochlandStrom Klassik; HochlandStrom Natur; HochlandStrom Online',
    categories: 'special-contract',
  },
  {
    shape: 'one heating offer for two kinds of metering',
    sheet: `
# HochlandWärme
Sondervertrag für Speicherheizungen
                          getrennte Messung       gemeinsame Messung
Arbeitspreis HT           26,00 ct/kWh            34,00 ct/kWh
Arbeitspreis NT           22,00 ct/kWh            22,00 ct/kWh
Grundpreis                80,00 €/Jahr            140,00 €/Jahr`,
    commodity: '/26.00 peak; /34.00 peak; /22.00 off-peak; /22.00 off-peak',
    basic: '/80.00; /140.00',
    names: 'HochlandWärme',
    categories: 'storage-heating',
  },
  {
    shape: 'substitute supply that explains itself by basic supply',
    sheet: `
# Ersatzversorgung Erdgas
für Kunden außerhalb der Grundversorgung gemäß § 38 EnWG
Arbeitspreis      15,00 ct/kWh
Grundpreis        10,00 €/Monat`,
    commodity: '/15.00',
    basic: '/10.00 month',
    categories: 'substitute-supply',
  },
  {
    shape: 'a heating tariff within basic supply, named in the sentence under the title',
    sheet: `
# Allgemeine Preise der Grundversorgung
Dieses Preisblatt gilt für Strom zum Betrieb von Wärmepumpen mit eigenem Zähler.

Arbeitspreis      27,00 ct/kWh
Grundpreis        7,00 €/Monat`,
    commodity: '/27.00',
    basic: '/7.00 month',
    categories: 'heat-pump',
  },
  {
    shape: 'a use stated after each table',
    sheet: `
# Sonderverträge
## Hochland Eins
Arbeitspreis      27,00 ct/kWh
Grundpreis        7,00 €/Monat
Dieser Tarif gilt für Wärmepumpen mit eigenem Zähler.

## Hochland Zwei
Arbeitspreis      28,00 ct/kWh
Grundpreis        6,00 €/Monat
Dieser Tarif gilt für private Ladepunkte mit eigenem Zähler.`,
    commodity: '/27.00 Hochland Eins; /28.00 Hochland Zwei',
    basic: '/7.00 month Hochland Eins; /6.00 month Hochland Zwei',
    names: 'Hochland Eins; Hochland Zwei',
    categories: 'heat-pump; e-mobility',
  },
  {
    shape: 'a name of one product and the kind of supply of another',
    sheet: `
# Gaspreise
Tarif                Stufe       Verbrauch            Arbeitspreis     Grundpreis
Grundversorgung      1           bis 5.000 kWh        14,00 ct/kWh     60,00 €/Jahr
                     2           ab 5.001 kWh         13,00 ct/kWh     110,00 €/Jahr
Hochland Treue                   alle Mengen          11,00 ct/kWh     150,00 €/Jahr`,
    commodity: '/14.00 0-5000; /13.00 5001-100000; /11.00 Hochland Treue',
    basic: '/60.00 0-5000; /110.00 5001-100000; /150.00 Hochland Treue',
    names: 'Hochland Treue',
    categories: 'basic-supply; special-contract',
  },
  {
    shape: 'a title that names the offer and both kinds of supply',
    sheet: `
# Grund- und Ersatzversorgung Hochland Classic
### Strom für Haushalte
Arbeitspreis      35,00 ct/kWh
Grundpreis        10,00 €/Monat

## Wärmepumpe oder Wallbox geplant?
Fragen Sie nach HochlandWärme und HochlandMobil.`,
    commodity: '/35.00',
    basic: '/10.00 month',
    names: 'Hochland Classic',
    categories: 'basic-supply',
  },
  {
    shape: 'an offer without a name that advertises another',
    sheet: `
# Allgemeine Preise Strom
Arbeitspreis      35,00 ct/kWh
Grundpreis        10,00 €/Monat

Günstiger wird es mit unserem Sondervertrag HochlandStrom Treue, den Sie online abschließen können.`,
    commodity: '/35.00',
    basic: '/10.00 month',
    categories: 'basic-supply',
  },
];

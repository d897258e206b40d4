import { amountsOf, type Amounts, type MeteringPrice, type Price } from '../content/edition';
import { textPiece, type Piece } from '../print/piece';
import { tablePiece } from '../print/table-piece';
import { headed, unitOf, type Sheet } from './sheet';
import { german } from './wording';

function simpleTable(sheet: Sheet, heading: string, [header, ...body]: string[][], width: number): Piece {
  const cellsOf = (texts: string[]): { text: string }[] => texts.map((text) => ({ text }));
  const rows = body.map((texts) => ({ role: 'body' as const, cells: cellsOf(texts) }));
  const grid = { stubs: 1, rows: [{ role: 'header' as const, cells: cellsOf(header!) }, ...rows] };
  return headed(sheet, heading, tablePiece(grid, sheet.look, sheet.type, width), width);
}

function amountTable(sheet: Sheet, heading: string, rows: [string, Amounts][], unit: string, width: number): Piece {
  const { taxes } = sheet.offer;
  const [inHeader, inCell] = sheet.dice.chance(0.5) ? [`\n${unit}`, ''] : ['', ` ${unit}`];
  const header = ['', ...taxes.map((tax) => sheet.wording.tax[tax] + inHeader)];
  const body = rows.map(([name, amounts]) => [name, ...taxes.map((tax) => german(amounts[tax]) + inCell)]);
  return simpleTable(sheet, heading, [header, ...body], width);
}

const METERING_NAMES: Record<MeteringPrice['item'], string[]> = {
  'conventional-meter': ['Konventioneller Zähler', 'Konventionelle Messeinrichtung (kME)', 'Ferrariszähler'],
  'modern-meter': ['Moderne Messeinrichtung', 'Digitaler Zähler (mME)'],
  'smart-meter': ['Intelligentes Messsystem', 'Smart Meter (iMSys)'],
  transformer: ['Stromwandlersatz', 'Wandler', 'Aufpreis für Wandlermessung'],
  switching: ['Tarifschaltung', 'Tarifschaltgerät', 'Rundsteuerempfänger'],
};

export function meteringTable(sheet: Sheet, width: number): Piece {
  const { dice, edition, wording } = sheet;
  const heading = `${dice.pick(['Messpreise', 'Verrechnungspreise', 'Entgelte für den Messstellenbetrieb'])} (werden zusätzlich berechnet)`;
  const smartMeter = dice.pick(METERING_NAMES['smart-meter']);
  const rows = edition.metering.map(({ item, detail, current }): [string, Amounts] => [
    detail ? `${item === 'smart-meter' ? smartMeter : 'Gaszähler'} ${detail}` : dice.pick(METERING_NAMES[item]),
    current,
  ]);
  return amountTable(sheet, heading, rows, wording.euros.year, width);
}

export function feeTable(sheet: Sheet, width: number): Piece {
  const { dice, edition } = sheet;
  const fees = ['Zusätzliche Abrechnung', 'Rechnungskopie', 'Ablesung auf Wunsch', 'Wiederherstellung der Versorgung'];
  const rows = dice
    .some(fees, dice.between(2, 4))
    .map((fee): [string, Amounts] => [fee, amountsOf(dice.between(8, 120) / 2, edition.vatPercent)]);
  return amountTable(sheet, dice.pick(['Sonstige Leistungen', 'Pauschalen für Dienstleistungen']), rows, '€', width);
}

/** The first variant's price per kWh and its basic price. */
const firstPrices = ({ edition: { prices } }: Sheet): [Price, Price] => [
  prices[0]!,
  prices.find(({ item }) => item === 'basic')!,
];

const LEVIES = {
  electricity: { Stromsteuer: 2.05, Konzessionsabgabe: 1.32, 'KWKG-Umlage': 0.277, 'Offshore-Netzumlage': 0.816 },
  gas: { Energiesteuer: 0.55, Konzessionsabgabe: 0.22, 'CO2-Preis': 0.998 },
};

export function breakdownTable(sheet: Sheet, width: number): Piece {
  const { dice, wording, offer, edition } = sheet;
  const [perKwh, basic] = firstPrices(sheet);
  const [cents, euros] = [Number(perKwh.current.net), Number(basic.current.net)];
  const parts: [string, number, number][] = [
    ...Object.entries(LEVIES[perKwh.product.energy]).map(([name, levy]): [string, number, number] => [name, levy, 0]),
    ['Netzentgelt', Math.round(cents * 26) / 100, Math.round(euros * 45) / 100],
  ];
  if (edition.metering.length === 0) parts.push(['Messstellenbetrieb', 0, Math.round(euros * 12) / 100]);
  const rest = (total: number, at: 1 | 2): number => parts.reduce((left, part) => left - part[at], total);
  parts.push([dice.pick(['Beschaffung und Vertrieb', 'Anteil des Versorgers']), rest(cents, 1), rest(euros, 2)]);
  const rows = parts.map(([name, a, b]) => [name, a ? german(a.toFixed(3)) : '', b ? german(b.toFixed(2)) : '']);
  // A sum would print a net price, which a sheet of gross prices does not have.
  if (offer.taxes.includes('net') && dice.chance(0.6))
    rows.push(['Summe netto', german(perKwh.current.net), german(basic.current.net)]);
  const heading = dice.pick([
    'So setzt sich der Preis zusammen',
    'Im Nettopreis enthaltene Kosten',
    'Preisbestandteile (netto)',
  ]);
  const sample = edition.prices.length > 2 ? ', am Beispiel der ersten Preise oben' : '';
  return simpleTable(sheet, heading + sample, [['', wording.cents, unitOf(sheet, 'basic')], ...rows], width);
}

/** For a sheet with one price per kWh and one basic price. */
export function workedExample(sheet: Sheet, width: number): Piece {
  const { dice, offer, wording } = sheet;
  const [perKwh, basic] = firstPrices(sheet);
  const tax = offer.taxes.includes('gross') ? 'gross' : 'net';
  const kwh = dice.pick(perKwh.product.energy === 'gas' ? [8000, 10_000] : [1800, 2500, 3500]);
  const usage = (kwh * Number(perKwh.current[tax])) / 100;
  const fixed = Number(basic.current[tax]) * (offer.per === 'month' ? 12 : 1);
  const euros = (amount: number): string => `${german(amount.toFixed(2))} €`;
  const heading = dice.pick(['Rechenbeispiel', 'Ein Beispiel', 'Beispielrechnung']);
  if (dice.chance(0.5)) {
    const instalment = `also einen monatlichen Abschlag von etwa ${euros((usage + fixed) / 12)}`;
    const text = `Wer ${german(kwh)} kWh im Jahr verbraucht, zahlt ${euros(usage + fixed)} ${wording.tax[tax]}, ${instalment}.`;
    return headed(sheet, heading, textPiece(text, sheet.type, width), width);
  }
  const rows = [
    [`Bei ${german(kwh)} kWh im Jahr`, wording.tax[tax]],
    [`${german(kwh)} kWh × ${german(perKwh.current[tax])} ${wording.cents}`, euros(usage)],
    [`${wording.item.basic} für zwölf Monate`, euros(fixed)],
    ['Jahreskosten', euros(usage + fixed)],
  ];
  return simpleTable(sheet, heading, rows, width * 0.7);
}

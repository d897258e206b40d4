import type { LookupEntry } from '@artifusion/schemas/domain/domain';

/** Large German suppliers, a line each: the company, then its brands and short forms. */
const SUPPLIERS = `
  E.ON Energie Deutschland GmbH | E.ON
  EnBW Energie Baden-Württemberg AG | EnBW
  Vattenfall Europe Sales GmbH | Vattenfall
  EWE VERTRIEB GmbH | EWE
  RheinEnergie AG | RheinEnergie
  Mainova AG | Mainova
  MVV Energie AG | MVV Energie
  enercity AG | enercity
  N-ERGIE Aktiengesellschaft | N-ERGIE
  SWM Versorgungs GmbH | Stadtwerke München
  envia Mitteldeutsche Energie AG | enviaM
  MITGAS Mitteldeutsche Gasversorgung GmbH | MITGAS
  GASAG AG | GASAG
  ENTEGA Plus GmbH | ENTEGA
  Süwag Vertrieb AG & Co. KG | Süwag
  Lechwerke AG | Lechwerke
  Pfalzwerke Aktiengesellschaft | Pfalzwerke
  TEAG Thüringer Energie AG | TEAG
  SachsenEnergie AG | SachsenEnergie
  DREWAG - Stadtwerke Dresden GmbH | DREWAG
  eins energie in sachsen GmbH & Co. KG
  Stadtwerke Leipzig GmbH | Leipziger Stadtwerke
  Stadtwerke Düsseldorf AG | Stadtwerke Düsseldorf
  Dortmunder Energie- und Wasserversorgung GmbH | DEW21
  swb Vertrieb Bremen GmbH
  Hamburger Energiewerke GmbH | Hamburger Energiewerke
  WEMAG AG | WEMAG
  Energieversorgung Mittelrhein AG
  badenova Energie GmbH | badenova
  Energie Südbayern GmbH | Energie Südbayern
  NEW Niederrhein Energie und Wasser GmbH
  Mark-E Aktiengesellschaft
  Yello Strom GmbH | Yello
  eprimo GmbH | eprimo
  E WIE EINFACH GmbH | E WIE EINFACH
  LichtBlick SE | LichtBlick
  naturstrom AG
  NaturStromHandel GmbH
  Green Planet Energy eG | Green Planet Energy
  Elektrizitätswerke Schönau Vertriebs GmbH | EWS Schönau
  Polarstern GmbH
  Octopus Energy Germany GmbH | Octopus Energy
  Tibber Deutschland GmbH | Tibber
  MONTANA Energieversorgung GmbH & Co. KG
  MAINGAU Energie GmbH | MAINGAU Energie`;

export const KNOWN_SUPPLIERS: LookupEntry[] = SUPPLIERS.trim()
  .split('\n')
  .map((line) => {
    const [name = '', ...aliases] = line.trim().split(' | ');
    return { id: name, name, aliases };
  });

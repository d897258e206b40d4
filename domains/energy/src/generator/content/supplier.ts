import type { Dice } from '../dice';

export interface Supplier {
  /** With its legal form. */
  name: string;
  /** What the logo shows: the name without its legal form, or a brand. */
  logo: string;
  isBrand: boolean;
  town: string;
  /** What its product names start with. */
  stem: string;
  address: string;
  postcode: number;
  phone: string;
  web: string;
  gridOperator: string;
}

const STEMS =
  `Aller Amsel Birken Brom Dachs Distel Eiben Elster Erlen Falken Farn Finken Ginster Hasel Holler Iltis Kiebitz
  Kranich Lärchen Luchs Marder Mispel Möwen Otter Pappel Quitten Reiher Rüster Schlehen Sperber Ulmen Wachtel Zeisig`.split(
    /\s+/,
  );
const ENDINGS = `bruck furth hagen heide hofen kirchen lohe münde ried rode stedt tal walde weiler werder`.split(' ');
const STREETS = ['Am Gaswerk', 'Bahnhofstraße', 'Industriering', 'Marktplatz', 'Mühlgraben', 'Turbinenweg'];

export function inventSupplier(dice: Dice): Supplier {
  const stem = dice.pick(STEMS);
  const place = stem + dice.pick(ENDINGS);
  const town = dice.chance(0.1) ? `Bad ${place}` : place;
  const [short, legalForm] = dice.pick([
    [`Stadtwerke ${town}`, 'GmbH'],
    [`Stadtwerke ${town}`, 'GmbH'],
    [`Stadtwerke ${town}`, dice.pick(['AG', 'GmbH & Co. KG', 'AöR', ''])],
    [`Gemeindewerke ${town}`, dice.pick(['GmbH', 'KU', ''])],
    [`Energieversorgung ${town}`, dice.pick(['GmbH', 'AG'])],
    [`Versorgungsbetriebe ${town}`, 'GmbH'],
    [`Überlandwerk ${town}`, dice.pick(['GmbH', 'eG', 'AG'])],
    [`Energiegenossenschaft ${town}`, 'eG'],
    [`${place}er Energie`.replace('eer ', 'er '), dice.pick(['GmbH', 'AG', 'SE'])],
    [`${stem}kraft Vertrieb`, dice.pick(['GmbH', 'GmbH & Co. KG'])],
  ]);
  const isBrand = legalForm !== '' && dice.chance(0.08);
  const logo = isBrand ? stem.toLowerCase() + dice.pick(['volt', 'watt', 'power']) : short;
  const postcode = dice.between(10_000, 98_000);
  return {
    name: `${short} ${legalForm}`.trim(),
    logo,
    isBrand,
    town,
    stem,
    address: `${dice.pick(STREETS)} ${dice.between(1, 80)}, ${postcode} ${town}`,
    postcode,
    phone: `0${dice.between(2000, 9900)} ${dice.between(100, 999)}-0`,
    web: `www.${place.toLowerCase().normalize('NFD').replace(/\W/g, '')}-energie.example`,
    gridOperator: dice.pick([`Netzgesellschaft ${town} mbH`, `${short} Netz GmbH`, `${dice.pick(STEMS)}land Netze AG`]),
  };
}

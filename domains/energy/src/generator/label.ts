import type { Amounts, Edition, Price } from './content/edition';
import type { Offer } from './content/offer';

type Row = Record<string, string | number | null>;

/** One line of a gold file. */
export interface SheetLabel {
  file: string;
  origin: 'generated';
  fields: {
    dateOfValidity: string | null;
    supplierName: string | null;
    productNames: string[];
    productType: string;
    productCategories: string[];
    customerGroups: string[];
    commodityPrices: Row[];
    basicPrices: Row[];
    meteringPrices: Row[];
  };
  alternatives: Record<string, unknown[]>;
  features: Record<string, boolean>;
}

/** What the label needs to know of the way in which an offer was printed. */
export interface Appearance {
  showsDate: boolean;
  /** The first is the label, the others are alternatives. */
  supplierNames: string[];
  hasTables: boolean;
  hasColumns: boolean;
  hasOtherRepresentations: boolean;
  isRegional: boolean;
  isScan: boolean;
}

/** The label's upper limit for a price that names none. */
const OPEN_LIMIT_KWH = 100_000;

const twoDigits = (hour: number): string => String(hour).padStart(2, '0');

function fieldsOf(offer: Offer, edition: Edition, appearance: Appearance): SheetLabel['fields'] {
  const printed = ({ net, gross }: Amounts): Row => ({
    net: offer.taxes.includes('net') ? net : null,
    gross: offer.taxes.includes('gross') ? gross : null,
  });
  const scopeOf = ({ product, group, band }: Price): Row => ({
    product: offer.products.length > 1 ? product.name : null,
    customerGroup: group,
    fromKwh: band?.fromKwh ?? 0,
    toKwh: band?.toKwh ?? offer.limitKwh ?? (band && band.fromKwh > OPEN_LIMIT_KWH ? null : OPEN_LIMIT_KWH),
  });
  const hours = offer.offPeak?.map((hour) => `${twoDigits(hour)}:00`).join('-') ?? null;
  const energies = new Set(offer.products.map(({ energy }) => energy));
  return {
    dateOfValidity: appearance.showsDate ? edition.validFrom.toISOString().slice(0, 10) : null,
    supplierName: appearance.supplierNames[0] ?? null,
    productNames: offer.products.flatMap(({ name }) => name ?? []),
    productType: energies.size > 1 ? 'both' : offer.products[0]!.energy,
    productCategories: [...new Set(offer.products.map(({ category }) => category))],
    customerGroups: offer.audience,
    commodityPrices: edition.prices
      .filter(({ item }) => item !== 'basic')
      .map((price) => ({
        ...printed(price.current),
        rate: price.item,
        hours: price.item === 'off-peak' ? hours : null,
        ...scopeOf(price),
      })),
    basicPrices: edition.prices
      .filter(({ item }) => item === 'basic')
      .map((price) => ({ ...printed(price.current), per: offer.per, meter: price.meter, ...scopeOf(price) })),
    meteringPrices: edition.metering.map(({ item, current }) => ({ ...printed(current), per: 'year', item })),
  };
}

export function labelOf(file: string, offer: Offer, edition: Edition, appearance: Appearance): SheetLabel {
  const otherNames = appearance.supplierNames.slice(1);
  return {
    file,
    origin: 'generated',
    fields: fieldsOf(offer, edition, appearance),
    alternatives: otherNames.length > 0 ? { supplierName: otherNames } : {},
    features: {
      HAS_TABLES: appearance.hasTables,
      IS_SCREENSHOT: appearance.isScan,
      IS_COLUMN_SEPARATED: appearance.hasColumns,
      HAS_EXACTLY_ONE_PRODUCT: offer.products.length === 1,
      HAS_GROSS_PRICES: offer.taxes.includes('gross'),
      HAS_NET_PRICES: offer.taxes.includes('net'),
      HAS_OTHER_PRICE_REPRESENTATIONS: appearance.hasOtherRepresentations,
      HAS_STAGGERED_PRODUCTS: offer.products.some(({ bands }) => bands.length > 0),
      HAS_TIME_VARIABLE_PRODUCTS: edition.prices.some(({ item }) => item === 'off-peak'),
      HAS_PREVIOUS_PRICES: offer.showsPreviousPrices,
      HAS_REGIONAL_CONDITIONS: appearance.isRegional,
    },
  };
}

import { standsInProse } from './reading/figures';
import type { Reading } from './reading/reading';

function isStaggered({ products, rows }: Reading): boolean {
  return products.some(({ prices }) => {
    const own = rows.filter(({ price }) => prices.includes(price));
    return new Set(own.map(({ row }) => row.fromKwh)).size > 1;
  });
}

function hasOtherRepresentations({ restated, figures, rows }: Reading): boolean {
  const listed = figures.filter((figure) => !standsInProse(figure));
  const billed = new Set(rows.flatMap(({ price }) => price.figures));
  return (
    restated ||
    listed.some(
      (figure) =>
        figure.role === 'component' || (figure.withoutLevies && figure.role === 'price' && !billed.has(figure)),
    )
  );
}

export const FEATURES: Record<string, (reading: Reading) => boolean> = {
  HAS_TABLES: ({ rows }) => rows.some(({ price }) => price.figures.some(({ mention }) => mention.setting === 'table')),
  HAS_EXACTLY_ONE_PRODUCT: ({ products }) => products.length === 1,
  HAS_GROSS_PRICES: ({ rows }) => rows.some(({ price }) => price.gross),
  HAS_NET_PRICES: ({ rows }) => rows.some(({ price }) => price.net),
  HAS_OTHER_PRICE_REPRESENTATIONS: hasOtherRepresentations,
  HAS_STAGGERED_PRODUCTS: isStaggered,
  HAS_TIME_VARIABLE_PRODUCTS: ({ rows }) => rows.some(({ row }) => row.rate === 'off-peak' || row.rate === 'peak'),
  HAS_PREVIOUS_PRICES: ({ hasPrevious }) => hasPrevious,
};

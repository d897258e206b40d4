import type { Row } from '@artifusion/schemas/values/value';
import { typedSheet } from '../testing/typed-sheet';
import { ANSWERS } from './answers';
import { FEATURES } from './features';
import { readLayout } from './layout/layout-reader';
import { readingOf } from './reading/reading';
import { AMOUNT_SHAPES } from './testing/amount-shapes';
import { ASIDE_SHAPES } from './testing/aside-shapes';
import { BAND_SHAPES } from './testing/band-shapes';
import { rowText } from './testing/case';
import { NAME_SHAPES } from './testing/name-shapes';
import { PRODUCT_SHAPES } from './testing/product-shapes';
import { PROSE_SHAPES } from './testing/prose-shapes';
import { RATE_SHAPES } from './testing/rate-shapes';
import { TITLE_SHAPES } from './testing/title-shapes';
import { WORDING_SHAPES } from './testing/wording-shapes';

const SHAPES = [
  ...PROSE_SHAPES,
  ...BAND_SHAPES,
  ...RATE_SHAPES,
  ...PRODUCT_SHAPES,
  ...ASIDE_SHAPES,
  ...TITLE_SHAPES,
  ...NAME_SHAPES,
  ...AMOUNT_SHAPES,
  ...WORDING_SHAPES,
];

test.each(SHAPES)('reads $shape', ({ shape: _shape, sheet, source, features = {}, ...expected }) => {
  const reading = readingOf(readLayout(typedSheet(sheet, source)));
  const answer = (field: string) =>
    (ANSWERS[field]!(reading).value as (string | Row)[])
      .map((item) => (typeof item === 'string' ? item : rowText(item)))
      .join('; ');

  expect({
    commodity: answer('commodityPrices'),
    basic: answer('basicPrices'),
    metering: answer('meteringPrices'),
    names: answer('productNames'),
    categories: answer('productCategories'),
    features: Object.fromEntries(Object.keys(features).map((name) => [name, FEATURES[`HAS_${name}`]!(reading)])),
  }).toEqual({ basic: '', metering: '', names: '', ...expected, features });
});

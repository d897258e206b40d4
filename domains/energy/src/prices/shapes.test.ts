import type { Row } from '@artifusion/schemas/values/value';
import { ANSWERS } from './answers';
import { FEATURES } from './features';
import { readLayout } from './layout/layout-reader';
import { readingOf } from './reading/reading';
import { ODDITIES } from './testing/oddities';
import { TABLE_SHAPES } from './testing/table-shapes';
import { TEXT_SHAPES } from './testing/text-shapes';
import { WORDINGS } from './testing/wordings';
import { rowText, typedSheet } from './testing/typed-sheet';

test.each([...TABLE_SHAPES, ...TEXT_SHAPES, ...WORDINGS, ...ODDITIES])(
  'reads $shape',
  ({ shape: _shape, sheet, source, features = {}, ...expected }) => {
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
  },
);

import { perInput } from '@artifusion/libs/component/per-input';
import type { Information } from '@artifusion/schemas/types.generated';
import type { Product } from '../products/products';
import { confidenceDespite, doubtsAbout } from './reading/doubts';
import type { Reading } from './reading/reading';
import type { Kind } from './wording/vocabulary';

/** How often a name of each kind, or the finding that there is none, is right. */
const NAME_CONFIDENCE = { strong: 0.92, weak: 0.7, generic: 0.55, none: 0.85 };
const CATEGORY_CONFIDENCE = { stated: 0.96, assumed: 0.88 };
/** What is left where the prices cast doubt on how the sheet divides into products. */
const UNCLEAR_PRODUCTS = 0.5;

const commodityDoubts = perInput((reading: Reading) => doubtsAbout('commodity', reading));

function pricesOf(kind: Kind, reading: Reading): Information {
  const rows = reading.rows.filter((row) => row.kind === kind);
  return {
    value: rows.map(({ row }) => row),
    confidence: confidenceDespite(kind === 'commodity' ? commodityDoubts(reading) : doubtsAbout(kind, reading)),
    evidence: rows.flatMap(({ price }) => price.figures.map(({ mention }) => mention.evidence)),
  };
}

function ofProducts(
  reading: Reading,
  answer: (product: Product) => { value?: string; confidence: number; evidence?: Information['evidence'][number] },
): Information {
  const answers = reading.products.map(answer);
  const isUnclear = commodityDoubts(reading).some((doubt) => ['twinRows', 'idleName', 'noPrices'].includes(doubt));
  return {
    value: [...new Set(answers.flatMap(({ value }) => value ?? []))],
    confidence: Math.min(...answers.map(({ confidence }) => confidence)) * (isUnclear ? UNCLEAR_PRODUCTS : 1),
    evidence: answers.flatMap(({ value, evidence }) => (value && evidence ? evidence : [])),
  };
}

export const ANSWERS: Record<string, (reading: Reading) => Information> = {
  commodityPrices: (reading) => pricesOf('commodity', reading),
  basicPrices: (reading) => pricesOf('basic', reading),
  meteringPrices: (reading) => pricesOf('metering', reading),
  productNames: (reading) =>
    ofProducts(reading, ({ name, evidence }) => ({
      value: name?.text,
      evidence,
      confidence: NAME_CONFIDENCE[name?.strength ?? 'none'],
    })),
  productCategories: (reading) =>
    ofProducts(reading, ({ category, prices }) => ({
      evidence: category.evidence,
      value: prices.length > 0 || category.evidence ? category.value : undefined,
      confidence: CATEGORY_CONFIDENCE[category.evidence ? 'stated' : 'assumed'],
    })),
};

import { SCALAR_TYPES } from '@artifusion/schemas/domain/domain';
import { defineExtractor, type Component, type Extractor } from '@artifusion/libs/component/component';
import { classify, trainClassifier, type Classifier } from '@artifusion/libs/learning/enum-classifier';
import { examplesOf } from '@artifusion/libs/learning/example';
import { readByLabels } from '@artifusion/libs/learning/labelled-values';
import { recall, rememberLayouts, type LayoutMemory } from '@artifusion/libs/learning/layout-memory';
import { rank, trainRanker, type Ranker } from '@artifusion/libs/learning/ranker';
import { readRows, trainRowReader, type RowReader } from '@artifusion/libs/learning/rows/row-reader';
import { tokensOf } from '@artifusion/libs/learning/tokens';

const oneOrMany = (...types: string[]): string[] => types.flatMap((type) => [type, `${type}[]`]);

export const labels = defineExtractor({
  name: 'labels',
  version: '1.0.0',
  consumes: 'TextDocument',
  fieldTypes: oneOrMany(...SCALAR_TYPES),
  cost: 0.1,
  quality: 0.5,
  run: (input, { field, domain }) => readByLabels(tokensOf(input), field, domain.locale),
});

const ranker = (name: string, types: string[]): Extractor<'TextDocument', Ranker | null> =>
  defineExtractor<'TextDocument', Ranker | null>({
    name,
    version: '1.0.0',
    consumes: 'TextDocument',
    fieldTypes: oneOrMany(...types),
    cost: 0.4,
    quality: 0.6,
    train: (gold, { field, domain }) => trainRanker(examplesOf(gold), field, domain.locale),
    run: (input, { model, field, domain }) => model && rank(tokensOf(input), model, field, domain.locale),
  });

export const typedRanker = ranker('typed-ranker', ['id', 'decimal', 'date', 'duration']);
export const spanRanker = ranker('span-ranker', ['text']);

export const enumClassifier = defineExtractor<'TextDocument', Classifier | null>({
  name: 'enum-classifier',
  version: '1.0.0',
  consumes: 'TextDocument',
  fieldTypes: oneOrMany('enum'),
  cost: 0.2,
  quality: 0.6,
  train: (gold, { field }) => trainClassifier(examplesOf(gold), field),
  run: (input, { model, field }) => model && classify(tokensOf(input), model, field),
});

export const layoutMemory = defineExtractor<'TextDocument', LayoutMemory>({
  name: 'layout-memory',
  recalls: true,
  version: '1.0.0',
  consumes: 'TextDocument',
  fieldTypes: oneOrMany('text', 'id', 'decimal', 'date', 'duration'),
  cost: 0.5,
  quality: 0.9,
  train: (gold, { field, domain }) => rememberLayouts(examplesOf(gold), field, domain.locale),
  run: (input, { model, field, domain }) => recall(tokensOf(input), model, field, domain.locale),
});

export const tableLabels = defineExtractor({
  name: 'table-labels',
  version: '1.0.0',
  consumes: 'Table',
  fieldTypes: ['rows'],
  cost: 0.2,
  quality: 0.3,
  run: (input, { field, domain }) => readRows(input, null, field, domain.locale),
});

export const tableRows = defineExtractor<'Table', RowReader | null>({
  name: 'table-rows',
  version: '1.0.0',
  consumes: 'Table',
  fieldTypes: ['rows'],
  cost: 0.3,
  quality: 0.6,
  train: (gold, { field, domain }) => trainRowReader(gold, field, domain.locale),
  run: (input, { model, field, domain }) => model && readRows(input, model, field, domain.locale),
});

export const extractors: Component[] = [
  labels,
  typedRanker,
  spanRanker,
  enumClassifier,
  layoutMemory,
  tableLabels,
  tableRows,
];

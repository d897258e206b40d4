// The package's API, for components written outside it.
export { defineDetector, defineExtractor, defineTransformer } from '@artifusion/libs/component/component';
export type * from '@artifusion/libs/component/component';
export { perInput } from '@artifusion/libs/component/per-input';
export { evidenceAt, evidenceOf, textOf, wordsOf } from '@artifusion/libs/geometry/words';
export type { Column, Domain, Field } from '@artifusion/schemas/domain/domain';
export type {
  Box,
  Cell,
  Evidence,
  Feature,
  ImgDocument,
  Information,
  Line,
  Page,
  PageImage,
  PageInfo,
  Paragraph,
  Paragraphs,
  PdfDocument,
  Result,
  Table,
  Tables,
  TextDocument,
  Word,
} from '@artifusion/schemas/types.generated';
export { findDates } from '@artifusion/schemas/values/dates';
export { findDecimals } from '@artifusion/schemas/values/decimals';
export { findDurations } from '@artifusion/schemas/values/durations';
export type { Row, Value } from '@artifusion/schemas/values/value';

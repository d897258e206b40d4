import type { Component } from '@artifusion/libs/component/component';
import { datePhrases } from './date/date-phrases';
import { dateProminence } from './date/date-prominence';
import { columnsDetector } from './detectors/columns';
import { regionalDetector } from './detectors/regional';
import { screenshotDetector } from './detectors/screenshot';
import { groupPhrases } from './groups/group-phrases';
import { groupPosition } from './groups/group-position';
import { supplierAddress } from './supplier/supplier-address';
import { supplierDictionary } from './supplier/supplier-dictionary';
import { supplierMentions } from './supplier/supplier-mentions';
import { typeTitle } from './type/type-title';
import { typeVocabulary } from './type/type-vocabulary';

/** The extractors and detectors for what a sheet says about itself, apart from its prices and products. */
export const sheetComponents: Component[] = [
  datePhrases,
  dateProminence,
  supplierMentions,
  supplierAddress,
  supplierDictionary,
  groupPhrases,
  groupPosition,
  typeVocabulary,
  typeTitle,
  screenshotDetector,
  columnsDetector,
  regionalDetector,
];

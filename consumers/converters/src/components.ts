import type { Component } from '@artifusion/libs/component/component';
import { ocr } from './ocr';
import { pageImages } from './page-images';
import { pdfiumText } from './pdfium-text';
import { pdfjsText } from './pdfjs-text';
import { textCleaner } from './text-cleaner';

export const converters: Component[] = [pdfiumText, pdfjsText, pageImages, ocr, textCleaner];

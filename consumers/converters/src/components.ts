import type { Component } from '@artifusion/libs/component/component';
import { ocr } from './ocr';
import { pageImages } from './page-images';
import { pdfiumText } from './pdfium-text';

export const converters: Component[] = [pdfiumText, pageImages, ocr];

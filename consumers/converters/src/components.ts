import type { Component } from '@artifusion/libs/component/component';
import { pdfiumText } from './pdfium-text';

export const converters: Component[] = [pdfiumText];

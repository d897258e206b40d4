import type { Component } from '@artifusion/libs/component/component';
import { paragraphs } from './paragraphs';

export const decomposers: Component[] = [paragraphs];

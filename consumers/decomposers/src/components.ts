import type { Component } from '@artifusion/libs/component/component';
import { paragraphs } from './paragraphs';
import { alignedTables, imageLineTables, ruledTables, tables } from './tables';

export const decomposers: Component[] = [paragraphs, tables, ruledTables, alignedTables, imageLineTables];

import type { Component } from '@artifusion/libs/component/component';
import { sheetComponents } from './fields/components';
import { priceComponents } from './prices/components';

export const energyComponents: Component[] = [...priceComponents, ...sheetComponents];

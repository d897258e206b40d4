import { converters } from '@artifusion/converters/components';
import { decomposers } from '@artifusion/decomposers/components';
import { detectors } from '@artifusion/detectors/components';
import { energyComponents } from '@artifusion/energy/components';
import { extractors } from '@artifusion/extractors/components';
import type { Component } from '@artifusion/libs/component/component';

/** Every component that ships with the package. */
export const BUILT_IN: Component[] = [...converters, ...decomposers, ...detectors, ...extractors, ...energyComponents];

import type { Component } from '@artifusion/libs/component/component';
import { profile } from './profile';

export const detectors: Component[] = [profile];

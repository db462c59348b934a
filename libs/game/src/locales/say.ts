import { createSay } from '../message';
import { box } from './box';
import { texts } from './texts';

export const catalog = { ...box, ...texts };
export const say = createSay<keyof typeof catalog>();

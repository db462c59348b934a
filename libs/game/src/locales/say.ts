import { createSay } from '../message';
import { texts } from './texts';

export const catalog = texts;
export const say = createSay<keyof typeof catalog>();

import { createSay } from '@debrief/game';
import { texts } from './texts';

export const catalog = texts;
export const say = createSay<keyof typeof catalog>();

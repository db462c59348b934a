import { createSay } from '@debrief/game';
import { breakdown } from './breakdown';
import { texts } from './texts';

export const catalog = { ...texts, ...breakdown };
export const say = createSay<keyof typeof catalog>();

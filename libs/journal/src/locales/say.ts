import { createSay, type Catalog } from '@debrief/game';
import { en } from './en';
import { es } from './es';
import { fr } from './fr';

export const catalog: Catalog = { en, fr, es };
export const say = createSay<keyof typeof en>();

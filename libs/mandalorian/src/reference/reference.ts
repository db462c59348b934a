import type { Reference } from '@debrief/game';
import { en } from './en';
import { es } from './es';
import { fr } from './fr';

export const reference: Reference = { en, fr, es };

import { createSay, type Catalog, type Message } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { en } from './en';
import { es } from './es';
import { fr } from './fr';

export const catalog: Catalog = { en, fr, es };
export const say = createSay<keyof typeof en>();

export function badFile(key: keyof typeof en, params?: Message['params']): Failure {
  return new Failure('BAD_USER_INPUT', say(key, params));
}

import { speaker, type Catalog, type Message } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { limits } from '../limits';
import { en } from './en';
import { es } from './es';
import { fr } from './fr';

export const catalog: Catalog = { en, fr, es };
export const say = speaker<keyof typeof en>();

export function tooMany(): Failure {
  return new Failure('LIMIT_EXCEEDED', say('log.too-many', { ours: limits.plays, all: limits.entries }));
}

export function badLog(key: keyof typeof en, params?: Message['params']): Failure {
  return new Failure('BAD_USER_INPUT', say(key, params));
}

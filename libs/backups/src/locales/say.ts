import { createSay, type Message } from '@debrief/game';
import { Failure } from '@debrief/journal';
import { texts } from './texts';

export const catalog = texts;
export const say = createSay<keyof typeof catalog>();

export function badFile(key: keyof typeof catalog, params?: Message['params']): Failure {
  return new Failure('BAD_USER_INPUT', say(key, params));
}

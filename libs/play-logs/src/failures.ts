import { Failure } from '@debrief/journal';
import { limits } from './limits';
import { say } from './locales/say';

export function tooMany(): Failure {
  return new Failure('LIMIT_EXCEEDED', say('log.too-many', { ours: limits.plays, all: limits.entries }));
}

export function badLog(...message: Parameters<typeof say>): Failure {
  return new Failure('BAD_USER_INPUT', say(...message));
}

import type { Message } from '@debrief/game';
import { say } from '../locales/say';
import type { SetUp } from '../set-up/set-up';
import type { Campaign } from './campaign';
import { terrainName } from './terrains';

export function title(state: Campaign): Message {
  const { plan } = state.setUp;
  return plan.length ? say('vs.name.as-is', { name: plan.map(({ name }) => name) }) : terrainName(state, 1);
}

export function labelsOf({ modes, expansion, veteran, modifiers }: SetUp): Message[] {
  return [
    ...modes.map((mode) => say(`vs.mode.${mode}`)),
    ...(expansion === 'none' ? [] : [say(`vs.box.${expansion}`)]),
    ...(veteran ? [say('vs.level.veteran')] : []),
    ...modifiers.map((modifier) => say(`vs.challenge.${modifier}`)),
  ];
}

import { invalid, violation, type Refused } from '@debrief/game';
import { say } from '../locales/say';
import type { Options } from '../set-up/set-up';
import { commandoName, humans, sheetOf, type Commando } from './commandos';

/** What is wrong with these commandos all playing in one game. */
export function* rosterConflicts(roster: readonly Commando[], { expansion, modes }: Options): Generator<Refused> {
  for (const [index, commando] of roster.entries()) {
    const name = commandoName(commando);
    const { needs, bonus } = sheetOf(commando);
    if (roster.indexOf(commando) < index) yield invalid(say('vs.refusal.commando-twice', { name }));
    if (needs && needs !== expansion) {
      const message = say('vs.refusal.commando-needs', { name, box: say(`vs.box.${needs}`) });
      yield violation(bonus ? 'vs.bonus-commandos' : 'vs.pool', message);
    }
    if (modes.includes('lone-wolf') && bonus && commando !== 'death-cheater' && commando !== 'gander') {
      yield violation('vs.wolf.commando', say('vs.refusal.wolf-bonus', { name }));
    }
  }
  if (modes.includes('lone-wolf') && humans(roster).length > 1) {
    yield violation('vs.wolf.commando', say('vs.refusal.wolf-alone'));
  }
  const pool = expansion === 'none' ? 5 : 8;
  if (roster.length > pool) yield violation('vs.pool', say('vs.refusal.pool', { pool }));
}

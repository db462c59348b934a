import { invalid, objection, unknownOwn, violation, type Refused } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName, humans, originOf, type Commando } from '../../model/commandos';
import type { Options } from '../../model/set-up';
import type { Campaign } from '../../model/state';
import { roster } from '../../state/figures';

/** vs.pool */
export function poolSize(expansion: Options['expansion']): number {
  return expansion === 'none' ? 5 : 8;
}

/** What is wrong with these commandos joining those who are already in the game. */
export function* rosterConflicts(
  present: readonly Commando[],
  joining: readonly Commando[],
  { expansion, modes }: Options,
): Generator<Refused> {
  const all = [...present];
  for (const commando of joining) {
    const name = commandoName(commando);
    const { needs, bonus } = originOf(commando);
    if (all.includes(commando)) yield invalid(say('vs.refusal.commando-twice', { name }));
    all.push(commando);
    if (needs && needs !== expansion) {
      const message = say('vs.refusal.commando-needs', { name, box: say(`vs.box.${needs}`) });
      yield objection(bonus ? 'vs.bonus-commandos' : 'vs.pool', message);
    }
    if (modes.includes('lone-wolf') && bonus && commando !== 'death-cheater' && commando !== 'gander') {
      yield objection('vs.wolf.commando', say('vs.refusal.wolf-bonus', { name }));
    }
  }
  if (modes.includes('lone-wolf') && humans(all).length > 1)
    yield violation('vs.wolf.commando', say('vs.refusal.wolf-alone'));
  const pool = poolSize(expansion);
  if (joining.length && all.length > pool) yield objection('vs.pool', say('vs.refusal.pool', { pool }));
}

export function* newcomerConflicts(state: Campaign, joining: readonly Commando[]): Generator<Refused, void, void> {
  if (unknownOwn(state.components.own, joining)) return yield invalid(say('vs.refusal.own-not-adopted'));
  for (const commando of joining) {
    const params = { name: commandoName(commando) };
    if (state.fallen.includes(commando)) yield violation('vs.wounds', say('vs.refusal.fallen', params));
    if (roster(state).includes(commando)) yield invalid(say('vs.refusal.already-in-team', params));
    else if (commando === 'gander') yield objection('vs.gander', say('vs.refusal.gander-late'));
  }
  yield* rosterConflicts([...roster(state), ...state.fallen], joining, state.setUp);
}

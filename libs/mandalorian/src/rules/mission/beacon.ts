import { refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import type { Play, Rule } from '../rule';
import { requireFreeToLog } from '../tasks';

interface DamageBeacon {
  readonly amount: number;
}

/** What the damage does is printed on story mission 3, so Debrief only counts it. */
export function* damageBeacon({ state }: Play, { amount }: DamageBeacon): Rule {
  yield* requireFreeToLog(state);
  if (state.beacon === null) return yield* refuse(violation('ma.mission', say('ma.refusal.no-beacon')));
  yield { type: 'BeaconSet', count: state.beacon + amount };
}

import { refuse, violation } from '@debrief/game';
import type { Play, Rule } from '../campaign/play';
import { freeToReport } from '../campaign/tasks';
import { say } from '../locales/say';

export interface DamageBeacon {
  readonly amount: number;
}

/** What the damage does is printed on story mission 3, so Debrief only counts it. */
export function* damageBeacon({ state }: Play, { amount }: DamageBeacon): Rule {
  yield* freeToReport(state);
  if (state.beacon === null) return yield* refuse(violation('ma.mission', say('ma.refusal.no-beacon')));
  yield { type: 'BeaconSet', count: state.beacon + amount };
}

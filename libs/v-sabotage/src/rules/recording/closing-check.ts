import { invalid, refuse, violation, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import type { Event } from '../../model/events';
import { skippables, type LogCheck, type Terrain } from '../../model/state';
import { requireBegunTerrain } from '../requirements';
import type { Play, Rule } from '../rule';

export interface CheckLog extends Optional<Pick<LogCheck, 'skipped'>> {
  readonly terrain: number;
  readonly complete: boolean;
}

/** Gives the event that records the answer. Where only the result was recorded, there is no log to ask about. */
export function* logCheck(terrain: Terrain, { complete, skipped }: Optional<LogCheck>): Rule<Event[]> {
  if (complete == null) return [];
  if (terrain.log === 'live' || terrain.log === 'key-moments')
    return [
      {
        type: 'LogChecked',
        terrain: terrain.number,
        complete,
        skipped: skippables.filter((each) => skipped?.includes(each)),
      },
    ];
  return complete ? yield* refuse(violation('vs.turn', say('vs.refusal.no-log-to-check'))) : [];
}

/** Answers the closing check of a terrain that is over, or changes the answer. */
export function* checkLog({ state }: Play, input: CheckLog): Rule {
  const terrain = yield* requireBegunTerrain(state, input.terrain);
  if (terrain.status === 'in-play') yield* refuse(violation('vs.challenge.when', say('vs.refusal.check-too-early')));
  const checked = yield* logCheck(terrain, input);
  if (!checked.length) yield* refuse(invalid(say('vs.refusal.no-log-to-check')));
  yield* checked;
}

import { newClaims, objection } from '@debrief/game';
import { say } from '../../locales/say';
import type { Outcome } from '../../model/missions';
import { activeFigures } from '../../state/figures';
import type { Play, Rule } from '../rule';
import { requireMission } from '../tasks';

/** Objectives and crises are printed on the mission, so it is the players who say that it is won or lost. */
export function* endMission(game: Play, outcome: Outcome): Rule {
  yield* requireMission(game.state);
  // ma.defeat: the card that is still to be shown may lose the mission.
  if (outcome.result === 'won' && game.state.tasks[0]?.kind === 'show')
    yield objection('ma.defeat', say('ma.refusal.pending.show'));
  if (outcome.result === 'all-down' && game.state.turn && activeFigures(game.state).length)
    yield objection('ma.all-down', say('ma.refusal.still-standing'));
  const mission = game.state.missions.length;
  const claimed = yield* newClaims(game, mission, outcome.claims ?? []);
  yield { type: 'MissionEnded', mission, result: outcome.result };
  yield* claimed;
}

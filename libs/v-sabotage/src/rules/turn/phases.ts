import type { Campaign, Terrain } from '../../model/state';
import { figuresOn, isCritical } from '../../state/figures';
import { numbersInPlay, terrainsInPlay } from '../../state/terrains';
import { drawEventCard } from '../draws/draw';
import { advanceStep, callReinforcements } from '../reinforcements/step';
import { liveTurn } from '../requirements';
import type { Play, Rule } from '../rule';

/** vs.turn: event phase, commando phase, then the enemy's reinforcements, movement and attack. */
export function* proceed(game: Play): Rule {
  if (game.state.step) {
    const over = yield* advanceStep(game);
    if (over && game.state.live) yield* beginMovement(game);
    return;
  }
  const { phase, turn } = yield* liveTurn(game.state);
  switch (phase) {
    case 'event':
      for (const terrain of numbersInPlay(game.state)) yield* drawEventCard(game, terrain, false);
      return yield { type: 'PhaseBegan', phase: 'commandos' };
    case 'commandos':
      return yield* beginEnemyPhase(game);
    case 'reinforcements':
      return yield* beginMovement(game);
    case 'movement':
      return yield { type: 'PhaseBegan', phase: 'attack' };
    case 'attack':
      for (const terrain of numbersInPlay(game.state)) yield { type: 'TurnBegan', terrain, turn: turn + 1 };
  }
}

export function allHavePlayed(state: Campaign): boolean {
  const done = state.team.filter((one) => one.done);
  return (
    state.live?.phase === 'commandos' &&
    done.length > 0 &&
    state.team.every((one) => one.done || isCritical(state, one))
  );
}

/** vs.wolf.parallel: it runs on every terrain in play, whether or not a commando is there. */
export function* beginEnemyPhase(game: Play): Rule {
  yield { type: 'PhaseBegan', phase: 'reinforcements' };
  for (const terrain of terrainsInPlay(game.state)) yield* callReinforcements(game.state, terrain);
}

/** vs.danger.new-direction, once a turn however many were played (vs.tokens.stack). Gander counts here. */
function changesDirection(state: Campaign, { number, inForce }: Terrain): boolean {
  return inForce.includes('new-direction') && !figuresOn(state, number).some(({ visible }) => visible);
}

function* beginMovement(game: Play): Rule {
  yield { type: 'PhaseBegan', phase: 'movement' };
  for (const terrain of terrainsInPlay(game.state)) {
    if (changesDirection(game.state, terrain)) yield* drawEventCard(game, terrain.number, true);
  }
}

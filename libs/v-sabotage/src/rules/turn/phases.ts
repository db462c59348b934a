import { refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import type { Campaign, Terrain } from '../../model/state';
import { figuresOn, isCritical, roster } from '../../state/figures';
import { isStageUnplayed, numbersInPlay, terrainsInPlay } from '../../state/terrains';
import { adoptComponents } from '../box/adopt';
import { drawEventCard } from '../draws/draw';
import { advanceStep, callReinforcements } from '../reinforcements/step';
import { liveTurn, requirePlaying } from '../requirements';
import type { Play, Rule } from '../rule';
import { enterTerrain } from '../stealth/alarm';

/** A live log must be there from the first action of a stage, or it could not show what never happened. */
export function* beginLiveLog(game: Play): Rule {
  const { state } = game;
  yield* requirePlaying(state);
  const [first, twin] = terrainsInPlay(state);
  if (state.live) yield* refuse(violation('vs.turn', say('vs.refusal.already-live')));
  if (!isStageUnplayed(state)) {
    yield* refuse(violation('vs.turn', say('vs.refusal.too-late-for-live')));
  }

  yield* adoptComponents(game);
  for (const terrain of numbersInPlay(state)) yield { type: 'LiveLogBegan', terrain };
  if (first && !twin) for (const commando of roster(state)) yield* enterTerrain(game, first.number, commando);
}

export function* dropLiveLog({ state }: Play): Rule {
  yield* liveTurn(state);
  for (const terrain of numbersInPlay(state)) yield { type: 'LiveLogDropped', terrain };
}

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

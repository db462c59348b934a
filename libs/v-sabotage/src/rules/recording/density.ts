import { refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import { roster } from '../../state/figures';
import { isStageUnplayed, numbersInPlay, terrainsInPlay } from '../../state/terrains';
import { adoptComponents } from '../box/adopt';
import { liveTurn, requirePlaying } from '../requirements';
import type { Play, Rule } from '../rule';
import { enterTerrain, raiseAlarmIfCrowded } from '../stealth/alarm';
import { drawDigitalEvents } from './next-turn';

/** A live log must be there from the first action of a stage, or it could not show what never happened. */
export function* beginLiveLog(game: Play): Rule {
  const { state } = game;
  yield* requirePlaying(state);
  const [first, twin] = terrainsInPlay(state);
  if (state.live) yield* refuse(violation('vs.turn', say('vs.refusal.already-live')));
  if (!isStageUnplayed(state)) yield* refuse(violation('vs.turn', say('vs.refusal.too-late-for-live')));

  yield* adoptComponents(game);
  for (const terrain of numbersInPlay(state)) yield { type: 'LiveLogBegan', terrain };
  if (first && !twin) for (const commando of roster(state)) yield* enterTerrain(game, first.number, commando);
}

/** So must key moments, unless they take over from a live log. */
export function* beginKeyMoments(game: Play): Rule {
  const { state } = game;
  yield* requirePlaying(state);
  if (state.keyMoments) yield* refuse(violation('vs.turn', say('vs.refusal.already-key-moments')));
  if (state.live) {
    for (const terrain of numbersInPlay(state)) yield { type: 'LiveLogThinned', terrain, turn: state.live.turn };
    return;
  }
  if (!isStageUnplayed(state)) yield* refuse(violation('vs.turn', say('vs.refusal.too-late-for-key-moments')));

  yield* adoptComponents(game);
  for (const terrain of terrainsInPlay(state)) {
    yield { type: 'KeyMomentsBegan', terrain: terrain.number };
    yield* raiseAlarmIfCrowded(game.state, terrain);
  }
  yield* drawDigitalEvents(game);
}

export function* dropLiveLog({ state }: Play): Rule {
  yield* liveTurn(state);
  for (const terrain of numbersInPlay(state)) yield { type: 'LiveLogDropped', terrain };
}

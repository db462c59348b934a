import { refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import type { Campaign } from '../../model/state';
import type { EffectToken } from '../../model/tokens';
import { isDigital } from '../../state/draws';
import { numbersInPlay, terrainsInPlay } from '../../state/terrains';
import { drawEventCard } from '../draws/draw';
import { playToken } from '../reinforcements/effects';
import { advanceStep, callReinforcements } from '../reinforcements/step';
import { requirePlaying } from '../requirements';
import type { Play, Rule } from '../rule';

/** The other tokens leave players no choice that key moments follow, so the end of the turn plays them. */
export function needsAnswer(state: Campaign, token: EffectToken): boolean {
  if (token === 'extra-reinforcements') return isDigital(state, 'enemy-reserve');
  return token === 'second-wind' || token === 'all-clear';
}

/** The one tap a turn of key moments. Where Debrief holds the enemy reserve, it also draws the reinforcements. */
export function* nextTurn(game: Play): Rule {
  const { state } = game;
  const { keyMoments, step } = state;
  const digital = isDigital(state, 'enemy-reserve');
  yield* requirePlaying(state);
  if (!keyMoments) return yield* refuse(violation('vs.turn', say('vs.refusal.not-key-moments')));
  if (digital && step?.due.length) yield* refuse(violation('vs.tokens.timing', say('vs.refusal.place-first')));
  if (step?.waiting.some(({ token }) => needsAnswer(state, token)))
    yield* refuse(violation('vs.tokens.timing', say('vs.refusal.effects-wait')));

  for (const waiting of step?.waiting ?? []) {
    if (game.state.step?.due.length) yield { type: 'ReinforcementsPlaced' };
    yield* playToken(game, waiting);
  }
  if (step) yield { type: 'ReinforcementsEnded' };
  if (digital) {
    for (const terrain of terrainsInPlay(game.state)) yield* callReinforcements(game.state, terrain);
    yield* advanceStep(game);
  }
  for (const terrain of numbersInPlay(state)) yield { type: 'TurnBegan', terrain, turn: keyMoments.turn + 1 };
  yield* drawDigitalEvents(game);
}

/** Key moments leave out the event cards, unless Debrief holds their deck. */
export function* drawDigitalEvents(game: Play): Rule {
  if (!isDigital(game.state, 'events')) return;
  for (const terrain of numbersInPlay(game.state)) yield* drawEventCard(game, terrain, false);
}

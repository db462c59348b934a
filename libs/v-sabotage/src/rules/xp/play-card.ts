import { objection, refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName } from '../../model/commandos';
import { cardName } from '../../model/xp-cards';
import { numbersInPlay } from '../../state/terrains';
import { requireInTeam, requireTerrainInPlay, type Who } from '../requirements';
import type { Play, Rule } from '../rule';
import { requireXpCard } from './gain';

export interface PlayXpCard extends Who {
  readonly card: string;
}

/** vs.xp.play: 0 AP, and for its holder alone. Its own text says when, so any phase will do. */
export function* playXpCard({ state }: Play, { commando, card: id, terrain: named }: PlayXpCard): Rule {
  const figure = yield* requireInTeam(state, commando);
  const { number: terrain } = yield* requireTerrainInPlay(
    state,
    figure.terrain ?? named ?? (state.live && numbersInPlay(state)[0]),
  );
  const card = yield* requireXpCard(state, id);
  const held = figure.cards.find((each) => each.id === id);
  const params = { name: commandoName(commando), card: cardName(card) };
  if (!held) return yield* refuse(violation('vs.xp.play', say('vs.refusal.card-not-held', params)));
  if (held.usedOn !== null) yield objection('vs.xp.play', say('vs.refusal.card-used', params));
  yield { type: 'XpCardPlayed', terrain, commando, card: id, turnsFaceDown: card.colour === 'yellow' };
}

import { objection, refuse, violation, WHOLE_CAMPAIGN } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName } from '../../model/commandos';
import { cardName } from '../../model/xp-cards';
import { numbersInPlay } from '../../state/terrains';
import { cardsIn } from '../../state/xp-decks';
import { requireInTeam, requireTerrainInPlay, type Who } from '../requirements';
import type { Play, Rule } from '../rule';
import { isAtCardLimit, requireXpCard } from './gain';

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
  const gainedUnlogged = figure.unknown.includes('cards') && cardsIn(state, card.colour).some((each) => each.id === id);
  if (!held && (!gainedUnlogged || commando === 'gander' || isAtCardLimit(state, figure)))
    yield* refuse(violation('vs.xp.play', say('vs.refusal.card-not-held', params)));
  if (held?.usedOn != null) yield objection('vs.xp.play', say('vs.refusal.card-used', params));
  if (!held) yield { type: 'XpCardGained', terrain: WHOLE_CAMPAIGN, commando, card: id, pick: false };
  yield { type: 'XpCardPlayed', terrain, commando, card: id, turnsFaceDown: card.colour === 'yellow' };
}

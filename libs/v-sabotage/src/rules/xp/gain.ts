import { notFound, objection, refuse, violation, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName, type Commando } from '../../model/commandos';
import type { Campaign, Figure, TaskOf } from '../../model/state';
import { cardName, colours, type BoxXpCard, type XpCard } from '../../model/xp-cards';
import { isDigital } from '../../state/draws';
import { leftInPile } from '../../state/enemy-reserve';
import { figuresOn } from '../../state/figures';
import { arePlacesUnknown } from '../../state/recording';
import { terrainOf } from '../../state/terrains';
import { cardsIn, deckOf, xpCardOf } from '../../state/xp-decks';
import { draw } from '../draws/draw';
import { addTokens } from '../reinforcements/step';
import { requireInTeam } from '../requirements';
import type { Play, Rule } from '../rule';
import { pendingTask } from '../tasks';

/** `giveUp` names the card that a full commando swaps for it. */
export interface KeepXp extends Optional<{ giveUp: string }> {
  readonly card: string;
}

/** vs.xp.limit */
export function cardLimit({ setUp }: Campaign): number {
  return setUp.modes.includes('lone-wolf') ? 6 : 3;
}

export function isAtCardLimit(state: Campaign, { cards }: Figure): boolean {
  return cards.length >= cardLimit(state);
}

/** Those on the terrain, Gander aside. Ruling: when the last of them has just left it, those who played it. */
export function xpCandidates(state: Campaign, number: number): Figure[] {
  const human = ({ commando }: Figure): boolean => commando !== 'gander';
  const present = figuresOn(state, number).filter(human);
  if (present.length) return present;
  const { commandos = [], replacements = [] } = terrainOf(state, number) ?? {};
  return state.team.filter((one) => human(one) && [...commandos, ...replacements].includes(one.commando));
}

export function eligibleForXp(state: Campaign, terrain: number): Figure[] {
  const all = xpCandidates(state, terrain);
  const withRoom = all.filter((one) => !isAtCardLimit(state, one));
  // Those with room may be on the parallel terrain, or may hold cards that were not logged.
  const here = terrainOf(state, terrain);
  const unsure = here !== undefined && arePlacesUnknown(state, here);
  return unsure || withRoom.every(({ unknown }) => unknown.includes('cards')) ? all : withRoom;
}

export function* requireXpCard(state: Campaign, id: string): Rule<BoxXpCard> {
  return xpCardOf(state, id) ?? (yield* refuse(notFound(say('vs.refusal.no-such-card', { id }))));
}

export function* giveXp(game: Play, commando: Commando): Rule {
  const { state } = game;
  const { terrain } = yield* pendingTask(state, 'xp-commando');
  const figure = yield* requireInTeam(state, commando);
  const name = commandoName(commando);
  const swap = isAtCardLimit(state, figure);
  if (commando === 'gander') yield* refuse(violation('vs.gander', say('vs.refusal.gander-xp')));
  if (!xpCandidates(state, terrain).includes(figure))
    yield objection('vs.xp.trigger', say('vs.refusal.not-there', { name }));
  else if (!eligibleForXp(state, terrain).includes(figure))
    yield objection('vs.xp.limit', say('vs.refusal.full', { name, limit: cardLimit(state) }));

  // vs.xp.danger-first, and vs.xp.replace: a swap adds none.
  const danger = !swap && leftInPile(state, 'danger') > 0;
  if (danger) yield* addTokens(state, 'danger', 1);
  const drawn: string[] = [];
  const untold: XpCard['colour'][] = [];
  for (const colour of colours) {
    const { top, shuffled, bottom } = deckOf(state, colour);
    if (top[0]) drawn.push(top[0]);
    else if (!isDigital(state, `${colour}-xp`)) untold.push(colour);
    else drawn.push(...[(yield* draw(game, `${colour}-xp`, shuffled)) ?? bottom[0] ?? []].flat());
  }
  yield { type: 'XpCardsDrawn', terrain, commando, swap, danger, drawn, untold };
}

/** vs.xp.draw: what was drawn, or at the table whatever its deck holds. */
export function keepableCards(state: Campaign, { drawn, untold }: TaskOf<'xp-card'>): BoxXpCard[] {
  return [...drawn.flatMap((id) => xpCardOf(state, id) ?? []), ...untold.flatMap((colour) => cardsIn(state, colour))];
}

export function* keepXp({ state }: Play, { card: id, giveUp }: KeepXp): Rule {
  const task = yield* pendingTask(state, 'xp-card');
  const { terrain, commando, swap, drawn } = task;
  const figure = yield* requireInTeam(state, commando);
  const card = yield* requireXpCard(state, id);
  const params = { name: commandoName(commando), card: cardName(card), limit: cardLimit(state) };
  if (!keepableCards(state, task).some((each) => each.id === id)) {
    if (!cardsIn(state, card.colour).some((each) => each.id === id)) {
      yield* refuse(violation(card.loneWolf ? 'vs.xp.start' : 'vs.xp.draw', say('vs.refusal.not-in-deck', params)));
    }
    yield objection('vs.xp.draw', say('vs.refusal.not-drawn', params));
  }
  if (swap && giveUp == null) yield objection('vs.xp.limit', say('vs.refusal.give-one-up', params));
  if (!swap && giveUp != null) yield objection('vs.xp.replace', say('vs.refusal.has-room', params));
  if (giveUp != null && !figure.cards.some((held) => held.id === giveUp)) {
    const given = cardName(yield* requireXpCard(state, giveUp));
    yield* refuse(violation('vs.xp.replace', say('vs.refusal.card-not-held', { ...params, card: given })));
  }

  yield { type: 'XpCardGained', terrain, commando, card: id, pick: false };
  yield { type: 'XpDrawEnded', terrain, under: drawn.filter((each) => each !== id), declined: false };
  if (giveUp != null) yield { type: 'XpCardGivenUp', terrain, commando, card: giveUp };
}

export function* declineXp({ state }: Play): Rule {
  const task = yield* pendingTask(state, 'xp-card');
  if (!task.swap && keepableCards(state, task).length) yield objection('vs.xp.replace', say('vs.refusal.must-keep'));
  yield { type: 'XpDrawEnded', terrain: task.terrain, under: task.drawn, declined: true };
}

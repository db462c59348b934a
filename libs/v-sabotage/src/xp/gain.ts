import { notFound, objection, refuse, violation, type Optional } from '@debrief/game';
import type { XpCard } from '../box/box';
import { cardName, type CardSheet } from '../box/components';
import type { Campaign, Task, Trooper } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { terrainOf } from '../campaign/terrains';
import { commandoName, type Commando } from '../commandos/commandos';
import { inTeam, troopersOn } from '../commandos/team';
import { draw, isDigital } from '../draws/draw';
import { say } from '../locales/say';
import { addTokens, leftInPile } from '../reinforcements/reserve';
import { cardOf, cardsIn, colours, deckOf } from './decks';

type Drawing = Extract<Task, { kind: 'xp-card' }>;

/** `giveUp` names the card that a full commando swaps for it. */
export interface KeepXp extends Optional<{ giveUp: string }> {
  readonly card: string;
}

/** vs.xp.limit */
export function cardLimit({ setUp }: Campaign): number {
  return setUp.modes.includes('lone-wolf') ? 6 : 3;
}

export function isFull(state: Campaign, { cards }: Trooper): boolean {
  return cards.length >= cardLimit(state);
}

/** Those on the terrain, Gander aside. Ruling: when the last of them has just left it, those who played it. */
export function candidates(state: Campaign, number: number): Trooper[] {
  const human = ({ commando }: Trooper): boolean => commando !== 'gander';
  const present = troopersOn(state, number).filter(human);
  if (present.length) return present;
  const { commandos = [], replacements = [] } = terrainOf(state, number) ?? {};
  return state.team.filter((one) => human(one) && [...commandos, ...replacements].includes(one.commando));
}

export function eligible(state: Campaign, terrain: number): Trooper[] {
  const all = candidates(state, terrain);
  return all.every((one) => isFull(state, one)) ? all : all.filter((one) => !isFull(state, one));
}

export function* knownCard(state: Campaign, id: string): Rule<CardSheet> {
  return cardOf(state, id) ?? (yield* refuse(notFound(say('vs.refusal.no-such-card', { id }))));
}

export function* giveXp(game: Play, { terrain }: Task, commando: Commando): Rule {
  const { state } = game;
  const trooper = yield* inTeam(state, commando);
  const name = commandoName(commando);
  const swap = isFull(state, trooper);
  if (commando === 'gander') yield* refuse(violation('vs.gander', say('vs.refusal.gander-xp')));
  if (!candidates(state, terrain).includes(trooper))
    yield objection('vs.xp.trigger', say('vs.refusal.not-there', { name }));
  else if (!eligible(state, terrain).includes(trooper))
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
export function keepable(state: Campaign, { drawn, untold }: Drawing): CardSheet[] {
  return [...drawn.flatMap((id) => cardOf(state, id) ?? []), ...untold.flatMap((colour) => cardsIn(state, colour))];
}

export function* keepXp({ state }: Play, task: Drawing, { card: id, giveUp }: KeepXp): Rule {
  const { terrain, commando, swap, drawn } = task;
  const trooper = yield* inTeam(state, commando);
  const card = yield* knownCard(state, id);
  const params = { name: commandoName(commando), card: cardName(card), limit: cardLimit(state) };
  if (!keepable(state, task).some((each) => each.id === id)) {
    if (!cardsIn(state, card.colour).some((each) => each.id === id)) {
      yield* refuse(violation(card.loneWolf ? 'vs.xp.start' : 'vs.xp.draw', say('vs.refusal.not-in-deck', params)));
    }
    yield objection('vs.xp.draw', say('vs.refusal.not-drawn', params));
  }
  if (swap && giveUp == null) yield objection('vs.xp.limit', say('vs.refusal.give-one-up', params));
  if (!swap && giveUp != null) yield objection('vs.xp.replace', say('vs.refusal.has-room', params));
  if (giveUp != null && !trooper.cards.some((held) => held.id === giveUp)) {
    yield* refuse(
      violation(
        'vs.xp.replace',
        say('vs.refusal.card-not-held', { ...params, card: cardName(yield* knownCard(state, giveUp)) }),
      ),
    );
  }

  yield { type: 'XpCardGained', terrain, commando, card: id, pick: false };
  yield { type: 'XpDrawEnded', terrain, under: drawn.filter((each) => each !== id), declined: false };
  if (giveUp != null) yield { type: 'XpCardGivenUp', terrain, commando, card: giveUp };
}

export function* declineXp({ state }: Play, task: Drawing): Rule {
  if (!task.swap && keepable(state, task).length) yield objection('vs.xp.replace', say('vs.refusal.must-keep'));
  yield { type: 'XpDrawEnded', terrain: task.terrain, under: task.drawn, declined: true };
}

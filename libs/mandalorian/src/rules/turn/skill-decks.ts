import { refuse, violation } from '@debrief/game';
import { say } from '../../locales/say';
import type { SkillCard } from '../../model/box';
import type { Character } from '../../model/characters';
import type { SlotMatch } from '../../model/events';
import { handSize } from '../../model/missions';
import type { Campaign, Seat, SlotId } from '../../model/state';
import { isDigital, isShared } from '../../state/mission';
import { ownerOf, skillDeck, type Owner } from '../../state/skill-cards';
import type { Play, Rule } from '../rule';
import { draw } from '../seats/draw';
import { knownSeat, renewSeats, requireCurrentPlayer, requireHolder } from '../seats/seats';
import { liveTurn, pendingTask, taskDone } from '../tasks';

/** ma.bonus-icon, ma.tactical: each works only on the slot that the card names. */
export function slotMatch({ tactical, slot: named }: SkillCard, slot: SlotId): SlotMatch {
  if (tactical) return named ? { abilityWorks: named === slot } : {};
  return named === slot ? { bonus: true } : {};
}

/** ma.shared: two characters' cards make one deck. */
function ownersFor(state: Campaign, seat: Seat): Character[] {
  return isShared(state) ? state.figures.map(({ character }) => character) : seat.character ? [seat.character] : [];
}

/** ma.child-deck.discard: each deck is made anew from its own discards. */
function* dealOne(game: Play, seat: number, owners: readonly Owner[]): Rule<boolean> {
  const { state } = game;
  const discarded = state.skillDiscard.some((id) => owners.includes(ownerOf(id)));
  if (discarded && !skillDeck(state, owners).length) yield { type: 'SkillDeckShuffled', owners };
  const card = yield* draw(game, `skills/${seat}`, skillDeck(game.state, owners));
  if (card) yield { type: 'SkillCardsDealt', seat, cards: [card] };
  return card !== undefined;
}

/** As many cards as this seat holds, and as many of them the Child's. */
export function* dealHandLike(game: Play, seat: Seat): Rule {
  for (let held = 0; held < seat.hand.length; held++)
    yield* dealOne(game, seat.number, held < seat.childCards ? ['child'] : ownersFor(game.state, seat));
}

function cardsToDraw(state: Campaign, seat: Seat): number {
  const choices = state.missions.at(-1)?.choices;
  if (!choices) return 0;
  return isDigital(state, 'skills') ? handSize(choices) - seat.hand.length : (state.turn?.slotsUsed.length ?? 0);
}

/** ma.turn: up to the hand size, and never down to it. */
export function* refill(game: Play, seat: Seat, child: boolean): Rule {
  if (isDigital(game.state, 'skills')) yield* renewSeats(game);
  const count = isDigital(game.state, 'skills') ? cardsToDraw(game.state, seat) - Number(child) : 0;
  if (child && isDigital(game.state, 'skills')) yield* dealOne(game, seat.number, ['child']);
  for (let drawn = 0; drawn < count; drawn++) yield* dealOne(game, seat.number, ownersFor(game.state, seat));
  yield { type: 'HandRefilled', seat: seat.number, child };
}

/** ma.child-deck.draw: by its carrier, or with shared characters when either carries it. */
export function mayDrawFromChild(state: Campaign, seat: Seat): boolean {
  const carried = state.child.at === 'character' && ownersFor(state, seat).includes(state.child.character);
  const held = state.seats.reduce((sum, { childCards }) => sum + childCards, 0);
  const onSlots = state.slots.flatMap(({ cards }) => cards).filter(({ child }) => child).length;
  const { value: cards, source } = state.box.childCards;
  const left = held + onSlots < cards.length || (source === 'assumed' && !isDigital(state, 'skills'));
  return carried && left && cardsToDraw(state, seat) > 0;
}

export function* drawCards(game: Play, { child }: { readonly child: boolean }): Rule {
  const { state } = game;
  const seat = yield* knownSeat(state, (yield* liveTurn(state)).seat);
  if (child && state.tasks[0]?.kind !== 'draw')
    yield* refuse(violation('ma.child-deck.draw', say('ma.refusal.child-draw')));
  yield* pendingTask(state, 'draw');
  yield* isDigital(state, 'skills') ? requireHolder(game, seat.number, 'ma.turn') : requireCurrentPlayer(game);
  yield* refill(game, seat, child);
  yield taskDone;
}

import { refuse, violation, type Message } from '@debrief/game';
import { sheetOf, type SkillCard } from '../box/box';
import { isDigital, isShared, type Campaign, type Seat, type SlotId } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { done, pending, whileLive } from '../campaign/tasks';
import { characterName, characters, type Character } from '../characters/characters';
import { say } from '../locales/say';
import { draw } from '../seats/draw';
import { asCurrentPlayer, holding, knownSeat } from '../seats/seats';
import { handSize } from '../set-up/missions';
import type { SlotMatch } from './events';
import { slotName } from './slots';

type Owner = Character | 'child';

/** A card's id is its owner and its place on the owner's sheet: `ig-11/7`. */
export function ownerOf(id: string): Owner {
  return characters.find((character) => id.startsWith(`${character}/`)) ?? 'child';
}

function cardsOf({ box }: Campaign, owner: Owner): readonly SkillCard[] {
  return (owner === 'child' ? box.childCards : sheetOf(box, owner).cards).value;
}

export function skillCard(state: Campaign, id: string): SkillCard | undefined {
  return cardsOf(state, ownerOf(id))[Number(id.slice(id.indexOf('/') + 1)) - 1];
}

export function skillCardName(state: Campaign, id: string): Message {
  const owner = ownerOf(id);
  const { strength = 0, tactical = false, name = null, slot } = skillCard(state, id) ?? {};
  const whose = owner === 'child' ? say('ma.name.child') : characterName(owner);
  const card = say('ma.name.skill-card', { name: name ?? whose, strength, tactical: String(tactical) });
  return slot ? say(tactical ? 'ma.name.card-ability' : 'ma.name.card-bonus', { card, slot: slotName(slot) }) : card;
}

/** ma.bonus-icon, ma.tactical: each works only on the slot that the card names. */
export function slotMatch({ tactical, slot: named }: SkillCard, slot: SlotId): SlotMatch {
  if (tactical) return named ? { abilityWorks: named === slot } : {};
  return named === slot ? { bonus: true } : {};
}

/** ma.shared: two characters' cards make one deck. */
function ownersFor(state: Campaign, seat: Seat): Character[] {
  return isShared(state) ? state.figures.map(({ character }) => character) : seat.character ? [seat.character] : [];
}

export function skillDeck(state: Campaign, owners: readonly Owner[]): string[] {
  const out = [
    ...state.skillDiscard,
    ...state.seats.flatMap(({ hand }) => hand),
    ...state.slots.flatMap(({ cards }) => cards.map(({ id }) => id)),
  ];
  return owners
    .flatMap((owner) => cardsOf(state, owner).map((_, index) => `${owner}/${index + 1}`))
    .filter((id) => !out.includes(id));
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

function missing(state: Campaign, seat: Seat): number {
  const choices = state.missions.at(-1)?.choices;
  if (!choices) return 0;
  return isDigital(state, 'skills') ? handSize(choices) - seat.hand.length : (state.turn?.slotsUsed.length ?? 0);
}

/** ma.turn: up to the hand size, and never down to it. */
export function* refill(game: Play, seat: Seat, child: boolean): Rule {
  const count = isDigital(game.state, 'skills') ? missing(game.state, seat) - Number(child) : 0;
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
  return carried && left && missing(state, seat) > 0;
}

export function* drawCards(game: Play, { child }: { readonly child: boolean }): Rule {
  const { state } = game;
  const seat = yield* knownSeat(state, (yield* whileLive(state)).seat);
  if (child && state.tasks[0]?.kind !== 'draw')
    yield* refuse(violation('ma.child-deck.draw', say('ma.refusal.child-draw')));
  yield* pending(state, 'draw');
  yield* isDigital(state, 'skills') ? holding(game, seat.number, 'ma.turn') : asCurrentPlayer(game);
  yield* refill(game, seat, child);
  yield done;
}

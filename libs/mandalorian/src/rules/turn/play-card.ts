import { invalid, objection, refuse, violation, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import { STRONGEST } from '../../model/box';
import type { Character } from '../../model/characters';
import type { SlotMatch } from '../../model/events';
import { slotName } from '../../model/names';
import type { Campaign, Seat, SlotCard, SlotId, Turn } from '../../model/state';
import { figureOf } from '../../state/figures';
import { isDigital, isShared } from '../../state/mission';
import { ownerOf, skillCard } from '../../state/skill-cards';
import type { Play, Rule } from '../rule';
import { knownSeat, requireCurrentPlayer, requireHolder } from '../seats/seats';
import { addTasks, pendingTask, requireNoTask, taskDone } from '../tasks';
import { beginPlanning } from './planning';
import { slotMatch } from './skill-decks';
import { knownSlot } from './slots';

export const CARDS_A_TURN = 2;

export function regularCardsPlayed({ slotsUsed, additional }: Turn): number {
  return slotsUsed.length - additional;
}

/** A digital hand names the `card`. At the table, players give its `strength`, and whose it is where that is in doubt. */
interface PlayCard extends Optional<{
  card: string;
  strength: number;
  tactical: boolean;
  /** It has the bonus icon of the slot that it is played on. */
  bonus: boolean;
  character: Character;
  child: boolean;
  additional: boolean;
}> {
  readonly slot: SlotId;
}

/** ma.actions: exactly two cards, on two different slots. An additional action takes a card and an unused slot. */
export function* playCard(game: Play, input: PlayCard): Rule {
  const { state } = game;
  const turn = yield* requireNoTask(state);
  if (turn.step === 'warlord') yield* refuse(violation('ma.warlord.turn', say('ma.refusal.warlord-cards')));
  const seat = yield* knownSeat(state, turn.seat);
  const { id: card, ...played } = isDigital(state, 'skills')
    ? yield* fromHand(game, seat, input)
    : yield* asTold(game, seat, input);
  const { id: slot } = yield* knownSlot(state, input.slot);
  const additional = !!input.additional;
  if (turn.slotsUsed.includes(slot))
    yield objection('ma.actions', say('ma.refusal.slot-used', { slot: slotName(slot) }));
  if (!additional && regularCardsPlayed(turn) >= CARDS_A_TURN)
    yield objection('ma.actions', say('ma.refusal.two-cards'));

  yield { type: 'CardPlayed', seat: seat.number, slot, card, additional, ...played };
  const { character, tactical, bonus } = played;
  // ma.tactical: it gives no action.
  if (tactical || figureOf(state, character)?.condition !== 'active') return;
  // ma.bonus-icon
  const strength = played.strength + Number(!!bonus);
  if (slot === 'plan') yield* beginPlanning(game, character, strength);
  if ((slot === 'attack' || slot === 'intel') && state.enemies.length)
    yield addTasks({ kind: 'act', slot, character, strength });
}

function* fromHand(game: Play, { number }: Seat, input: PlayCard): Rule<SlotCard & SlotMatch> {
  const seat = yield* requireHolder(game, number, 'ma.turn');
  const id = seat.hand.find((each) => each === input.card);
  const card = id === undefined ? undefined : skillCard(game.state, id);
  if (id === undefined || !card) return yield* refuse(violation('ma.actions', say('ma.refusal.not-in-hand')));
  const owner = ownerOf(id);
  // ma.shared: the character on the card acts.
  if (owner !== 'child' && input.character && input.character !== owner)
    yield* refuse(violation('ma.shared', say('ma.refusal.card-owner')));
  const character = owner === 'child' ? yield* actor(game.state, seat, input) : owner;
  const { tactical } = card;
  return {
    id,
    strength: tactical ? 0 : card.strength,
    tactical,
    character,
    child: owner === 'child',
    ...slotMatch(card, input.slot),
  };
}

function* asTold(game: Play, seat: Seat, input: PlayCard): Rule<SlotCard & SlotMatch> {
  const { tactical, bonus, child } = input;
  const strength = tactical ? 0 : (input.strength ?? 0);
  yield* requireCurrentPlayer(game);
  if (!tactical && (strength < 1 || strength > STRONGEST))
    yield* refuse(violation('ma.actions', say('ma.refusal.strength', { most: STRONGEST })));
  if (tactical && bonus) yield* refuse(violation('ma.tactical', say('ma.refusal.tactical-bonus')));
  if (child && !seat.childCards) yield objection('ma.child-deck.draw', say('ma.refusal.no-child-card'));
  const character = yield* actor(game.state, seat, input);
  return { id: null, strength, tactical: !!tactical, character, child: !!child, ...(bonus && { bonus }) };
}

/** ma.child-deck.play: either shared character may use the Child's card, also once the Child is gone. */
function* actor(state: Campaign, seat: Seat, { character }: PlayCard): Rule<Character> {
  if (!isShared(state) && seat.character && (character ?? seat.character) === seat.character) return seat.character;
  if (isShared(state) && character && figureOf(state, character)) return character;
  return yield* refuse(
    isShared(state) ? invalid(say('ma.refusal.which-character')) : violation('ma.shared', say('ma.refusal.card-owner')),
  );
}

/** ma.actions: a card may be played without acting. It also ends an action that touched no enemy. */
export function* waiveAction(game: Play): Rule {
  yield* pendingTask(game.state, 'act');
  yield* requireCurrentPlayer(game);
  yield { type: 'ActionWaived' };
  yield taskDone;
}

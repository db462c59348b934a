import { copies, invalid, refuse, violation, without, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import { hasMotivations } from '../../model/missions';
import type { Campaign, Mission, Motivation, Seat } from '../../model/state';
import { isDigital, mayBeginLiveLog } from '../../state/mission';
import { asOfMission } from '../../state/past-seats';
import { holderOf, seatName } from '../../state/seats';
import { adoptBox } from '../box/adopt';
import type { Play, Rule } from '../rule';
import { knownMission, requireMission, taskDone } from '../tasks';
import { draw } from './draw';
import { knownSeat, renewSeats, requireDecider, requireHolder, requireOwnSeat } from './seats';

export function* requireMotivations(mission: Mission | undefined): Rule {
  if (mission && hasMotivations(mission.choices)) return;
  yield* refuse(violation('ma.advanced.motivation', say('ma.refusal.no-motivations')));
}

export function* requireAllSeated(game: Play): Rule {
  const { state } = game;
  const empty = state.seats.filter((seat) => !holderOf(game, seat)).map(({ number }) => seatName(state, number));
  if (empty.length) yield* refuse(violation('ma.advanced.motivation', say('ma.refusal.empty-seats', { seats: empty })));
}

export function mustDeal(state: Campaign, { choices }: Mission): boolean {
  return (
    hasMotivations(choices) &&
    isDigital(state, 'motivations') &&
    state.seats.some(({ motivation }) => motivation === null)
  );
}

/** ma.advanced.motivation: one each, from a deck with cards to spare, so that there may be no traitor. */
export function* dealMotivations(game: Play): Rule {
  const { state } = game;
  const mission = yield* requireMission(state);
  yield* requireMotivations(mission);
  if (!mustDeal(state, mission)) yield* refuse(violation('ma.advanced.motivation', say('ma.refusal.not-to-deal')));
  yield* requireAllSeated(game);
  yield* deal(game);
}

/** For a phone that is passed round: whoever asks takes every free seat. The set-up need not have chosen a digital deal. */
export function* seatAndDeal(game: Play): Rule {
  const { state, member } = game;
  const mission = yield* requireMission(state);
  yield* requireMotivations(mission);
  const onTable = mission.switchedToTable ?? state.seats.some(({ motivation }) => motivation !== null);
  if (onTable || mission.motivationsDealt || !mayBeginLiveLog(state))
    yield* refuse(violation('ma.advanced.motivation', say('ma.refusal.not-to-deal')));

  for (const seat of state.seats) if (!holderOf(game, seat)) yield { type: 'SeatTaken', seat: seat.number, member };
  yield* deal(game);
}

function* deal(game: Play): Rule {
  yield* adoptBox(game);
  yield* renewSeats(game);
  yield { type: 'MotivationsHandled', how: 'dealt', seat: null };
  yield* dealTo(game, game.state.seats, motivationDeck(game.state));
}

export function motivationDeck({ seats, box: { counts } }: Campaign): Motivation[] {
  const size = seats.length + counts['spare-motivations'].value;
  const traitors = Math.min(size, counts.traitors.value);
  return [...copies<Motivation>('traitor', traitors), ...copies<Motivation>('loyal', size - traitors)];
}

/** `held` are those of the `cards` that other seats hold in secret, and so must not show in a draw's name. */
export function* dealTo(
  game: Play,
  seats: readonly Seat[],
  cards: readonly Motivation[],
  held: readonly Motivation[] = [],
): Rule {
  const [traitors, size] = [cards.filter((card) => card === 'traitor').length, cards.length];
  let deck = without(cards, ...held);
  for (const { number: seat } of seats) {
    // Each make-up of the deck has its own deal. Otherwise, going back to deal from one with no card to spare would
    // tell a player what the others drew.
    const card = (yield* draw(game, `motivations/${traitors}-of-${size}/${seat}`, deck)) ?? 'loyal';
    deck = without(deck, card);
    yield { type: 'MotivationDealt', seat, card };
  }
}

interface EnterMotivation {
  readonly seat: number;
  readonly card: Motivation;
}

/** It is not checked against the other seats' cards, since a refusal would give those away. */
export function* enterMotivation(game: Play, { seat: number, card }: EnterMotivation): Rule {
  yield* requireMotivations(yield* requireMission(game.state));
  const seat = yield* requireHolder(game, number, 'ma.advanced.motivation');
  if (isDigital(game.state, 'motivations') || seat.shown)
    yield* refuse(violation('ma.advanced.motivation', say('ma.refusal.motivation-known')));
  yield* renewSeats(game);
  yield { type: 'MotivationsHandled', how: 'entered', seat: number };
  yield { type: 'MotivationDealt', seat: number, card };
}

/** The card is needed only if Debrief does not know it. The mission is the latest by default. */
interface ShowMotivation extends Optional<{ card: Motivation; mission: number }> {
  readonly seat: number;
  /** The card that this action showed before an amendment. No player can set it. */
  readonly shownBefore?: Motivation;
}

/**
 * Only its own seat shows a card, on defeat (ma.defeat) or once the mission is over. Were it shown by itself, anyone
 * could log a defeat, look, and undo.
 */
export function* showMotivation(
  now: Play,
  { seat: number, card: told, mission: named, shownBefore }: ShowMotivation,
): Rule {
  if (named != null) yield* knownMission(now.state, named);
  const earlier = named != null && named < now.state.missions.length ? named : undefined;
  const game = earlier ? { ...now, state: asOfMission(now.state, earlier) } : now;
  const { state } = game;
  const [task] = state.tasks;
  const mission = state.missions.at(-1);
  yield* requireMotivations(mission);
  const seat = yield* knownSeat(state, number);
  if (seat.motivation === null) yield* requireDecider(game, number, 'ma.defeat');
  else yield* (mission?.result ? requireOwnSeat : requireHolder)(game, number, 'ma.defeat');
  const defeated = task?.kind === 'show' && task.seat === number;
  if (seat.shown || (!defeated && !mission?.result)) {
    const out = state.figures.some(
      ({ character, condition }) => character === seat.character && condition === 'out-of-action',
    );
    yield* refuse(
      violation(out ? 'ma.out-of-action.result' : 'ma.advanced.motivation', say('ma.refusal.stays-secret')),
    );
  }
  // After the next set-up an amendment no longer knows which deals it has changed, and must show no other card.
  const card =
    (earlier ? shownBefore : undefined) ??
    seat.motivation ??
    told ??
    (yield* refuse(invalid(say('ma.refusal.tell-motivation'))));

  yield { type: 'MotivationShown', seat: number, card, ...(earlier && { earlier }) };
  if (!defeated) return;
  yield taskDone;
  if (card === 'loyal') yield { type: 'MissionEnded', mission: state.missions.length, result: 'lost' };
}

import { judgeOffers, trialContext, type ActionOption, type Viewer } from '@debrief/game';
import { say } from '../locales/say';
import { triggers } from '../model/box';
import { characterName, type Character } from '../model/characters';
import { planningName, slotName } from '../model/names';
import { motivations, type Campaign, type Enemy, type Figure, type Seat } from '../model/state';
import { ruleFor, type Action } from '../rules/decide';
import type { Play } from '../rules/rule';
import { CARDS_A_TURN, regularCardsPlayed } from '../rules/turn/play-card';
import { activeFigures } from '../state/figures';
import { currentMission, isDigital } from '../state/mission';
import { asOfMission } from '../state/past-seats';
import { hasSecrets, holderOf, isOwnSeat, needsNewDeal, seatName, seesCards } from '../state/seats';
import { howMuchDamage, offer, type Offers } from './offer';
import { cardOffers, prompts, showOffers } from './prompts';

/** The Motivation cards of a finished mission that the viewer can still show. */
export function showOptions(state: Campaign, viewer: Viewer, mission: number): ActionOption<Action>[] {
  const [game, then] = [trialContext(state, state.box, viewer), asOfMission(state, mission)];
  const offers = then.seats.flatMap(({ number }) => [...showOffers(then, number, mission)]);
  return state.missions[mission - 1]?.result ? judgeOffers(offers, (action) => ruleFor(game, action), null, true) : [];
}

/** Judged as the viewer, by the rules that would decide them. An actor is a character, or `enemy-` and its number. */
export function optionsOf(state: Campaign, viewer: Viewer): ActionOption<Action>[] {
  const game = trialContext(state, state.box, viewer);
  const judged = (offers: Offers, actor: string | null, prompted = false): ActionOption<Action>[] =>
    judgeOffers(offers, (action) => ruleFor(game, action), actor, prompted);
  const { turn } = state;
  if (!currentMission(state)) return state.seats.flatMap(({ number }) => judged(showOffers(state, number), null, true));
  if (!turn) {
    const [task] = state.tasks;
    const answers = task?.kind === 'show' ? showOffers(state, task.seat) : beforePlay(game);
    return [
      ...[newDeal(game), seating(game)].flatMap((offers) => judged(offers, null, true)),
      ...judged(answers, null, true),
      ...activeFigures(state).flatMap(({ character }) => judged(defeatOffers(character), character)),
      ...[keyMoments(state), endings()].flatMap((offers) => judged(offers, null)),
    ];
  }

  const own = state.seats.find((seat) => seat.number === turn.seat && seesCards(viewer, seat));
  const additional = regularCardsPlayed(turn) >= CARDS_A_TURN ? judged(cardOffers(state, turn, own, true), null) : [];
  return [
    ...[newDeal(game), prompts(state, turn, own)].flatMap((offers) => judged(offers, null, true)),
    ...additional,
    ...activeFigures(state).flatMap((figure) => judged(figureOffers(figure), figure.character)),
    ...state.enemies.flatMap((enemy) => judged(enemyOffers(state, enemy), `enemy-${enemy.number}`)),
    ...[generalOffers(state), seating(game), endings()].flatMap((offers) => judged(offers, null)),
  ];
}

function* newDeal(game: Play): Offers {
  for (const { number } of game.state.seats.filter((seat) => needsNewDeal(game.state, game, seat)))
    yield offer('deal-again', { takeSeats: [number] }, seatName(game.state, number));
}

function* seating(game: Play): Offers {
  const { state } = game;
  const free = state.seats
    .filter((seat) => !holderOf(game, seat) && !hasSecrets(state, seat))
    .map(({ number }) => number);
  for (const seat of state.seats) {
    const name = seatName(state, seat.number);
    const menu = free.includes(seat.number) ? 'take-seat' : holderOf(game, seat) ? 'take-over' : 'new-deal';
    if (isOwnSeat(game, seat)) yield* ownSeat(state, seat);
    else yield offer(menu, { takeSeats: [seat.number] }, name);
  }
  if (free.length > 1) yield offer('take-seat', { takeSeats: free }, say('ma.option.all-seats'));
}

function* ownSeat(state: Campaign, { number: seat }: Seat): Offers {
  const name = seatName(state, seat);
  yield offer('leave-seat', { leaveSeat: seat }, name);
  const menu = {
    menu: `motivation-${seat}`,
    menuLabel: say('ma.option.enter-motivation', { seat: name }),
    secret: seat,
  };
  for (const card of motivations) yield offer(menu, { enterMotivation: { seat, card } }, say(`ma.motivation.${card}`));
}

function* beforePlay(game: Play): Offers {
  const ready = isDigital(game.state, 'motivations') && game.state.seats.every((seat) => holderOf(game, seat));
  yield offer('deal', ready ? { dealMotivations: true } : { seatAndDeal: true });
  yield offer('begin-live', { beginLiveLog: true });
}

function* defeatOffers(character: Character): Offers {
  yield offer('defeat', { declareDefeat: character });
}

/** Each menu has the name of the challenge that it serves. */
function* keyMoments(state: Campaign): Offers {
  yield offer('at-st', { defeatAtSt: true });
  const onBoard = currentMission(state)?.keyMoments?.mudhornOnBoard === false;
  yield offer(
    'signet',
    { moveMudhorn: { onBoard } },
    say(onBoard ? 'ma.option.mudhorn-back' : 'ma.option.mudhorn-gone'),
  );
}

function* endings(): Offers {
  for (const result of ['won', 'lost', 'abandoned'] as const)
    yield offer('end', { endMission: { result } }, say(`ma.option.${result}`));
}

function* figureOffers({ character, planning }: Figure): Offers {
  yield offer('harm', { harm: { character } }, undefined, howMuchDamage);
  yield offer('heal', { heal: { character } }, undefined, howMuchDamage);
  yield offer(character === 'ig-11' ? 'self-destruct' : 'ability', { useAbility: character });
  yield offer('ready', { readyAbility: character });
  yield offer('pick-up-child', { pickUpChild: character });
  for (const card of new Set(planning))
    yield offer('use-card', { usePlanningCard: { character, card } }, planningName(card));
}

function* enemyOffers(state: Campaign, { number: enemy }: Enemy): Offers {
  yield offer('damage', { damageEnemy: { enemy, amount: 1 } }, say('ma.option.once'), howMuchDamage);
  yield offer('damage', { damageEnemy: { enemy, amount: 1, times: 2 } }, say('ma.option.twice'), howMuchDamage);
  yield offer(
    'damage',
    { damageEnemy: { enemy, amount: 1, moved: true } },
    say('ma.option.moved-damage'),
    howMuchDamage,
  );
  yield offer('disrupt', { disrupt: enemy });
  for (const ability of triggers) {
    for (const { character } of activeFigures(state))
      yield offer(ability, { trigger: { enemy, character, ability } }, characterName(character));
  }
  yield offer('push', { moveEnemy: { enemy, byIntel: false } });
  if (state.child.at !== 'absent') yield offer('takes-child', { enemyTakesChild: enemy });
  yield offer('remove', { removeEnemy: enemy });
}

function* generalOffers(state: Campaign): Offers {
  for (const { id, name } of state.box.threats) yield offer('reveal', { reveal: id }, say('ma.name.as-is', { name }));
  for (const { id } of state.slots) yield offer('disrupt-slot', { disruptSlot: id }, slotName(id));
  yield offer('beacon', { damageBeacon: { amount: 1 } }, undefined, howMuchDamage);
  yield offer('drop-child', { dropChild: true });
  yield offer('reshuffle', { reshufflePlanning: true });
  yield offer('drop-live', { dropLiveLog: true });
}

import { copies, objection, refuse, violation, without, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import type { PlanningCard } from '../../model/box';
import { characterName, type Character } from '../../model/characters';
import { countOf, planningCardsIn } from '../../model/contents';
import { planningName } from '../../model/names';
import type { Campaign } from '../../model/state';
import { isDigital } from '../../state/mission';
import { seatOf } from '../../state/seats';
import { activeFigure } from '../characters/active-figure';
import type { Play, Rule } from '../rule';
import { draw } from '../seats/draw';
import { renewSeats, requireCurrentPlayer, requireDecider, requireHolder } from '../seats/seats';
import { addTasks, liveTurn, pendingTask, requireFreeToLog, taskDone } from '../tasks';

/** The cards of the deck whose place nobody knows. */
export function shuffledPlanning({ box, planning, figures }: Campaign): PlanningCard[] {
  const all = planningCardsIn(box).flatMap((card) => copies(card, countOf(box, card).value));
  return without(
    all,
    ...planning.top,
    ...planning.drawn,
    ...planning.discard,
    ...figures.flatMap((figure) => figure.planning),
  );
}

/** ma.planning: an empty deck is made anew from its discards. */
export function* reshuffleIfEmpty(state: Campaign): Rule {
  const { top, discard } = state.planning;
  if (discard.length && !top.length && !shuffledPlanning(state).length) yield { type: 'PlanningDeckShuffled' };
}

/** To the current player, from the cards whose place nobody knows. */
export function* dealPlanningCard(game: Play): Rule {
  const card = yield* draw(game, `planning/${game.state.turn?.seat ?? 0}`, shuffledPlanning(game.state));
  if (card) yield { type: 'PlanningCardDealt', card, fromTop: false };
}

export function* beginPlanning(game: Play, character: Character, strength: number): Rule {
  if (isDigital(game.state, 'planning')) yield* renewSeats(game);
  for (let drawn = 0; drawn < strength && isDigital(game.state, 'planning'); drawn++) {
    yield* reshuffleIfEmpty(game.state);
    const [top] = game.state.planning.top;
    if (top) yield { type: 'PlanningCardDealt', card: top, fromTop: true };
    else yield* dealPlanningCard(game);
  }
  yield addTasks({ kind: 'plan', character, strength });
}

/** Cards drawn at the table. Only a count that the squad entered, or story 2 bis, can say that the deck lacks them. */
export function* requireInRealDeck(state: Campaign, card: PlanningCard, wanted = 1): Rule {
  const { value: count, source } = countOf(state.box, card);
  const held = state.figures.flatMap(({ planning }) => planning).filter((each) => each === card).length;
  const { mission, bis } = state.missions.at(-1)?.choices ?? {};
  const setAside =
    card === 'defend' &&
    bis &&
    mission === 'story-2' &&
    state.planning.discard.filter((each) => each === card).length >= count;
  if (setAside) yield objection('ma.planning', say('ma.refusal.defends-discarded'));
  if (source !== 'assumed' && held + wanted > count)
    yield* refuse(violation('ma.planning', say('ma.refusal.none-in-deck', { card: planningName(card) })));
}

/** The rest are discarded. `putBack` need be told only to a digital deck. */
type Plan = Optional<{ keep: PlanningCard; putBack: PlanningCard }>;

/** ma.planning: keep at most one, put at most one back on top, and discard the rest. */
export function* plan(game: Play, { keep, putBack }: Plan): Rule {
  const { state } = game;
  const { character, strength } = yield* pendingTask(state, 'plan');
  const digital = isDigital(state, 'planning');
  const chosen = [keep ?? [], putBack ?? []].flat();
  yield* digital ? requireHolder(game, (yield* liveTurn(state)).seat, 'ma.turn') : requireCurrentPlayer(game);
  const discarded = without(state.planning.drawn, ...chosen);
  if (digital ? discarded.length + chosen.length !== state.planning.drawn.length : chosen.length > strength) {
    yield* refuse(violation('ma.planning', say('ma.refusal.not-drawn')));
  }
  if (keep && !digital) yield* requireInRealDeck(state, keep);
  if (keep === 'bad-luck') yield objection('ma.planning', say('ma.refusal.bad-luck'));
  // Cards of other kinds are not told apart, so two of them may differ.
  if (keep && keep !== 'other' && (yield* activeFigure(state, character)).planning.includes(keep)) {
    yield objection(
      'ma.planning',
      say('ma.refusal.two-of-a-kind', { name: characterName(character), card: planningName(keep) }),
    );
  }

  yield { type: 'Planned', character, kept: keep ?? null, discarded };
  if (putBack && digital) yield { type: 'PlanningCardPutBack', card: putBack };
  yield taskDone;
}

export function* requirePlanningCard(state: Campaign, character: Character, card: PlanningCard): Rule {
  const { planning } = yield* activeFigure(state, character);
  const params = { name: characterName(character), card: planningName(card) };
  if (!planning.includes(card)) yield* refuse(violation('ma.planning', say('ma.refusal.card-not-held', params)));
}

interface UsePlanningCard {
  readonly character: Character;
  readonly card: PlanningCard;
}

/** Whatever the card does is logged next, as its own action. */
export function* usePlanningCard(game: Play, { character, card }: UsePlanningCard): Rule {
  yield* requireFreeToLog(game.state);
  yield* requirePlanningCard(game.state, character, card);
  yield* requireDecider(game, seatOf(game.state, character), 'ma.planning');
  yield { type: 'PlanningCardUsed', character, card };
}

export function* reshufflePlanning({ state }: Play): Rule {
  yield* liveTurn(state);
  if (isDigital(state, 'planning') || !state.planning.discard.length)
    yield* refuse(violation('ma.planning', say('ma.refusal.no-reshuffle')));
  yield { type: 'PlanningDeckShuffled' };
}

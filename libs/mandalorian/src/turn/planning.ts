import { copies, objection, refuse, violation, without, type Message, type Optional } from '@debrief/game';
import { planningCards, type PlanningCard } from '../box/box';
import { isDigital, type Campaign } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { done, freeToReport, next, pending, whileLive } from '../campaign/tasks';
import { characterName, type Character } from '../characters/characters';
import { activeFigure } from '../characters/figures';
import { say } from '../locales/say';
import { draw } from '../seats/draw';
import { asCurrentPlayer, deciding, holding, seatOf } from '../seats/seats';

/** The rest are discarded. `putBack` need be told only to a digital deck. */
export type Plan = Optional<{ keep: PlanningCard; putBack: PlanningCard }>;

export interface UsePlanningCard {
  readonly character: Character;
  readonly card: PlanningCard;
}

export function planningName(card: PlanningCard): Message {
  return say(`ma.planning.${card}`);
}

/** The cards of the deck whose place nobody knows. */
export function shuffledPlanning({ box, planning, figures }: Campaign): PlanningCard[] {
  const all = planningCards.flatMap((card) => copies(card, box.counts[card].value));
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
  for (let drawn = 0; drawn < strength && isDigital(game.state, 'planning'); drawn++) {
    yield* reshuffleIfEmpty(game.state);
    const [top] = game.state.planning.top;
    if (top) yield { type: 'PlanningCardDealt', card: top, fromTop: true };
    else yield* dealPlanningCard(game);
  }
  yield next({ kind: 'plan', character, strength });
}

/** Cards drawn at the table. Only a count that the squad entered, or story 2 bis, can say that the deck lacks them. */
export function* inTableDeck(state: Campaign, card: PlanningCard, wanted = 1): Rule {
  const { value: count, source } = state.box.counts[card];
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

/** ma.planning: keep at most one, put at most one back on top, and discard the rest. */
export function* plan(game: Play, { keep, putBack }: Plan): Rule {
  const { state } = game;
  const { character, strength } = yield* pending(state, 'plan');
  const digital = isDigital(state, 'planning');
  const chosen = [keep ?? [], putBack ?? []].flat();
  yield* digital ? holding(game, (yield* whileLive(state)).seat, 'ma.turn') : asCurrentPlayer(game);
  const discarded = without(state.planning.drawn, ...chosen);
  if (digital ? discarded.length + chosen.length !== state.planning.drawn.length : chosen.length > strength) {
    yield* refuse(violation('ma.planning', say('ma.refusal.not-drawn')));
  }
  if (keep && !digital) yield* inTableDeck(state, keep);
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
  yield done;
}

export function* holdsPlanningCard(state: Campaign, character: Character, card: PlanningCard): Rule {
  if ((yield* activeFigure(state, character)).planning.includes(card)) return;
  yield* refuse(
    violation(
      'ma.planning',
      say('ma.refusal.card-not-held', { name: characterName(character), card: planningName(card) }),
    ),
  );
}

/** Whatever the card does is logged next, as its own action. */
export function* usePlanningCard(game: Play, { character, card }: UsePlanningCard): Rule {
  yield* freeToReport(game.state);
  yield* holdsPlanningCard(game.state, character, card);
  yield* deciding(game, seatOf(game.state, character), 'ma.planning');
  yield { type: 'PlanningCardUsed', character, card };
}

export function* reshufflePlanning({ state }: Play): Rule {
  yield* whileLive(state);
  if (isDigital(state, 'planning') || !state.planning.discard.length)
    yield* refuse(violation('ma.planning', say('ma.refusal.no-reshuffle')));
  yield { type: 'PlanningDeckShuffled' };
}

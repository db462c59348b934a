import { mandalorian, planningCardsIn } from '@debrief/mandalorian';
import { characterSheet } from '../../../libs/mandalorian/src/model/box';
import { shuffledPlanning } from '../../../libs/mandalorian/src/rules/turn/planning';
import { skillDeck } from '../../../libs/mandalorian/src/state/skill-cards';
import { choose } from '../choose';
import { box, combinations, entries, someSetUp } from './set-ups';

const appetites = {
  'begin-live': 40,
  'take-seat': 3,
  'take-over': 0.05,
  'leave-seat': 0.05,
  'drop-live': 0.02,
  end: 0.08,
  reveal: 2,
  harm: 0.3,
  'self-destruct': 0.2,
};

export function appetite({ menu, prompted }) {
  return appetites[menu] ?? (prompted ? 8 : 0.4);
}

/** Every player's options, each marked with who would play it. */
export function allOptions(state) {
  return state.seats.flatMap(({ number }) => {
    const member = `player-${number}`;
    return mandalorian.view(state, { member }).options.map((option) => ({ ...option, member }));
  });
}

const count = (list, wanted) => list.filter((each) => each === wanted).length;

function misplaced(state, events) {
  const { seats, slots, figures, planning, enemies, eventDiscard } = state;
  const { digital, difficulty } = state.missions.at(-1).choices;
  const owners = [...figures.map(({ character }) => character), 'child'];
  const skills = [
    ...skillDeck(state, owners),
    ...state.skillDiscard,
    ...seats.flatMap(({ hand }) => hand),
    ...slots.flatMap(({ cards }) => cards.flatMap(({ id }) => id ?? [])),
  ];
  const total = figures.reduce(
    (sum, { character }) => sum + characterSheet(box, character).cards.value.length,
    box.childCards.value.length,
  );
  if (skills.length !== total || new Set(skills).size !== total) return `skill cards: ${skills}`;
  if (seats.some(({ hand }) => hand.length > (['novice', 'standard'].includes(difficulty) ? 4 : 3)))
    return 'a hand is too large';

  const plans = [
    ...shuffledPlanning(state),
    ...planning.top,
    ...planning.drawn,
    ...planning.discard,
    ...figures.flatMap((each) => each.planning),
  ];
  if (
    digital.includes('planning') &&
    planningCardsIn(box).some((card) => count(plans, card) !== box.counts[card].value)
  )
    return `planning cards: ${plans}`;
  if (new Set(eventDiscard).size !== eventDiscard.length) return 'an event card was drawn twice';
  const dealt = events.flatMap(({ type, card }) => (type === 'MotivationDealt' ? card : []));
  if (count(dealt, 'traitor') > 1) return 'two traitors were dealt';
  return (
    enemies.some(({ damage, threat, disrupt }) => damage >= threat.health || disrupt < 0 || disrupt > 2) &&
    JSON.stringify(enemies)
  );
}

/** Plays the seed's own combination first, so that as many seeds as there are combinations cover them all. */
export function mandalorianPlayer(seed, dice) {
  const missions = seed % 5 ? 1 : 3;
  const between = (state) =>
    state.missions.at(-1).result !== null && !allOptions(state).some(({ refusal }) => !refusal);
  return {
    game: mandalorian,
    box,
    entries,
    setUp: someSetUp(dice, combinations[seed % combinations.length]),
    isOver: (state) => state.missions.length === missions && between(state),
    next: (state) =>
      between(state)
        ? { action: { setUp: someSetUp(dice, dice.pick(combinations)) } }
        : choose(dice, allOptions(state), appetite),
    misplaced,
    // A log that never mentions the Mudhorn or the AT-ST shows nothing about it.
    undecidedIsFault: (state, span, challenge) =>
      state.missions[span - 1].log === 'live' && !/signet|at-st/.test(challenge),
  };
}

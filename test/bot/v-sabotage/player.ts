import { vSabotage } from '@debrief/v-sabotage';
import { boxWith } from '../../../libs/v-sabotage/src/testing/game';
import { choose } from '../choose';
import { misplaced } from './conservation';
import { modeCombinations, someEntries, someSetUp } from './set-ups';

/** How keen the bot is on each menu, 2 unless listed. It leans toward winning, so that campaigns run to their end. */
const appetites = {
  'begin-live': 150,
  'begin-key-moments': 30,
  'next-turn': 4,
  answer: 20,
  proceed: 12,
  danger: 10,
  luck: 10,
  move: 5,
  use: 6,
  'pick-up': 4,
  detonate: 8,
  'alarm-off': 20,
  'end-turn': 3,
  replace: 10,
  reinforce: 8,
  debrief: 4,
  wound: 0.4,
  meet: 0.3,
  spotted: 0.2,
  drop: 0.5,
  blast: 0.5,
  eliminate: 0.02,
  'drop-live': 0.03,
  'thin-live': 0.03,
  end: 0.3,
};

function appetite({ menu, action }, objectivesDone) {
  const [input] = Object.values(action);
  if (/^lost$/i.test(input.result)) return 0.01;
  if (menu === 'leave') return objectivesDone ? 40 : 0.5;
  if (menu === 'objective') return objectivesDone ? 0.7 : 2;
  return appetites[menu] ?? 2;
}

/** Takes a view, or the same as GraphQL gives it. */
export function nextMove(dice, { options, terrains }) {
  const done = terrains.some(
    ({ status, objectivesDone, counts }) => /^in.play$/i.test(status) && objectivesDone >= counts.objectives.value,
  );
  return choose(dice, options, (option) => appetite(option, done));
}

export function vSabotagePlayer(seed, dice) {
  const entries = someEntries(dice);
  const box = boxWith(...entries);
  const added = { danger: 0, luck: 0 };
  return {
    game: vSabotage,
    box,
    entries,
    setUp: someSetUp(dice, box, modeCombinations[seed % modeCombinations.length]),
    isOver: ({ status }) => status !== 'playing',
    next: (state) => nextMove(dice, vSabotage.view(state, { member: 'bot' })),
    misplaced(state, events) {
      for (const event of events) if (event.type === 'TokensAdded') added[event.pile] += event.count;
      return misplaced(state, added);
    },
    undecidedIsFault: (state, span) => state.terrains[span - 1].log === 'live',
  };
}

import { unknown, type Challenge } from '../definition/challenge';
import type { Game } from '../definition/game';
import { say } from '../locales/say';
import type { Message } from '../message';
import { invalid } from '../rules/decision';
import type { GameAction } from '../rules/game-types';
import {
  blankSheet,
  decideTicks,
  describeTicks,
  evolveSheet,
  isSpanAdded,
  type PaperAction,
  type PaperSheet,
} from './paper-sheet';

interface PaperView {
  readonly game: 'paper-sheet';
  readonly status: 'playing';
  readonly headline: Message;
}

export const NOT_A_GAME = invalid(say('paper.not-a-game'));

export function isPaperSheet(state: object): state is { readonly paperSheet: PaperSheet } {
  return 'paperSheet' in state;
}

function isPaper(action: GameAction): action is PaperAction {
  return 'paper' in action;
}

/**
 * Lets a campaign of any game be the squad's paper sheet. Its ticks are then moments and claims like any other, so
 * audits, medals, undo and backups need no second way. To the game itself it stays a campaign that is not set up.
 */
export function withPaperSheet(game: Game): Game {
  const { challenges } = game;
  return {
    ...game,
    challenges: challenges.map(onPaper),
    history: { ...game.history, kinds: { ...game.history.kinds, PaperSpanAdded: null } },
    decide(state, action, context) {
      if (!isPaper(action)) {
        return isPaperSheet(state) ? NOT_A_GAME : game.decide(state, action, context);
      }
      if (isPaperSheet(state)) return decideTicks(challenges, state.paperSheet, action.paper);
      return state === game.initial ? decideTicks(challenges, blankSheet, action.paper) : invalid(say('paper.a-game'));
    },
    evolve(state, event) {
      if (isPaperSheet(state)) return { ...state, paperSheet: evolveSheet(state.paperSheet, event) };
      return isSpanAdded(event) ? { ...state, paperSheet: evolveSheet(blankSheet, event) } : game.evolve(state, event);
    },
    view: (state, viewer) => (isPaperSheet(state) ? viewOf(state.paperSheet) : game.view(state, viewer)),
    describe: (events, state, viewer) =>
      isPaperSheet(state) ? describeTicks(challenges, state.paperSheet, events) : game.describe(events, state, viewer),
    title: (state) => (isPaperSheet(state) ? say('paper.name', { game: game.name }) : game.title(state)),
    isOver: (state) => !isPaperSheet(state) && game.isOver(state),
    span(state, number) {
      if (!isPaperSheet(state)) return game.span(state, number);
      const exists = number >= 1 && number <= state.paperSheet.spans.length;
      return exists ? { name: say('paper.span'), open: false, caveats: [say('paper.caveat')] } : undefined;
    },
  };
}

function viewOf({ ticks }: PaperSheet): PaperView {
  return { game: 'paper-sheet', status: 'playing', headline: say('paper.headline', { count: ticks.length }) };
}

/** Paper neither proves nor refutes anything. */
function onPaper({ conditions, grid, ...challenge }: Challenge): Challenge {
  return {
    ...challenge,
    conditions: conditions.map((condition) => ({
      ...condition,
      judge: (context) => (isPaperSheet(context.state) ? unknown() : condition.judge(context)),
    })),
    grid: grid && {
      ...grid,
      boxOf: (state, span) =>
        isPaperSheet(state) ? (state.paperSheet.spans[span - 1] ?? '') : grid.boxOf(state, span),
    },
  };
}

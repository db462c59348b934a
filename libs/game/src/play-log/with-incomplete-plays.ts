import { unknown, type Challenge } from '../definition/challenge';
import type { Game } from '../definition/game';
import type { GameResult, HistoryRules } from '../definition/history';
import type { LoggedPlay } from '../definition/play-log';
import type { SpanFacts } from '../definition/statistics';
import { say } from '../locales/say';
import type { Message } from '../message';
import { invalid } from '../rules/decision';
import type { GameAction, GameEvent, GameTypes } from '../rules/game-types';
import { loggedMissionName, namesOf, resultName } from './logged-play';

/** A campaign of this kind holds one play. */
const SPAN = 1;

export interface IncompleteSetUp {
  readonly incomplete: LoggedPlay;
}

interface PlayLogged {
  readonly type: 'IncompletePlayLogged';
  readonly span: number;
  readonly play: LoggedPlay;
}

export function isIncompleteSetUp(setUp: GameAction['setUp']): setUp is IncompleteSetUp {
  return !!setUp && 'incomplete' in setUp;
}

function isLogged(event: GameEvent): event is PlayLogged {
  return event.type === 'IncompletePlayLogged';
}

function isIncomplete(state: object): state is { readonly incompletePlay: LoggedPlay } {
  return 'incompletePlay' in state;
}

/**
 * Lets a campaign of any game hold an imported play whose mission or result is unknown. To the game itself it stays a
 * campaign that is not set up, so nothing stands in for what is unknown. Completing the play amends its set-up.
 */
export function withIncompletePlays(game: Game): Game {
  const { playLog, statistics } = game;
  const nameOf = ({ mission }: LoggedPlay): Message => loggedMissionName(game, mission);
  const lineOf = (play: LoggedPlay): Message =>
    say('play.headline', { mission: nameOf(play), result: resultName(play.result) });
  return {
    ...game,
    challenges: game.challenges.map(undecided),
    history: historyOf(game),
    statistics: {
      ...statistics,
      factsOf: (state, span) =>
        isIncomplete(state) ? factsOf(game, state.incompletePlay) : statistics.factsOf(state, span),
    },
    playLog: {
      ...playLog,
      plays: (state) =>
        isIncomplete(state) ? [{ ...state.incompletePlay, span: SPAN, spans: [SPAN] }] : playLog.plays(state),
      charactersOf: (state, span) =>
        isIncomplete(state) ? state.incompletePlay.characters : playLog.charactersOf(state, span),
    },
    spanOpeningEvents: [...game.spanOpeningEvents, 'IncompletePlayLogged'],
    decide(state, action, context) {
      if (isIncomplete(state)) return invalid(say('play.incomplete'));
      if (!isIncompleteSetUp(action.setUp)) return game.decide(state, action, context);
      const logged: PlayLogged = { type: 'IncompletePlayLogged', span: SPAN, play: action.setUp.incomplete };
      return { events: [logged] };
    },
    evolve: (state, event) => (isLogged(event) ? { ...state, incompletePlay: event.play } : game.evolve(state, event)),
    view(state, viewer) {
      if (!isIncomplete(state)) return game.view(state, viewer);
      const { incompletePlay: play } = state;
      return { game: 'incomplete-play', status: play.result ?? 'unknown', headline: lineOf(play) };
    },
    describe(events, state, viewer) {
      if (!isIncomplete(state)) return game.describe(events, state, viewer);
      const { incompletePlay: play } = state;
      const told = [...namesOf(playLog.options, play.options), ...namesOf(playLog.characters, play.characters)];
      return { summary: lineOf(play), details: [lineOf(play), ...(told.length ? [say('play.with', { told })] : [])] };
    },
    title: (state) => (isIncomplete(state) ? game.name : game.title(state)),
    isOver: (state) => isIncomplete(state) || game.isOver(state),
    span(state, number) {
      if (!isIncomplete(state)) return game.span(state, number);
      const name = nameOf(state.incompletePlay);
      return number === SPAN ? { name, open: false, imported: true, caveats: [] } : undefined;
    },
  };
}

function historyOf(game: Game): HistoryRules<GameTypes> {
  const { history } = game;
  const { series } = history;
  return {
    ...history,
    kinds: { ...history.kinds, IncompletePlayLogged: 'result' },
    subjectsOf: (event, state) => (isLogged(event) ? event.play.characters : history.subjectsOf(event, state)),
    results: (event, state) => (isLogged(event) ? resultsOf(game, event.play) : history.results(event, state)),
    pieces(state) {
      if (!isIncomplete(state)) return history.pieces(state);
      const { mission, result } = state.incompletePlay;
      return [{ id: SPAN, name: loggedMissionName(game, mission), standing: resultName(result), aspects: [] }];
    },
    series: series && { ...series, latest: (state) => (isIncomplete(state) ? SPAN : series.latest(state)) },
  };
}

function factsOf(game: Game, play: LoggedPlay): SpanFacts {
  const { result, characters, options } = play;
  const [id] = options.filter((option) => game.playLog.difficulties.includes(option));
  const [name] = namesOf(game.playLog.options, id ? [id] : []);
  const difficulty = id && name ? { id, name } : null;
  return { result, mission: null, difficulty, characters, teamSize: game.statistics.teamSize(play), tracked: [] };
}

/** A win or a loss counts for its difficulty and its characters, whatever the mission was. */
function resultsOf({ playLog }: Game, { options, characters, result }: LoggedPlay): GameResult[] {
  if (result !== 'won' && result !== 'lost') return [];
  const outcome = { attempt: SPAN, won: result === 'won' };
  const levels = playLog.options.filter(({ id }) => options.includes(id) && playLog.difficulties.includes(id));
  const cast = playLog.characters.filter(({ id }) => characters.includes(id));
  return [
    ...levels.map(({ id, name }): GameResult => ({ dimension: 'difficulty', id, name, ...outcome })),
    ...cast.map(({ id, name }): GameResult => ({ dimension: 'character', id, name, ...outcome })),
  ];
}

/** Ruling: a play of unknown result may have been abandoned, so it does not even tick a box that asks only to be played. */
function undecided({ conditions, grid, ...challenge }: Challenge): Challenge {
  return {
    ...challenge,
    conditions: conditions.map((condition) => ({
      ...condition,
      judge: (context) => (isIncomplete(context.state) ? unknown() : condition.judge(context)),
    })),
    grid: grid && { ...grid, boxOf: (state, span) => (isIncomplete(state) ? '' : grid.boxOf(state, span)) },
  };
}

import {
  clashesAmong,
  importAction,
  inBox,
  initialFoldedState,
  namesOf,
  placeholderRandom,
  play,
  type Game,
  type GameAction,
  type GameEvent,
  type LoggedPlay,
  type SquadContext,
} from '@debrief/game';
import { Failure, unlessRefused } from '@debrief/journal';
import { say } from '../locales/say';
import { latestDay } from '../play-details';

export function requireNotFuture(date: string | null | undefined, now: Date): void {
  if (date && date > latestDay(now)) throw new Failure('BAD_USER_INPUT', say('details.future', { date }));
}

/** The set-up that records a play. The rules of set-up are not asked, but a play that contradicts itself is refused. */
export function decideImport(
  game: Game,
  { mission, options, characters, players, result }: LoggedPlay,
  context: SquadContext,
): { action: GameAction; events: readonly GameEvent[] } {
  const { playLog } = game;
  const box = playLog.withEveryExpansion?.(context.box) ?? context.box;
  const isMission = (id: string): boolean =>
    playLog.unlisted ? !!playLog.missionName(id) : playLog.missions(box).some((each) => each.id === id);
  if (mission !== null && !isMission(mission)) throw unknownId(game, mission);
  for (const [ids, terms] of [
    [options, playLog.options],
    [characters, inBox(playLog.characters, game.box.own(context.box))],
  ] as const) {
    for (const [at, id] of ids.entries()) {
      const [name] = namesOf(terms, [id]);
      if (name === undefined) throw unknownId(game, id);
      if (ids.indexOf(id) < at) throw new Failure('BAD_USER_INPUT', say('import.twice', { name }));
    }
  }
  const [clash] = clashesAmong(game, options);
  if (clash) throw new Failure('BAD_USER_INPUT', say('import.clash', { names: namesOf(playLog.options, clash) }));

  const action = importAction(game, { mission, options, characters, players, result }, context);
  const asNobody = { ...context, random: placeholderRandom, member: '' };
  return { action, events: unlessRefused(play(game, initialFoldedState(game), action, asNobody, 1)).events };
}

function unknownId(game: Game, id: string): Failure {
  return new Failure('NOT_FOUND', say('import.unknown', { game: game.name, id }));
}

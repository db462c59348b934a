import type { PlayToImport } from '@debrief/campaigns';
import { languages, type Game, type Param, type PlayLogTerm } from '@debrief/game';
import { SetUpReader, say, type FoundPlay, type LogFormat, type InAllLanguages } from '@debrief/play-logs';
import { games } from '../games';
import { translate } from '../graphql/translate';

export const inAllLanguages: InAllLanguages = (text) => languages.map((language) => translate(text, language));

export function readersOfSetUps(boxOf: (game: Game) => object): SetUpReader[] {
  return games.all.map((game) => new SetUpReader(game, boxOf(game), inAllLanguages));
}

/** The names of the terms with these ids, in the order of the ids. */
export function namesOf(terms: readonly Pick<PlayLogTerm, 'id' | 'name'>[], ids: readonly string[]): Param[] {
  return ids.flatMap((id) => terms.find((term) => term.id === id)?.name ?? []);
}

/** All that was understood of a play besides its date, mission and result. */
export function labelsOf({ game, options, characters, players, minutes, commentCut }: FoundPlay): Param[] {
  return [
    ...namesOf(game.playLog.options, options),
    ...namesOf(game.playLog.characters, characters),
    ...(players === null ? [] : [say('log.players', { players })]),
    ...(minutes === null ? [] : [say('log.minutes', { minutes })]),
    ...(commentCut ? [say('log.comment-cut')] : []),
  ];
}

/** What needs no answer from players. */
export function importFieldsOf(play: FoundPlay, source: LogFormat): Omit<PlayToImport, 'mission' | 'result'> {
  const { game, keys, date, options, characters, players, names, minutes, comment } = play;
  return { game, source, keys, date, options, characters, players, names, minutes, comment };
}

import { loggedMissionName, type Game, type Language, type Param } from '@debrief/game';
import { limits, matchPlays, type DateOrder, type FoundPlay, type Match, type PlayHere } from '@debrief/play-logs';
import { games } from '../games';
import { enumName } from '../graphql/fields';
import { translate } from '../graphql/translate';
import { logFilesIn, type Upload } from './log-files';
import {
  changesOf,
  correctionOf,
  importOf,
  labelsOf,
  ownIn,
  readersOfSetUps,
  readLogFiles,
  similarityOf,
  warningsOf,
} from './play-log';

export interface PreviewRequest extends Upload {
  readonly dates: DateOrder | undefined;
  readonly language: Language;
  readonly boxes: ReadonlyMap<Game['id'], object>;
  readonly squadPlays: readonly PlayHere[];
}

type Words = (text: Param) => string;

/** What play logs would bring to a squad. Enums are spelled as in GraphQL, for `importPlays` and `correctImportedPlays`. */
export async function previewPlayLog({
  dates,
  language,
  boxes,
  squadPlays,
  ...upload
}: PreviewRequest): Promise<object> {
  const boxOf = (game: Game): object => boxes.get(game.id) ?? game.box.initial;
  const words: Words = (text) => translate(text, language, ownIn(boxOf));
  const log = readLogFiles(await logFilesIn(upload), readersOfSetUps(boxOf), dates);
  if ('question' in log) return { question: words(log.question), readings: log.readings };

  const matches = matchPlays(log.plays, squadPlays);
  const missionsOf = (game: Game): object[] =>
    game.playLog
      .missions(boxOf(game))
      .flatMap(({ id, name }) => (id === game.playLog.unknownMission ? [] : { id, name: words(name) }));
  return {
    plays: log.plays.map((play, at) => previewOf(play, matches[at], words)),
    skipped: log.skipped.map((each) => ({ ...each, place: words(each.place), reason: words(each.reason) })),
    notices: log.notices.map(words),
    missions: Object.fromEntries(games.all.map((game) => [enumName(game.id), missionsOf(game)])),
  };
}

function previewOf(play: FoundPlay, match: Match | undefined, words: Words): object {
  const { game, source, mission, result, ...input } = importOf(play);
  // With a key of the squad's play among its own, `importPlays` passes it over.
  const keys = match?.isSure
    ? [...new Set([...play.keys.slice(0, limits.keys - 1), ...match.here.keys.slice(0, 1)])]
    : play.keys;
  return {
    input: { ...input, keys, game: enumName(game.id), source: enumName(source) },
    mission,
    result: result && enumName(result),
    gameName: words(game.name),
    candidates: play.candidates.map((id) => ({ id, name: words(loggedMissionName(game, id)) })),
    written: play.written,
    doubt: play.doubt && words(play.doubt),
    labels: labelsOf(play).map(words),
    futureDate: play.futureDate,
    warnings: warningsOf(play).map(words),
    alreadyHere: !!match?.isSure,
    discarded: !!match?.here.discarded,
    similar: match && !match.isSure ? words(similarityOf(play, match)) : null,
    changes: match ? changesOf(play, match).map(words) : [],
    correction: match?.here.source && (match.changes.length || !match.isSure) ? correctionInput(play, match) : null,
  };
}

function correctionInput(play: FoundPlay, match: Match): object {
  const { result, ...correction } = correctionOf(play, match);
  return { ...correction, ...(result && { result: enumName(result) }) };
}

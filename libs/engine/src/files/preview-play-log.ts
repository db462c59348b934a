import type { Game, Language, Param } from '@debrief/game';
import { readPlayLog, type DateOrder } from '@debrief/play-logs';
import { games } from '../games';
import { enumName } from '../graphql/fields';
import { translate } from '../graphql/translate';
import { importFieldsOf, inAllLanguages, labelsOf, readersOfSetUps } from './play-log';

export interface PreviewRequest {
  readonly bytes: Uint8Array;
  readonly dates: DateOrder | undefined;
  readonly language: Language;
  readonly boxes: ReadonlyMap<Game['id'], object>;
}

/** What a play log would bring to a squad. `areKnown` tells which plays it has. Enums are spelled as in GraphQL, for `importPlays`. */
export async function previewPlayLog(
  { bytes, dates, language, boxes }: PreviewRequest,
  areKnown: (keys: readonly (readonly string[])[]) => Promise<readonly boolean[]>,
): Promise<object> {
  const boxOf = (game: Game): object => boxes.get(game.id) ?? game.box.initial;
  const words = (text: Param): string => translate(text, language);
  const log = readPlayLog(bytes, { setUpReaders: readersOfSetUps(boxOf), inAllLanguages, dates });
  if ('question' in log) return { question: words(log.question), readings: log.readings };

  const known = await areKnown(log.plays.map(({ keys }) => keys));
  const missionsOf = (game: Game): object[] =>
    game.playLog.missions(boxOf(game)).map(({ id, name }) => ({ id, name: words(name) }));
  return {
    plays: log.plays.map((play, at) => ({
      input: { ...importFieldsOf(play, log.source), game: enumName(play.game.id), source: enumName(log.source) },
      mission: play.mission,
      result: play.result && enumName(play.result),
      gameName: words(play.game.name),
      candidates: play.candidates.map((id) => ({ id, name: words(play.game.playLog.missionName(id) ?? '') })),
      written: play.written,
      doubt: play.doubt && words(play.doubt),
      labels: labelsOf(play).map(words),
      alreadyHere: known[at],
    })),
    skipped: log.skipped.map((each) => ({ ...each, place: words(each.place), reason: words(each.reason) })),
    missions: Object.fromEntries(games.all.map((game) => [enumName(game.id), missionsOf(game)])),
  };
}

import { KnownPlays } from '@debrief/campaigns';
import type { Game, Language, Param } from '@debrief/game';
import { readPlayLog, type DateOrder } from '@debrief/play-logs';
import { Boxes } from '@debrief/squads';
import type { INestApplicationContext } from '@nestjs/common';
import { games } from '../games';
import { enumName } from '../graphql/fields';
import { translate } from '../graphql/translate';
import { givenOf, interpretersFor, labelsOf, spell } from './play-log';

export interface PreviewRequest {
  readonly squad: string;
  readonly bytes: Uint8Array;
  readonly dates: DateOrder | undefined;
  readonly language: Language;
}

/** What a play log would bring to a squad. Enums are spelled as in GraphQL, for `importPlays`. */
export function previewOf(app: INestApplicationContext, { squad, bytes, dates, language }: PreviewRequest): object {
  const [boxes, known] = [app.get(Boxes), app.get(KnownPlays)];
  const boxOf = (game: Game): object => boxes.of(squad, game).box;
  const words = (text: Param): string => translate(text, language);
  const log = readPlayLog(bytes, { interpreters: interpretersFor(boxOf), spell, dates });
  if ('question' in log) return { question: words(log.question), readings: log.readings };

  const missionsOf = (game: Game): object[] =>
    game.logbook.missions(boxOf(game)).map(({ id, name }) => ({ id, name: words(name) }));
  return {
    plays: log.plays.map((play) => ({
      input: { ...givenOf(play, log.source), game: enumName(play.game.id), source: enumName(log.source) },
      mission: play.mission,
      result: play.result && enumName(play.result),
      gameName: words(play.game.name),
      candidates: play.candidates.map((id) => ({ id, name: words(play.game.logbook.missionName(id) ?? '') })),
      written: play.written,
      doubt: play.doubt && words(play.doubt),
      labels: labelsOf(play).map(words),
      alreadyHere: known.has(squad, play.keys),
    })),
    skipped: log.skipped.map((each) => ({ ...each, place: words(each.place), reason: words(each.reason) })),
    missions: Object.fromEntries(games.all.map((game) => [enumName(game.id), missionsOf(game)])),
  };
}

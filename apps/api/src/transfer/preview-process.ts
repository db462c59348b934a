// A process of its own, which reads one play log for its parent and writes the preview to standard output. The parsers
// cannot be paused, and a thread that ran out of memory inside one would end the server too.
import { enumName, games, translate } from '@debrief/engine';
import type { Game, Language, Message, Param } from '@debrief/game';
import { Failure, type FailureCode } from '@debrief/journal';
import { readPlayLog, type DateOrder } from '@debrief/play-logs';
import { engineLog } from '../ports/log';
import { setNodePlatform } from '../ports/platform';
import { importFieldsOf, readersOfSetUps, labelsOf, inAllLanguages } from './play-log';

export interface PreviewRequest {
  readonly bytes: Uint8Array;
  readonly dates: DateOrder | undefined;
  readonly language: Language;
  readonly boxes: ReadonlyMap<Game['id'], object>;
}

/** The parent answers the keys of each play with whether the squad has that play. */
export type PreviewMessage =
  { readonly keys: readonly (readonly string[])[] } | { readonly code: FailureCode; readonly reason: Message };

function tell(news: PreviewMessage): Promise<unknown> {
  return new Promise((sent) => process.send?.(news, sent));
}

/** Enums are spelled as in GraphQL, for `importPlays`. */
async function previewOf({ bytes, dates, language, boxes }: PreviewRequest): Promise<object> {
  const boxOf = (game: Game): object => boxes.get(game.id) ?? game.box.initial;
  const words = (text: Param): string => translate(text, language);
  const log = readPlayLog(bytes, { setUpReaders: readersOfSetUps(boxOf), inAllLanguages, dates });
  if ('question' in log) return { question: words(log.question), readings: log.readings };

  const answer = new Promise<readonly boolean[]>((resolve) => process.once('message', resolve));
  const [known] = await Promise.all([answer, tell({ keys: log.plays.map(({ keys }) => keys) })]);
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

async function read(reading: PreviewRequest): Promise<void> {
  try {
    const json = JSON.stringify(await previewOf(reading));
    await new Promise((written) => process.stdout.write(json, written));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    await tell({ code: error.code, reason: error.reason });
  }
  process.exit();
}

setNodePlatform(engineLog);
// Ctrl-C reaches this process too, but a server that stops finishes the requests that it has accepted.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.once('message', (reading: PreviewRequest) => void read(reading));

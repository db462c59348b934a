import { inAllLanguages, readersOfSetUps } from '@debrief/engine';
import { readPlayLog } from '@debrief/play-logs';
import { translate } from '../../libs/engine/src/graphql/translate';

const setUpReaders = readersOfSetUps((game) => game.box.initial);

export const english = (text) => text && translate(text, 'en');

/** Takes one file's content, or a list of them. */
export function readLog(contents, dates = undefined) {
  const files = [contents].flat().map((content, at) => ({ name: `file-${at + 1}`, bytes: Buffer.from(content) }));
  return readPlayLog(files, { setUpReaders, inAllLanguages, dates, today: '2026-01-01' });
}

/** The same in English, with each game as its id. */
export function read(contents, dates = undefined) {
  const log = readLog(contents, dates);
  if (log.question) return { question: english(log.question), readings: log.readings };
  return {
    plays: log.plays.map((play) => ({
      ...play,
      game: play.game.id,
      doubt: english(play.doubt),
      warnings: play.warnings.map(english),
    })),
    skipped: log.skipped.map(({ place, reason }) => `${english(place)}: ${english(reason)}`),
    notices: log.notices.map(english),
  };
}

export function refusal(contents) {
  try {
    return read(contents);
  } catch (error) {
    if (!error.reason) throw error;
    return `${error.code}: ${english(error.reason)}`;
  }
}

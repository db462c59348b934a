import { latestDay, type PlayCorrection, type PlayToImport } from '@debrief/campaigns';
import { languages, loggedMissionName, namesOf, resultName, type Game, type Message, type Param } from '@debrief/game';
import {
  pickFacts,
  readPlayLog,
  SetUpReader,
  say,
  type DateOrder,
  type FactName,
  type FoundPlay,
  type InAllLanguages,
  type LogFile,
  type Match,
  type PlayFacts,
} from '@debrief/play-logs';
import { games } from '../games';
import { translate, type OwnComponents } from '../graphql/translate';

export const inAllLanguages: InAllLanguages = (text) => languages.map((language) => translate(text, language));

export function readersOfSetUps(boxOf: (game: Game) => object): SetUpReader[] {
  return games.all.map((game) => new SetUpReader(game, boxOf(game), inAllLanguages));
}

export function ownIn(boxOf: (game: Game) => object): OwnComponents {
  return () => games.all.flatMap((game) => game.box.own(boxOf(game)));
}

export function readLogFiles(
  files: readonly LogFile[],
  setUpReaders: readonly SetUpReader[],
  dates: DateOrder | undefined,
): ReturnType<typeof readPlayLog> {
  return readPlayLog(files, { setUpReaders, inAllLanguages, dates, today: latestDay(new Date()) });
}

/** All that was understood of a play besides its date, mission and result. */
export function labelsOf({ game, options, characters, players, minutes }: FoundPlay): Param[] {
  return [
    ...namesOf(game.playLog.options, options),
    ...namesOf(game.playLog.characters, characters),
    ...(players === null ? [] : [say('log.players', { players })]),
    ...(minutes === null ? [] : [say('log.minutes', { minutes })]),
  ];
}

export function warningsOf({ futureDate, warnings }: FoundPlay): Message[] {
  return [...(futureDate ? [say('log.warning.future', { date: futureDate })] : []), ...warnings];
}

/** Names the squad's play that a file's may be. */
export function similarityOf({ game }: FoundPlay, { here }: Match): Message {
  const day = here.date ?? here.recordedAt?.slice(0, 10);
  const facts = say('log.facts', {
    day: day ?? say('log.unknown'),
    mission: loggedMissionName(game, here.mission),
    result: resultName(here.result),
  });
  return say('log.similar', {
    kind: here.campaignId === null ? 'file' : here.source === null ? 'own' : 'imported',
    facts,
  });
}

/** What a file would change of the squad's play, in a line for each fact. */
export function changesOf(play: FoundPlay, { here, changes }: Match): Message[] {
  return changes.map((fact) =>
    say('log.change', {
      fact: say(`log.column.${fact}`),
      before: wordsOf(play.game, here, fact),
      after: wordsOf(play.game, play, fact),
    }),
  );
}

function wordsOf(game: Game, facts: PlayFacts, fact: FactName): Param {
  const value = facts[fact];
  if (value === null || (typeof value === 'object' && !value.length)) return say('log.unknown');
  if (fact === 'mission') return loggedMissionName(game, facts.mission);
  if (fact === 'result') return resultName(facts.result);
  return fact === 'options' || fact === 'characters' ? namesOf(game.playLog[fact], facts[fact]) : value;
}

export function importOf(play: FoundPlay): PlayToImport {
  const {
    game,
    source,
    keys,
    fingerprint,
    date,
    mission,
    result,
    options,
    characters,
    players,
    names,
    minutes,
    comment,
  } = play;
  return {
    game,
    source,
    keys,
    fingerprint,
    date,
    mission,
    result,
    options,
    characters,
    players,
    names,
    minutes,
    comment,
  };
}

/** It also gives the squad's play the file's keys, so that the two are known as one from then on. */
export function correctionOf(play: FoundPlay, { here, changes }: Match): PlayCorrection {
  const { keys, fingerprint } = play;
  return { campaignId: here.campaignId ?? '', ...pickFacts(play, changes), log: { keys, fingerprint } };
}

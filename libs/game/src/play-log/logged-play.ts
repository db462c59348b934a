import type { Game } from '../definition/game';
import type { LoggedPlay, PlayLogTerm } from '../definition/play-log';
import { say } from '../locales/say';
import type { Message } from '../message';

/** The names of the terms with these ids, in the order of the ids. */
export function namesOf(terms: readonly Omit<PlayLogTerm, 'also'>[], ids: readonly string[]): (Message | string)[] {
  return ids.flatMap((id) => terms.find((term) => term.id === id)?.name ?? []);
}

/** Null also for the id by which a game says that the mission is unknown. */
export function knownMission({ playLog }: Game, mission: string | null): string | null {
  return mission === playLog.unknownMission ? null : mission;
}

export function loggedMissionName({ playLog }: Game, mission: string | null): Message {
  return playLog.missionName(mission ?? playLog.unknownMission ?? '') ?? say('play.mission-unknown');
}

export function resultName(result: LoggedPlay['result']): Message {
  return say(`play.result.${result ?? 'unknown'}`);
}

/** The sets of options of which a play has one at most. */
export function exclusiveOptions({ playLog }: Game): (readonly string[])[] {
  return [playLog.difficulties, ...playLog.alternatives];
}

/** Those of a play's options that rule each other out, such as Novice and Veteran. */
export function clashesAmong(game: Game, options: readonly string[]): string[][] {
  return exclusiveOptions(game)
    .map((set) => set.filter((id) => options.includes(id)))
    .filter((chosen) => chosen.length > 1);
}

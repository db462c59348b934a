import { pickFacts, type FoundPlay, type Match } from '@debrief/play-logs';

/** A play of the files, with the answers given so far. */
export interface PlannedPlay {
  readonly play: FoundPlay;
  /** The squad's play that it is, or may be. */
  readonly match: Match | undefined;
  readonly isLeftOut: boolean;
}

export type Step = 'import' | 'correct' | 'wait' | 'already-here' | 'leave-out';

export function stepOf({ play, match, isLeftOut }: PlannedPlay): Step {
  if (isLeftOut) return 'leave-out';
  if (!match) return play.futureDate ? 'wait' : 'import';
  if (!match.isSure) return 'wait';
  return match.changes.length ? 'correct' : 'already-here';
}

/** As the squad will have it. */
export function outcomeOf({ play, match }: PlannedPlay): FoundPlay {
  if (!match?.isSure || match.here.source === null) return play;
  const { mission, result, date } = match.here;
  return { ...play, mission, result, date, ...pickFacts(play, match.changes) };
}

import { auditedSpans, prospectsOf } from './challenges/audit';
import { placeholderRandom } from './draws';
import type { SquadContext, Game, GameTypes } from './game';
import type { Message } from './message';
import { initialFoldedState, play } from './folded-state';

export const playResults = ['won', 'lost', 'abandoned'] as const;
export type PlayResult = (typeof playResults)[number];

/** One sitting, as a play log tells it. The ids are those of the game's terms. */
export interface LoggedPlay {
  readonly mission: string;
  /** Those that were named. One that was not may still have been played with. */
  readonly options: readonly string[];
  readonly characters: readonly string[];
  readonly players: number | null;
  readonly result: PlayResult;
}

/** A logged play as a set-up, with the challenges that it claims. */
export interface ImportedPlay extends LoggedPlay {
  readonly claims: readonly { readonly span: number; readonly challenge: string }[];
}

/** Something that people name in a log: by its name in any language, or in one of the other ways. */
export interface PlayLogTerm {
  readonly id: string;
  readonly name: Message | string;
  readonly also: readonly string[];
}

/** How a game is written in play logs, and read from them. */
export interface PlayLogRules<T extends GameTypes> {
  readonly bggId: number;
  /** Its other titles. */
  readonly titles: readonly string[];
  readonly options: readonly PlayLogTerm[];
  readonly characters: readonly PlayLogTerm[];
  missions(box: T['box']): readonly PlayLogTerm[];
  /** For a game with more missions than a box lists: the one that some words would name, and whether they surely do. */
  unlisted?(words: string): { readonly id: string; readonly sure: boolean };
  /** Undefined for an id that is no mission. */
  missionName(id: string): Message | undefined;
  /** The first action of a campaign that holds just this play. */
  action(play: ImportedPlay): T['action'];
  /** A campaign's finished plays, each with the span that ended it. */
  plays(state: T['state']): readonly (LoggedPlay & { readonly span: number })[];
}

/** The action that records a play, and claims every challenge whose conditions all follow from what the log says. */
export function importAction<T extends GameTypes>(
  game: Game<T>,
  logged: LoggedPlay,
  context: SquadContext<T>,
): T['action'] {
  const bare = game.playLog.action({ ...logged, claims: [] });
  const tried = play(game, initialFoldedState(game), bare, { ...context, random: placeholderRandom, member: '' }, 1);
  if ('refusal' in tried) return bare;
  const found = auditedSpans(tried.folded).flatMap((span) =>
    prospectsOf(game, tried.folded, span).map((prospect) => ({ ...prospect, span })),
  );
  const claims = found.flatMap(({ conditions, span, challenge }) =>
    conditions.every(({ finding }) => finding === 'holds') ? { span, challenge } : [],
  );
  return game.playLog.action({ ...logged, claims });
}

import type { Game } from '../definition/game';
import { play, type AcceptedAction } from '../play/play';
import type { Roster } from '../rules/aliases';
import type { Refused } from '../rules/decision';
import { drawRecorder, placeholderRandom, type Random, type RecordedDraw } from '../rules/draws';
import type { GameTypes } from '../rules/game-types';
import type { FoldedState, MomentEvents } from '../state/folded-state';

/** A moment, with all that it takes to decide its action again. Its roster is that of its time. */
export interface RecordedAction<T extends GameTypes = GameTypes> extends MomentEvents<T['event']>, Roster {
  /** Null for the moment that closes an amendment or begins a fork. */
  readonly action: T['action'] | null;
  readonly by: string;
  readonly at: string;
  readonly draws: readonly RecordedDraw[];
  /** How many times the squad had edited the game's box. */
  readonly edition: number;
}

/** Decides a moment's action as it was decided then, given the states before and after it. */
export function playAsRecorded<T extends GameTypes>(
  game: Game<T>,
  [before, after]: readonly [FoldedState<T>, FoldedState<T>],
  { action, by: member, number, draws, removed, aliases }: RecordedAction<T> & { readonly action: T['action'] },
  box: T['box'],
  fresh: Random = placeholderRandom,
): (AcceptedAction<T> & { readonly draws: readonly RecordedDraw[] }) | Refused {
  const { random, drawn } = drawRecorder(fresh, draws);
  const rewards = game.rewards?.held(after.state) ?? [];
  const played = play(game, before, action, { box, progress: {}, rewards, member, random, removed, aliases }, number);
  return 'refusal' in played ? played : { ...played, draws: drawn };
}

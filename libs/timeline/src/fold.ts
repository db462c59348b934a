/** A snapshot is kept at every depth that is a multiple of this, so no fold replays more moments than this. */
export const SNAPSHOT_EVERY = 32;

export interface FoldSource<State, Moment> {
  readonly initial: State;
  /** The state at a moment, if it is at hand. */
  known(number: number): State | undefined;
  load(number: number): Moment;
  step(state: State, moment: Moment): State;
}

/** The state at a moment: the fold of its line, from the nearest ancestor whose state is known. */
export function foldTo<State, Moment extends { readonly parent: number | null }>(
  number: number,
  replay: FoldSource<State, Moment>,
): State {
  const pending: Moment[] = [];
  let state: State | undefined;
  let at: number | null = number;
  while (at !== null && (state = replay.known(at)) === undefined) {
    const moment = replay.load(at);
    pending.push(moment);
    at = moment.parent;
  }
  return pending.reduceRight((before, moment) => replay.step(before, moment), state ?? replay.initial);
}

import type { Random } from '../draws';
import type { Game, GameTypes } from '../game';

/** Stands for every pile. */
export const ALL_PILES = '*';

/** How an event bears on a pile of hidden cards. It is made only of what the whole table knows. */
export interface PileChange {
  readonly pile: string;
  /** Two events with the same words leave the pile the same, given the same draws. */
  readonly what: string;
  /** It hands out or shuffles hidden cards. */
  readonly deals: boolean;
}

export interface SecretRules<T extends GameTypes> {
  /** Gets the state before the event. */
  pileChanges(event: T['event'], state: T['state']): readonly PileChange[];
  /** Deals new secrets onto `blank`, a fold without secret events. Of `original` it may read only what all can see. */
  dealAgain(blank: T['state'], original: T['state'], random: Random): readonly T['event'][];
}

export function touchesOf<T extends GameTypes>(
  game: Game<T>,
  before: T['state'],
  events: readonly T['event'][],
): PileChange[] {
  const { secrets } = game;
  if (!secrets) return [];
  let state = before;
  return events.flatMap((event) => {
    const touches = secrets.pileChanges(event, state);
    state = game.evolve(state, event);
    return touches;
  });
}

/**
 * Keeps an amendment from telling a secret. Once a pile is no longer dealt as it was, whether a later action still
 * fits it would depend on hidden cards. So such an action is refused unheard, for a reason that all can see.
 */
export class HiddenPiles {
  private readonly disturbed = new Set<string>();

  /** Whether an action that had these touches must not be decided again. */
  bar(touches: readonly PileChange[]): boolean {
    return this.disturbed.has(ALL_PILES) || touches.some(({ pile }) => this.disturbed.has(pile));
  }

  /**
   * Takes in what one step did on the old line and on the new, where it may have `relaid` the table on both. True if
   * it deals cards that it did not deal before.
   */
  compare(
    was: readonly PileChange[],
    now: readonly PileChange[],
    { drewAnew, relaid }: Record<'drewAnew' | 'relaid', boolean>,
  ): boolean {
    if (relaid) this.disturbed.clear();
    const on = (touches: readonly PileChange[], pile: string): string =>
      touches.flatMap((touch) => (touch.pile === pile ? touch.what : [])).join();
    const piles = [...was, ...now]
      .map(({ pile }) => pile)
      .filter((pile) => pile !== ALL_PILES || (!relaid && on(was, pile)));
    const differing = piles.filter((pile) => on(was, pile) !== on(now, pile));
    const dealt = now.filter(({ pile, deals }) => deals && (drewAnew || differing.includes(pile)));
    for (const pile of [...differing, ...dealt.map(({ pile }) => pile)]) this.disturbed.add(pile);
    return dealt.length > 0;
  }
}

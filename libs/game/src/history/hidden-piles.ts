import type { Game } from '../definition/game';
import { ALL_PILES, type PileChange } from '../definition/secrets';
import type { GameTypes } from '../rules/game-types';

export function pileChangesOf<T extends GameTypes>(
  game: Game<T>,
  before: T['state'],
  events: readonly T['event'][],
): PileChange[] {
  const { secrets } = game;
  if (!secrets) return [];
  let state = before;
  return events.flatMap((event) => {
    const changes = secrets.pileChanges(event, state);
    state = game.evolve(state, event);
    return changes;
  });
}

/**
 * Keeps an amendment from leaking a secret. Once a pile is no longer dealt as it was, whether a later action still
 * fits it would depend on hidden cards. So such an action is refused without being decided, which reveals nothing.
 */
export class HiddenPiles {
  private readonly changedPiles = new Set<string>();

  /** Whether an action that made these changes must not be decided again. */
  forbids(changes: readonly PileChange[]): boolean {
    return this.changedPiles.has(ALL_PILES) || changes.some(({ pile }) => this.changedPiles.has(pile));
  }

  /**
   * Records what one step did on the old line (`was`) and on the new (`now`). True if the step deals cards that it did
   * not deal before.
   */
  compare(
    was: readonly PileChange[],
    now: readonly PileChange[],
    { drewAnew, setUpAgain }: Record<'drewAnew' | 'setUpAgain', boolean>,
  ): boolean {
    if (setUpAgain) this.changedPiles.clear();
    const on = (changes: readonly PileChange[], pile: string): string =>
      changes.flatMap((change) => (change.pile === pile ? change.what : [])).join();
    const piles = [...was, ...now]
      .map(({ pile }) => pile)
      .filter((pile) => pile !== ALL_PILES || (!setUpAgain && on(was, pile)));
    const differing = piles.filter((pile) => on(was, pile) !== on(now, pile));
    const dealt = now.filter(({ pile, deals }) => deals && (drewAnew || differing.includes(pile)));
    for (const pile of [...differing, ...dealt.map(({ pile }) => pile)]) this.changedPiles.add(pile);
    return dealt.length > 0;
  }
}

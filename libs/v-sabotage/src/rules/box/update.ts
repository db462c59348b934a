import { deepEqual, type BoxUpdate, type Sourced } from '@debrief/game';
import { say } from '../../locales/say';
import type { Box } from '../../model/box';
import { componentParts, type Components } from '../../model/components';
import { layoutKey } from '../../model/layouts';
import type { Campaign } from '../../model/state';
import { medalCardsInBox } from '../../state/xp-decks';
import { replan } from './replan';

const isSquads = ({ source }: Sourced<unknown>): boolean => source === 'entered' || source === 'loaded';

/** A game that is won has no use for components, but may turn out to have more terrains. */
export function boxUpdate(state: Campaign, box: Box): BoxUpdate {
  if (state.status === 'lost' || state.setUp.fromLog || !state.terrains.length) return { changes: [], obstacles: [] };
  const { changed, unfit } = replan(state, box);
  const parts = [...(state.status === 'playing' ? partsInUse(state, box) : []), ...(changed ? ['route' as const] : [])];
  return {
    changes: parts.map((part) => say(`vs.part.${part}`)),
    obstacles: unfit.map((name) => say('vs.refusal.route-played', { name })),
  };
}

/** Those that differ in something that this game plays with. */
function* partsInUse(state: Campaign, box: Box): Generator<(typeof componentParts)[number] | 'medalCards'> {
  const { setUp, team, components, medalCards } = state;
  const used: Record<(typeof componentParts)[number], (from: Components) => unknown> = {
    // A guess that a later release finds published is no change to the box.
    counts: ({ counts }) => Object.values(counts).map((count) => [count.value, isSquads(count)]),
    own: ({ own = [] }) => own.length,
    xpCards: ({ xpCards }) => setUp.modes.includes('xp') && xpCards,
    kits: ({ kits }) => team.filter(({ itemsTold }) => !itemsTold).map(({ commando }) => kits[commando]),
    layouts: ({ layouts }) => setUp.route.map((terrain) => layouts[layoutKey(terrain)]),
  };
  yield* componentParts.filter((part) => !deepEqual(used[part](components), used[part](box.components)));
  const outdated = medalCards.some(
    ({ medal, cards, withdrawn }) => !withdrawn && !deepEqual(cards, medalCardsInBox(state, box, medal)),
  );
  if (outdated) yield 'medalCards';
}

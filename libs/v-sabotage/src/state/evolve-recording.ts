import { without } from '@debrief/game';
import type { Evolvers, recordingEvents } from '../model/events';
import type { Campaign, Terrain } from '../model/state';
import { isDigital } from './draws';
import { withFigure } from './figures';
import { unloggedParts } from './recording';
import { terrainOf, withTerrain } from './terrains';
import { xpCardOf } from './xp-decks';

export const recordingEvolvers: Evolvers<typeof recordingEvents> = {
  LiveLogBegan: (state, { terrain }) => ({
    ...withTerrain(state, terrain, () => ({ log: 'live', commandos: [] })),
    live: { turn: 1, phase: 'event', active: null },
  }),
  LiveLogDropped: (state, { terrain }) => withoutLiveLog(state, terrain, 'partial'),
  KeyMomentsBegan: (state, { terrain }) => ({
    ...withTerrain(state, terrain, () => ({ log: 'key-moments' })),
    keyMoments: { turn: 1 },
    // A uniform that comes from a thin log may be long lost. One that is still worn takes a tap.
    team: state.team.map((one) => (one.unknown.includes('condition') ? { ...one, uniform: false } : one)),
  }),
  // A twin that joined midway has no log from its start, and does not gain one here.
  LiveLogThinned: (state, { terrain, turn }) => ({
    ...withoutLiveLog(state, terrain, terrainOf(state, terrain)?.log === 'live' ? 'key-moments' : 'partial'),
    keyMoments: { turn },
  }),
  LogChecked(state, { terrain, complete, skipped }) {
    const checked = withTerrain(state, terrain, () => ({ check: { complete, skipped } }));
    return complete ? checked : withUnloggedUnknown(checked, terrain);
  },
  CarryOverTold: (state, { commando, parts }) =>
    withFigure(state, commando, ({ unknown, itemsTold }) => ({
      unknown: without(unknown, ...parts),
      itemsTold: itemsTold || parts.includes('items'),
    })),
};

function withoutLiveLog(state: Campaign, terrain: number, log: Terrain['log']): Campaign {
  return {
    ...withTerrain(state, terrain, () => ({ log })),
    live: null,
    team: state.team.map((one) => ({ ...one, terrain: null, spent: 0, extra: 0, done: false })),
  };
}

/** What the log of a won terrain did not follow is unknown from then on, not absent. */
export function withUnloggedUnknown(state: Campaign, number: number): Campaign {
  const terrain = terrainOf(state, number);
  const parts = terrain?.status === 'won' ? unloggedParts(state, terrain) : [];
  if (!parts.length) return state;
  // A medal's card that lay on top of a real deck may have been drawn since, unless this very terrain earned it.
  const staysOnTop = (id: string): boolean =>
    !parts.includes('cards') ||
    isDigital(state, `${xpCardOf(state, id)?.colour ?? 'yellow'}-xp`) ||
    state.medalCards.some(({ after, cards }) => after === number && cards.some((card) => card.id === id));
  return {
    ...state,
    team: state.team.map((one) => ({ ...one, unknown: [...new Set([...one.unknown, ...parts])] })),
    xp: { ...state.xp, top: state.xp.top.filter(staysOnTop) },
  };
}

import type { Evolvers } from '../campaign/events';
import { withTerrain } from '../campaign/terrains';
import type { Item } from '../equipment/items';
import { putAway } from '../xp/decks';
import type { Commando } from './commandos';
import { newTrooper, trooperOf, withTrooper } from './team';

export interface By {
  terrain: number;
  commando: Commando;
}

export interface CommandoEvents {
  CommandoJoined: By & { midway: boolean; items: readonly Item[] };
  CommandoEntered: By;
  CommandoLeft: By & { turn: number };
  Wounded: By & { critical: boolean };
  /** `rescued` from critical condition. */
  Healed: By & { count: number; rescued: boolean; turn: number };
  CommandoEliminated: By;
}

export const commandoEvolvers: Evolvers<CommandoEvents> = {
  CommandoJoined: (state, { terrain, commando, midway, items }) => ({
    ...withTerrain(state, state.live || !midway ? 0 : terrain, (play) => ({
      replacements: [...play.replacements, commando],
    })),
    team: [...state.team, { ...newTrooper(commando, items), replacement: midway }],
  }),
  CommandoEntered(state, { terrain, commando }) {
    const list = trooperOf(state, commando)?.replacement ? 'replacements' : 'commandos';
    const entered = withTerrain(state, terrain, (play) => ({ [list]: [...new Set([...play[list], commando])] }));
    return withTrooper(entered, commando, () => ({ terrain }));
  },
  CommandoLeft(state, { terrain, commando }) {
    const left = withTerrain(state, terrain, (play) => ({ someoneLeft: play.someoneLeft || commando !== 'gander' }));
    return withTrooper(left, commando, () => ({ terrain: null, visible: false, done: true, extra: 0 }));
  },
  Wounded: (state, { terrain, commando }) =>
    withTrooper(state, commando, ({ wounds, woundsLogged }) => ({
      wounds: wounds + 1,
      woundsLogged: [...woundsLogged, { terrain, turn: state.live?.turn ?? null }].slice(-(wounds + 1)),
    })),
  Healed: (state, { commando, count }) => withTrooper(state, commando, ({ wounds }) => ({ wounds: wounds - count })),
  // vs.xp.lost. Ruling: its equipment stays on its tile.
  CommandoEliminated(state, { terrain, commando }) {
    const { cards = [], items = [], uniform } = trooperOf(state, commando) ?? {};
    const dropped: Item[] = uniform ? [...items, 'uniform'] : [...items];
    return {
      ...withTerrain(state, terrain, ({ down, loose }) => ({
        down: [...down, commando],
        loose: [...loose, ...dropped],
      })),
      team: state.team.filter((one) => one.commando !== commando),
      fallen: [...state.fallen, commando],
      xp: putAway(
        state,
        cards.map(({ id }) => id),
      ),
    };
  },
};

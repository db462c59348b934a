import type { commandoEvents, Evolvers } from '../model/events';
import type { Item } from '../model/items';
import { figureOf, newFigure, withFigure } from './figures';
import { countedTurn } from './recording';
import { withTerrain } from './terrains';
import { putAway } from './xp-decks';

export const commandoEvolvers: Evolvers<typeof commandoEvents> = {
  CommandoJoined: (state, { terrain, commando, midway, items }) => ({
    ...withTerrain(state, state.live || !midway ? 0 : terrain, (current) => ({
      replacements: [...current.replacements, commando],
    })),
    team: [...state.team, { ...newFigure(commando, items), replacement: midway }],
  }),
  CommandoEntered(state, { terrain, commando }) {
    const list = figureOf(state, commando)?.replacement ? 'replacements' : 'commandos';
    const entered = withTerrain(state, terrain, (current) => ({ [list]: [...new Set([...current[list], commando])] }));
    return withFigure(entered, commando, () => ({ terrain }));
  },
  CommandoLeft(state, { terrain, commando }) {
    const left = withTerrain(state, terrain, (current) => ({
      someoneLeft: current.someoneLeft || commando !== 'gander',
    }));
    return withFigure(left, commando, () => ({ terrain: null, visible: false, done: true, extra: 0 }));
  },
  Wounded: (state, { terrain, commando }) =>
    withFigure(state, commando, ({ wounds, woundsLogged }) => ({
      wounds: wounds + 1,
      woundsLogged: [...woundsLogged, { terrain, turn: countedTurn(state) }].slice(-(wounds + 1)),
    })),
  Healed: (state, { commando, count }) => withFigure(state, commando, ({ wounds }) => ({ wounds: wounds - count })),
  // vs.xp.lost. Ruling: its equipment stays on its tile.
  CommandoEliminated(state, { terrain, commando }) {
    const { cards = [], items = [], uniform } = figureOf(state, commando) ?? {};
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

import { copies, isOneOf, without } from '@debrief/game';
import { kitOf } from '../model/components';
import type { campaignEvents, Evolvers, OnTerrain } from '../model/events';
import { tokenItems } from '../model/items';
import type { PlannedTerrain } from '../model/set-up';
import type { Campaign, TerrainReport, TerrainResult, TerrainState } from '../model/state';
import { withUnloggedUnknown } from './evolve-recording';
import { beforeEntering, newFigure, roster } from './figures';
import { numbersInPlay, terrainOf, withTerrain } from './terrains';

const unplayedTerrain: TerrainState = {
  status: 'ahead',
  log: 'none',
  check: null,
  turnsTapped: false,
  completed: null,
  commandos: [],
  replacements: [],
  eliminated: null,
  down: [],
  cardsAfter: {},
  overrides: 0,
  alarm: false,
  alarmEverRaised: false,
  alarmTurnedOff: false,
  objectivesDone: 0,
  civiliansHelped: false,
  someoneLeft: false,
  enemyFell: false,
  entrancesTold: null,
  entrancesClosed: 0,
  armedTnt: 0,
  enemies: [],
  loose: [],
  inForce: [],
  eventCard: null,
  redirected: false,
};

export const campaignEvolvers: Evolvers<typeof campaignEvents> = {
  CampaignSetUp: (state, { setUp, components }) => ({
    ...state,
    setUp,
    components,
    digital: setUp.digital,
    terrains: setUp.route.map((planned) => ({ ...unplayedTerrain, ...planned })),
    team: setUp.commandos.map((commando) => newFigure(commando, kitOf(components, commando).value)),
  }),
  BoxAdopted: (state, { components }) => ({ ...state, components: { ...state.components, ...components } }),
  RouteChanged: (state, { terrain, plan, route, kept, meantFor = state.setUp.meantFor }) => ({
    ...state,
    status: 'playing',
    setUp: { ...state.setUp, plan, route, meantFor },
    terrains: route.map((planned) => {
      const current =
        planned.number <= kept
          ? (terrainOf(state, planned.number) ?? unplayedTerrain)
          : replannedTerrain(state, planned);
      return { ...current, ...planned, completed: planned.number === terrain ? null : current.completed };
    }),
  }),
  // vs.carry-over: only what belongs to the last terrain's board is cleared from a commando.
  TerrainBegan: (state, { terrain }) => ({
    ...withTerrain(state, terrain, () => ({ status: 'in-play', commandos: roster(state) })),
    team: state.team.map((one) => ({ ...one, ...beforeEntering })),
  }),
  TwinBegan: (state, { terrain, waiting }) => ({
    ...state,
    terrains: state.terrains.map((each) => {
      if (each.number === terrain) return { ...each, status: 'in-play', commandos: state.live ? [] : roster(state) };
      return each.status === 'in-play' ? { ...each, commandos: without(each.commandos, ...waiting) } : each;
    }),
    team: state.team.map((one) => (waiting.includes(one.commando) ? { ...one, terrain: null } : one)),
  }),
  ObjectiveAdvanced: (state) => state,
  ObjectiveCompleted: (state, { terrain }) =>
    withTerrain(state, terrain, (current) => ({ objectivesDone: current.objectivesDone + 1 })),
  CiviliansHelped: (state, { terrain }) => withTerrain(state, terrain, () => ({ civiliansHelped: true })),
  TerrainWon: (state, event) => ({
    ...withUnloggedUnknown(withTerrainEnded(state, 'won', event), event.terrain),
    lastWon: event.terrain,
  }),
  TerrainLost: (state, event) => withTerrainEnded(state, 'lost', event),
  CasualtiesReported(state, { terrain, eliminated }) {
    const { commandos, replacements } = terrainOf(state, terrain) ?? unplayedTerrain;
    return withTerrainEnded(state, 'won', { terrain, commandos, replacements, eliminated });
  },
  TerrainAbandoned: (state, { terrain }) => ({
    ...withTerrainPutAway(
      withTerrain(state, terrain, () => ({ status: 'abandoned' })),
      terrain,
    ),
    status: endingOf(state),
  }),
  OperationWon: (state, { terrain }) => withTerrain(state, terrain, () => ({ completed: 'operation' })),
  CampaignWon: (state, { terrain }) => ({
    ...withTerrain(state, terrain, () => ({ completed: 'campaign' })),
    status: 'won',
  }),
  CampaignLost: (state) => ({ ...state, status: endingOf(state) }),
};

/** Only a play log abandons a game in which no terrain was lost. Stored format 2 closes such a game with `CampaignLost`. */
function endingOf({ terrains }: Campaign): Campaign['status'] {
  return terrains.some(({ status }) => status === 'lost') ? 'lost' : 'abandoned';
}

/** What was corrected on a terrain before its first action stays, if the terrain keeps its place. */
function replannedTerrain(state: Campaign, { number, operation, place }: PlannedTerrain): TerrainState {
  const before = terrainOf(state, number);
  const same = before?.operation === operation && before.place === place;
  return { ...(same ? before : unplayedTerrain), status: 'ahead', commandos: [] };
}

function withTerrainEnded(
  state: Campaign,
  status: TerrainResult,
  { terrain, commandos, replacements, eliminated }: OnTerrain & TerrainReport,
): Campaign {
  const cardsAfter = Object.fromEntries(state.team.map(({ commando, cards }) => [commando, cards.length]));
  return withTerrainPutAway(
    withTerrain(state, terrain, () => ({ status, commandos, replacements, eliminated, cardsAfter })),
    terrain,
  );
}

/** vs.after-terrain: yellow cards used there turn face up, loose equipment is discarded, and enemies go back. */
function withTerrainPutAway(state: Campaign, terrain: number): Campaign {
  const { loose = [], armedTnt = 0 } = state.terrains[terrain - 1] ?? {};
  const discarded = [...loose.filter((item) => isOneOf(tokenItems, item)), ...copies('tnt' as const, armedTnt)];
  const twinGoesOn = numbersInPlay(state).length > 0;
  const { step } = state;
  const elsewhere = <Entry extends OnTerrain>(entries: readonly Entry[]): Entry[] =>
    entries.filter((it) => it.terrain !== terrain);
  const unplayed = step?.waiting.filter((it) => it.terrain === terrain).map(({ token }) => token) ?? [];
  return {
    ...withTerrain(state, terrain, () => ({ loose: [], armedTnt: 0, enemies: [], inForce: [], eventCard: null })),
    team: state.team.map((one) => ({
      ...one,
      terrain: one.terrain === terrain ? null : one.terrain,
      cards: one.cards.map((card) => (card.usedOn === terrain ? { ...card, usedOn: null } : card)),
    })),
    equipment: { ...state.equipment, discard: [...state.equipment.discard, ...discarded] },
    tokens: { ...state.tokens, aside: [...state.tokens.aside, ...unplayed] },
    live: twinGoesOn ? state.live : null,
    keyMoments: twinGoesOn ? state.keyMoments : null,
    step: twinGoesOn && step ? { ...step, due: elsewhere(step.due), waiting: elsewhere(step.waiting) } : null,
  };
}

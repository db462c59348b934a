import type { Campaign, Report, TerrainPlay } from './campaign';
import type { Event } from './events';

const ahead: TerrainPlay = {
  status: 'ahead',
  commandos: [],
  replacements: [],
  eliminated: null,
  teamAfter: [],
  completed: null,
};

export function evolve(state: Campaign, event: Event): Campaign {
  switch (event.type) {
    case 'CampaignSetUp':
      return {
        ...state,
        setUp: event.setUp,
        terrains: event.setUp.route.map(() => ahead),
        team: event.setUp.commandos,
      };
    case 'TerrainBegan':
      return withTerrain(state, event.terrain, { status: 'in-play', commandos: state.team });
    case 'TerrainWon':
      return { ...ended(state, event.terrain, 'won', event), lastWon: event.terrain };
    case 'TerrainLost':
      return ended(state, event.terrain, 'lost', event);
    case 'TerrainAbandoned':
      return withTerrain(state, event.terrain, { status: 'abandoned' });
    case 'OperationWon':
      return withTerrain(state, event.terrain, { completed: 'operation' });
    case 'CampaignWon':
      return { ...withTerrain(state, event.terrain, { completed: 'campaign' }), status: 'won' };
    case 'CampaignLost':
      return { ...state, status: 'lost' };
    case 'MedalCardsAdded':
      return {
        ...state,
        medalCards: [...state.medalCards, { medal: event.medal, cards: event.cards, after: state.lastWon }],
      };
    case 'MedalCardsRemoved':
      return { ...state, medalCards: state.medalCards.filter(({ medal }) => medal !== event.medal) };
    case 'ChallengeClaimed':
    case 'ClaimWithdrawn':
      return state;
  }
}

function withTerrain(state: Campaign, number: number, change: Partial<TerrainPlay>): Campaign {
  return {
    ...state,
    terrains: state.terrains.map((play, index) => (index + 1 === number ? { ...play, ...change } : play)),
  };
}

function ended(state: Campaign, number: number, status: 'won' | 'lost', report: Report): Campaign {
  const { commandos, replacements, eliminated } = report;
  const fallen = [...state.fallen, ...(eliminated ?? [])];
  const team = [...new Set([...state.team, ...commandos, ...replacements])].filter((one) => !fallen.includes(one));
  return {
    ...withTerrain(state, number, { status, commandos, replacements, eliminated, teamAfter: team }),
    team,
    fallen,
  };
}

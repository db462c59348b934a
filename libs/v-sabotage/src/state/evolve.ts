import type { Event, Events, events, Evolvers } from '../model/events';
import type { Campaign } from '../model/state';
import { campaignEvolvers } from './evolve-campaign';
import { commandoEvolvers } from './evolve-commandos';
import { drawEvolvers } from './evolve-draws';
import { equipmentEvolvers } from './evolve-equipment';
import { overrideEvolvers } from './evolve-overrides';
import { recordingEvolvers } from './evolve-recording';
import { reinforcementEvolvers } from './evolve-reinforcements';
import { stealthEvolvers } from './evolve-stealth';
import { turnEvolvers } from './evolve-turn';
import { xpEvolvers } from './evolve-xp';
import { withTerrain } from './terrains';

const evolvers: Evolvers<typeof events> = {
  ...campaignEvolvers,
  ...commandoEvolvers,
  ...drawEvolvers,
  ...equipmentEvolvers,
  ...overrideEvolvers,
  ...recordingEvolvers,
  ...reinforcementEvolvers,
  ...stealthEvolvers,
  ...turnEvolvers,
  ...xpEvolvers,
  ChallengeClaimed: (state) => state,
  ClaimWithdrawn: (state) => state,
};

/** These can come while a terrain is being laid out. Any other event on it means that play has begun. */
const setUpEvents = new Set<keyof Events>([
  'TerrainBegan',
  'TwinBegan',
  'SlipStruck',
  'Overridden',
  'ValueSet',
  'XpCardTurned',
  'AlarmRaised',
  'AlarmTurnedOff',
]);

export function evolve(state: Campaign, event: Event): Campaign {
  const after = apply(state, event);
  const begins =
    'terrain' in event && after.terrains[event.terrain - 1]?.log === 'none' && !setUpEvents.has(event.type);
  return begins ? withTerrain(after, event.terrain, () => ({ log: 'partial' })) : after;
}

function apply<Type extends keyof Events>(state: Campaign, event: Event<Type>): Campaign {
  return evolvers[event.type](state, event);
}

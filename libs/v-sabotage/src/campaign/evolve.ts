import { commandoEvolvers } from '../commandos/events';
import { drawEvolvers } from '../draws/events';
import { equipmentEvolvers } from '../equipment/events';
import { overrideEvolvers } from '../overrides/events';
import { reinforcementEvolvers } from '../reinforcements/events';
import { stealthEvolvers } from '../stealth/events';
import { turnEvolvers } from '../turn/events';
import { xpEvolvers } from '../xp/events';
import type { Campaign } from './campaign';
import type { Event, Events, Evolvers } from './events';
import { progressEvolvers } from './progress-events';
import { withTerrain } from './terrains';

const evolvers: Evolvers<Events> = {
  ...progressEvolvers,
  ...commandoEvolvers,
  ...drawEvolvers,
  ...equipmentEvolvers,
  ...overrideEvolvers,
  ...reinforcementEvolvers,
  ...stealthEvolvers,
  ...turnEvolvers,
  ...xpEvolvers,
  ChallengeClaimed: (state) => state,
  ClaimWithdrawn: (state) => state,
};

/** These can come while a terrain is being laid out. Any other event on it means that play has begun. */
const preparing = new Set<keyof Events>([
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
  const begins = 'terrain' in event && after.terrains[event.terrain - 1]?.log === 'none' && !preparing.has(event.type);
  return begins ? withTerrain(after, event.terrain, () => ({ log: 'partial' })) : after;
}

function apply<Type extends keyof Events>(state: Campaign, event: Event<Type>): Campaign {
  return evolvers[event.type](state, event);
}

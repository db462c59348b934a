import type { Observation, Watch as AnyWatch } from '@debrief/game';
import { kitOf, type CountId } from '../../box/components';
import type { Campaign } from '../../campaign/campaign';
import type { Event, Events } from '../../campaign/events';
import { countsOf, isCrowded, isParallel, terrainOf, type Terrain } from '../../campaign/terrains';
import { humans, type Commando } from '../../commandos/commandos';
import { roster, trooperOf, troopersOn } from '../../commandos/team';
import type { Cause } from '../../equipment/events';
import type { Item } from '../../equipment/items';
import type { Slip } from '../../overrides/slips';
import type { VSabotage } from '../../types';

export type Watch = AnyWatch<VSabotage>;

/** The key of a watch that keeps a single sum. */
export const ANY = 'any';

const once: readonly Observation[] = [{ key: ANY }];

function watch<Type extends keyof Events>(
  id: string,
  on: readonly Type[],
  sight: (event: Event<Type>, state: Campaign) => readonly Observation[] = () => once,
): Watch {
  const isWatched = (event: Event): event is Event & Event<Type> => on.some((type) => type === event.type);
  return { id, on, observe: (event, state) => (isWatched(event) ? sight(event, state) : []) };
}

function when<Type extends keyof Events>(
  id: string,
  on: readonly Type[],
  test: (event: Event<Type>, state: Campaign) => boolean,
): Watch {
  return watch(id, on, (event, state) => (test(event, state) ? once : []));
}

/** The same watch, less what players have struck as a slip. */
function lessSlips(
  kept: Watch,
  slips: readonly Slip[],
  keyOf = (commando: Commando | null): string => commando ?? ANY,
): Watch {
  return {
    ...kept,
    on: [...kept.on, 'SlipStruck'],
    observe(event, state) {
      if (event.type !== 'SlipStruck') return kept.observe(event, state);
      return slips.includes(event.slip) ? [{ key: keyOf(event.commando), amount: -1 }] : [];
    },
  };
}

/** Ruling: without a live log, Debrief's help only assumes that a modifier which was not chosen was not applied. */
function isLive({ live }: Campaign): boolean {
  return live !== null;
}

const endings = ['TerrainWon', 'TerrainLost', 'TerrainAbandoned'] as const;

/** The box's values may be corrected later, and a finished terrain keeps those that it ended with. */
function atEnd(id: string, keys: (terrain: Terrain, state: Campaign) => readonly string[]): Watch {
  return watch(id, endings, (event, state) => {
    const terrain = terrainOf(state, event.terrain);
    return terrain ? keys(terrain, state).map((key) => ({ key })) : [];
  });
}

function endedWith(id: string, test: (terrain: Terrain, state: Campaign) => boolean): Watch {
  return atEnd(id, (terrain, state) => (test(terrain, state) ? [ANY] : []));
}

function isAssumed({ components }: Campaign, count: CountId): boolean {
  return components.counts[count].source === 'assumed';
}

/**
 * vs.gander: he is never the commando that a challenge asks for. Ruling: what he uses, spends or sets off is still the
 * squad's doing.
 */
function isHuman({ commando }: { readonly commando: Commando }): boolean {
  return commando !== 'gander';
}

/** What a commando brings onto a terrain, or gains there. Ruling: an item given back to the reserve was never held. */
function holding(id: string, keyOf: (item: Item, commando: Commando) => string | null): Watch {
  return watch(id, ['CommandoEntered', 'ItemGained', 'ItemLost'], (event, state) => {
    if (!isHuman(event) || (event.type === 'ItemLost' && event.to !== 'reserve')) return [];
    const items = 'item' in event ? [event.item] : (trooperOf(state, event.commando)?.items ?? []);
    const amount = event.type === 'ItemLost' ? -1 : 1;
    return items.flatMap((item) => keyOf(item, event.commando) ?? []).map((key) => ({ key, amount }));
  });
}

/** A sum for each explosion. */
function blastsOf(cause: Cause): Watch {
  return watch(`blasts/${cause}`, ['EnemiesEliminated'], (event) =>
    event.cause === cause ? [{ amount: event.count }] : [],
  );
}

const QUICK_EXIT_TURN = 5;

export const watches = {
  setUp: watch('set-up', ['CampaignSetUp']),
  liveBegan: watch('live', ['LiveLogBegan']),
  liveTeam: watch('live-team', ['LiveLogBegan'], (_event, state) => roster(state).map((key) => ({ key }))),
  ended: watch('end', endings),
  endangered: watch('endangered', ['OperationEndangered'], ({ operation }) => [{ key: operation }]),

  barrels: blastsOf('gas-barrel'),
  goliaths: blastsOf('goliath'),
  charges: blastsOf('tnt'),
  nests: watch('nests', ['EnemiesEliminated'], ({ cause, turn, nest, count }) =>
    cause === 'mg42-nest' ? [{ key: `${turn}/${nest}`, amount: count }] : [],
  ),
  kills: watch('kills', ['EnemiesEliminated']),
  loot: when('loot', ['EnemiesEliminated'], ({ loot }, state) => loot && isLive(state)),
  rescues: watch('rescues', ['Healed'], ({ rescued, turn, commando }) =>
    rescued && turn && isHuman({ commando }) ? [{ key: `${turn}/${commando}` }] : [],
  ),

  held: holding('held', (item) => item),
  used: watch('used', ['ItemUsed', 'Shot'], ({ item }) => [{ key: item }]),
  silentHeld: holding('silent-held', (item, commando) => (item === 'silent-weapon' ? commando : null)),
  silentUsed: watch('silent-used', ['Shot'], ({ item, commando }) =>
    item === 'silent-weapon' ? [{ key: commando }] : [],
  ),

  bonusSpent: watch('bonus-spent', ['BonusSpent']),
  mausers: when('mausers', ['ReinforcementsCalled'], ({ mp40 }, state) => !mp40 && isLive(state)),
  lingered: when('lingered', ['TurnBegan', 'CommandoEntered', 'CommandoLeft'], (event, state) => {
    const present = event.type === 'TurnBegan' ? troopersOn(state, event.terrain) : [event];
    return (state.live?.turn ?? 0) >= QUICK_EXIT_TURN && present.some(isHuman);
  }),

  wounds: lessSlips(
    watch('wounds', ['Wounded'], ({ commando }) => [{ key: commando }]),
    ['wound'],
  ),
  eliminated: watch('eliminated', ['CommandoEliminated'], ({ commando }) => [{ key: commando }]),
  cards: watch('cards', ['XpCardGained'], ({ commando }) => [{ key: commando }]),

  seen: lessSlips(
    watch('seen', ['BecameVisible'], ({ commando }) => [{ key: commando }]),
    ['sighting', 'dog'],
  ),
  seenByDog: lessSlips(
    when('seen-by-dog', ['BecameVisible'], (event) => event.cause === 'dog' && isHuman(event)),
    ['dog'],
    () => ANY,
  ),
  alarmRaised: lessSlips(watch('alarm-raised', ['AlarmRaised']), ['alarm']),
  /** On parallel terrains, those who played one need not have been on it together. */
  crowded: endedWith(
    'crowded',
    (terrain, state) => !isParallel(state.setUp, terrain) && isCrowded(state, terrain, terrain.commandos),
  ),
  alarmTurnedOff: when('alarm-off', ['AlarmTurnedOff'], ({ cause }) => cause === 'commando'),
  /** A sum for each time that the number in uniform may have grown. */
  uniforms: watch('uniforms', ['UniformPutOn', 'CommandoEntered'], ({ terrain, commando }, state) =>
    trooperOf(state, commando)?.uniform
      ? [{ amount: troopersOn(state, terrain).filter(({ uniform }) => uniform).length }]
      : [],
  ),

  assumedKits: atEnd('assumed-kits', ({ commandos, replacements }, { components }) =>
    humans([...commandos, ...replacements]).filter((commando) => kitOf(components, commando).source === 'assumed'),
  ),
  assumedObjectives: endedWith(
    'assumed-objectives',
    (terrain, state) => countsOf(state, terrain).objectives.source === 'assumed',
  ),
  assumedHeadcount: endedWith(
    'assumed-headcount',
    (terrain, state) => humans(terrain.commandos).length > 1 && countsOf(state, terrain).commandos.source === 'assumed',
  ),
  assumedCritical: when(
    'assumed-critical',
    ['Healed'],
    (event, state) => isHuman(event) && isAssumed(state, 'critical-wounds'),
  ),
  assumedChecks: watch('assumed-checks', ['StealthChecked'], ({ dice, seen }, state) =>
    dice.length && isAssumed(state, 'stealth-fails-on') ? [{ key: seen ? 'failed' : 'passed' }] : [],
  ),
};

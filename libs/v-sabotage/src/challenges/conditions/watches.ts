import type { Observation, Watch as AnyWatch } from '@debrief/game';
import { humans, type Commando } from '../../model/commandos';
import { kitOf, type CountId } from '../../model/components';
import type { Event, Events, Slip } from '../../model/events';
import type { EliminationCause, Item } from '../../model/items';
import type { Campaign, Terrain } from '../../model/state';
import type { VSabotage } from '../../rules/game-types';
import { figureOf, figuresOn, roster } from '../../state/figures';
import { arePlacesUnknown, currentTurn } from '../../state/recording';
import { isCrowded, isParallel, terrainCounts, terrainOf } from '../../state/terrains';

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

/** A sum for each commando. */
function watchCommandos(id: string, on: 'Wounded' | 'CommandoEliminated' | 'XpCardGained' | 'BecameVisible'): Watch {
  return watch(id, [on], ({ commando }) => [{ key: commando }]);
}

function watchIf<Type extends keyof Events>(
  id: string,
  on: readonly Type[],
  test: (event: Event<Type>, state: Campaign) => boolean,
): Watch {
  return watch(id, on, (event, state) => (test(event, state) ? once : []));
}

/** The same watch, less what players have struck as a slip. */
function withoutSlips(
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
function watchAtEnd(id: string, keys: (terrain: Terrain, state: Campaign) => readonly string[]): Watch {
  return watch(id, endings, (event, state) => {
    const terrain = terrainOf(state, event.terrain);
    return terrain ? keys(terrain, state).map((key) => ({ key })) : [];
  });
}

function watchAtEndIf(id: string, test: (terrain: Terrain, state: Campaign) => boolean): Watch {
  return watchAtEnd(id, (terrain, state) => (test(terrain, state) ? [ANY] : []));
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
function watchHeldItems(id: string, keyOf: (item: Item, commando: Commando) => string | null): Watch {
  return watch(id, ['CommandoEntered', 'ItemGained', 'ItemLost'], (event, state) => {
    if (!isHuman(event) || (event.type === 'ItemLost' && event.to !== 'reserve')) return [];
    const items = 'item' in event ? [event.item] : (figureOf(state, event.commando)?.items ?? []);
    const amount = event.type === 'ItemLost' ? -1 : 1;
    return items.flatMap((item) => keyOf(item, event.commando) ?? []).map((key) => ({ key, amount }));
  });
}

/** A sum for each explosion. */
function watchBlasts(cause: EliminationCause): Watch {
  return watch(`blasts/${cause}`, ['EnemiesEliminated'], (event) =>
    event.cause === cause ? [{ amount: event.count }] : [],
  );
}

/** A sum for each turn and nest. */
function nestKills({ cause, turn, nest, count }: Event<'EnemiesEliminated'>): Observation[] {
  return cause === 'mg42-nest' ? [{ key: `${turn}/${nest}`, amount: count }] : [];
}

function rescue({ rescued, turn, commando }: Event<'Healed'>): Observation[] {
  return rescued && turn && isHuman({ commando }) ? [{ key: `${turn}/${commando}` }] : [];
}

/** Whether the log knows who is on a terrain. */
function knowsPlaces(state: Campaign, number: number): boolean {
  const terrain = terrainOf(state, number);
  return !state.keyMoments || (terrain?.log === 'key-moments' && !arePlacesUnknown(state, terrain));
}

const QUICK_EXIT_TURN = 5;

export const watches = {
  setUp: watch('set-up', ['CampaignSetUp']),
  liveBegan: watch('live', ['LiveLogBegan']),
  logBegan: watch('log', ['LiveLogBegan', 'KeyMomentsBegan']),
  logChecked: watch('checked', ['LogChecked']),
  moves: watch('moves', ['Moved']),
  firstTeam: watch('first-team', ['LiveLogBegan', 'KeyMomentsBegan'], (_event, state) =>
    roster(state).map((key) => ({ key })),
  ),
  ended: watch('end', endings),
  endangered: watch('endangered', ['OperationEndangered'], ({ operation }) => [{ key: operation }]),

  barrels: watchBlasts('gas-barrel'),
  goliaths: watchBlasts('goliath'),
  charges: watchBlasts('tnt'),
  nests: watch('nests', ['EnemiesEliminated'], nestKills),
  /** What is known to be within one turn, even if players did not tap every turn. */
  sureNests: watch('sure-nests', ['EnemiesEliminated'], (event, state) =>
    nestKills(event).map(({ key, amount }) => (isLive(state) ? { key, amount } : { amount })),
  ),
  kills: watch('kills', ['EnemiesEliminated']),
  loot: watchIf('loot', ['EnemiesEliminated'], ({ loot }, state) => loot && isLive(state)),
  rescues: watch('rescues', ['Healed'], rescue),
  sureRescues: watch('sure-rescues', ['Healed'], (event, state) => (isLive(state) ? rescue(event) : [])),

  held: watchHeldItems('held', (item) => item),
  used: watch('used', ['ItemUsed', 'Shot'], ({ item }) => [{ key: item }]),
  silentHeld: watchHeldItems('silent-held', (item, commando) => (item === 'silent-weapon' ? commando : null)),
  silentUsed: watch('silent-used', ['Shot'], ({ item, commando }) =>
    item === 'silent-weapon' ? [{ key: commando }] : [],
  ),

  bonusSpent: watch('bonus-spent', ['BonusSpent']),
  mausers: watchIf('mausers', ['ReinforcementsCalled'], ({ mp40 }, state) => !mp40 && isLive(state)),
  presentOnTurnFive: watchIf(
    'lingered',
    ['TurnBegan', 'CommandoEntered', 'CommandoLeft', 'ValueSet'],
    (event, state) => {
      if (event.type === 'ValueSet' && (event.counter !== 'turn' || !state.keyMoments)) return false;
      const present =
        event.type === 'TurnBegan' || event.type === 'ValueSet' ? figuresOn(state, event.terrain) : [event];
      return (currentTurn(state) ?? 0) >= QUICK_EXIT_TURN && present.some(isHuman) && knowsPlaces(state, event.terrain);
    },
  ),
  turnFive: watchIf(
    'turn-five',
    ['TurnBegan', 'ValueSet'],
    (_event, state) => (currentTurn(state) ?? 0) >= QUICK_EXIT_TURN,
  ),

  wounds: withoutSlips(watchCommandos('wounds', 'Wounded'), ['wound']),
  eliminated: watchCommandos('eliminated', 'CommandoEliminated'),
  cards: watchCommandos('cards', 'XpCardGained'),

  seen: withoutSlips(watchCommandos('seen', 'BecameVisible'), ['sighting', 'dog']),
  seenByDog: withoutSlips(
    watchIf('seen-by-dog', ['BecameVisible'], (event) => event.cause === 'dog' && isHuman(event)),
    ['dog'],
    () => ANY,
  ),
  alarmRaised: withoutSlips(watch('alarm-raised', ['AlarmRaised']), ['alarm']),
  /** On parallel terrains, those who played one need not have been on it together. */
  crowded: watchAtEndIf(
    'crowded',
    (terrain, state) => !isParallel(state.setUp, terrain) && isCrowded(state, terrain, terrain.commandos),
  ),
  alarmTurnedOff: watchIf('alarm-off', ['AlarmTurnedOff'], ({ cause }) => cause === 'commando'),
  /** A sum for each time that the number in uniform may have grown. */
  uniforms: watch('uniforms', ['UniformPutOn', 'CommandoEntered', 'KeyMomentsBegan'], (event, state) => {
    if ('commando' in event && !figureOf(state, event.commando)?.uniform) return [];
    const { length } = figuresOn(state, event.terrain).filter(({ uniform }) => uniform);
    return length && knowsPlaces(state, event.terrain) ? [{ amount: length }] : [];
  }),

  /** vs.wolf.allowance: a Lone Wolf holds its picked cards even if players have not said which. */
  unknownParts: watchAtEnd('unknown-parts', (_terrain, { team, picks }) => [
    ...team.flatMap(({ unknown }) => unknown),
    ...(picks.cards ? ['cards'] : []),
  ]),
  assumedKits: watchAtEnd('assumed-kits', ({ commandos, replacements }, { components }) =>
    humans([...commandos, ...replacements]).filter((commando) => kitOf(components, commando).source === 'assumed'),
  ),
  assumedObjectives: watchAtEndIf(
    'assumed-objectives',
    (terrain, state) => terrain.log === 'live' && terrainCounts(state, terrain).objectives.source === 'assumed',
  ),
  assumedHeadcount: watchAtEndIf(
    'assumed-headcount',
    (terrain, state) =>
      humans(terrain.commandos).length > 1 && terrainCounts(state, terrain).commandos.source === 'assumed',
  ),
  assumedCritical: watchIf(
    'assumed-critical',
    ['Healed'],
    (event, state) => isHuman(event) && isAssumed(state, 'critical-wounds'),
  ),
  assumedChecks: watch('assumed-checks', ['StealthChecked'], ({ dice, seen }, state) =>
    dice.length && isAssumed(state, 'stealth-fails-on') ? [{ key: seen ? 'failed' : 'passed' }] : [],
  ),
};

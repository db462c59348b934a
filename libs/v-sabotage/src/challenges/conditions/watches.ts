import type { Sighting, Watch as AnyWatch } from '@debrief/game';
import type { Campaign } from '../../campaign/campaign';
import type { Event, Events } from '../../campaign/events';
import { trooperOf, troopersOn } from '../../commandos/team';
import type { Cause } from '../../equipment/events';
import type { Item } from '../../equipment/items';
import type { VSabotage } from '../../types';

export type Watch = AnyWatch<VSabotage>;

/** The key of a watch that keeps a single sum. */
export const ANY = 'any';

const once: readonly Sighting[] = [{ key: ANY }];

function watch<Type extends keyof Events>(
  id: string,
  on: readonly Type[],
  sight: (event: Event<Type>, state: Campaign) => readonly Sighting[] = () => once,
): Watch {
  const isWatched = (event: Event): event is Event & Event<Type> => on.some((type) => type === event.type);
  return { id, on, sight: (event, state) => (isWatched(event) ? sight(event, state) : []) };
}

function when<Type extends keyof Events>(
  id: string,
  on: readonly Type[],
  test: (event: Event<Type>, state: Campaign) => boolean,
): Watch {
  return watch(id, on, (event, state) => (test(event, state) ? once : []));
}

/** What a commando brings onto a terrain, or gains there. */
function itemsOf(event: Event<'CommandoEntered' | 'ItemGained'>, state: Campaign): readonly Item[] {
  return event.type === 'ItemGained' ? [event.item] : (trooperOf(state, event.commando)?.items ?? []);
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
  ended: watch('end', ['TerrainWon', 'TerrainLost', 'TerrainAbandoned']),

  barrels: blastsOf('gas-barrel'),
  goliaths: blastsOf('goliath'),
  charges: blastsOf('tnt'),
  nests: watch('nests', ['EnemiesEliminated'], ({ cause, turn, nest, count }) =>
    cause === 'mg42-nest' ? [{ key: `${turn}/${nest}`, amount: count }] : [],
  ),
  kills: watch('kills', ['EnemiesEliminated']),
  loot: when('loot', ['EnemiesEliminated'], ({ loot }) => loot),
  rescues: watch('rescues', ['Healed'], ({ rescued, turn, commando }) =>
    rescued && turn ? [{ key: `${turn}/${commando}` }] : [],
  ),

  held: watch('held', ['CommandoEntered', 'ItemGained'], (event, state) =>
    itemsOf(event, state).map((key) => ({ key })),
  ),
  used: watch('used', ['ItemUsed', 'Shot'], ({ item }) => [{ key: item }]),
  silentHeld: watch('silent-held', ['CommandoEntered', 'ItemGained'], (event, state) =>
    event.commando !== 'gander' && itemsOf(event, state).includes('silent-weapon') ? [{ key: event.commando }] : [],
  ),
  silentUsed: watch('silent-used', ['Shot'], ({ item, commando }) =>
    item === 'silent-weapon' ? [{ key: commando }] : [],
  ),

  bonusSpent: watch('bonus-spent', ['BonusSpent']),
  mausers: when('mausers', ['ReinforcementsCalled'], ({ mp40 }) => !mp40),
  lingered: when('lingered', ['TurnBegan', 'CommandoLeft'], (event, state) => {
    const present = event.type === 'CommandoLeft' ? [event] : troopersOn(state, event.terrain);
    return event.turn >= QUICK_EXIT_TURN && present.some(({ commando }) => commando !== 'gander');
  }),

  wounds: watch('wounds', ['Wounded'], ({ commando }) => [{ key: commando }]),
  eliminated: watch('eliminated', ['CommandoEliminated'], ({ commando }) => [{ key: commando }]),
  cards: watch('cards', ['XpCardGained'], ({ commando }) => [{ key: commando }]),

  seen: watch('seen', ['BecameVisible'], ({ commando }) => [{ key: commando }]),
  seenByDog: when('seen-by-dog', ['BecameVisible'], ({ cause, commando }) => cause === 'dog' && commando !== 'gander'),
  alarmRaised: watch('alarm-raised', ['AlarmRaised']),
  alarmTurnedOff: when('alarm-off', ['AlarmTurnedOff'], ({ cause }) => cause === 'commando'),
  /** A sum for each time that the number in uniform may have grown. */
  uniforms: watch('uniforms', ['UniformPutOn', 'CommandoEntered'], ({ terrain, commando }, state) =>
    trooperOf(state, commando)?.uniform
      ? [{ amount: troopersOn(state, terrain).filter(({ uniform }) => uniform).length }]
      : [],
  ),
};

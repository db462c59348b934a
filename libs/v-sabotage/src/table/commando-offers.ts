import { isOneOf, type Menu, type Message } from '@debrief/game';
import { cardName } from '../box/components';
import type { Campaign, Trooper } from '../campaign/campaign';
import { numbersInPlay, shortTerrainName } from '../campaign/terrains';
import { commandoName } from '../commandos/commandos';
import { isDisguised } from '../commandos/team';
import { gear, itemName, tokenItems, weapons } from '../equipment/items';
import { isInPlay } from '../equipment/reserve';
import { say } from '../locales/say';
import { tiles } from '../stealth/events';
import { cardOf } from '../xp/decks';
import { asking, howManyFell, howManyOnTile, MOST_ENEMIES, offer, type Offer, type Offers } from './offer';

/** Tells parallel terrains apart, where the log cannot. */
export function* onEachTerrain(state: Campaign, offers: (terrain: number) => Iterable<Offer>): Offers {
  const terrains = numbersInPlay(state);
  for (const terrain of terrains) {
    const there = (what: Message): Message =>
      say('vs.option.on-terrain', { what, terrain: shortTerrainName(state, terrain) });
    for (const each of offers(terrain)) yield terrains.length > 1 ? { ...each, label: there(each.label) } : each;
  }
}

export function* commandoOffers(state: Campaign, trooper: Trooper): Offers {
  const { commando, terrain } = trooper;
  if (!state.live) return yield* onEachTerrain(state, (each) => happenings(state, trooper, each));
  if (terrain === null) yield* entries(state, trooper);
  else yield* [...moves(trooper, terrain), ...deeds(trooper), ...handling(state, trooper)];
  yield offer('end-turn', { endTurn: commando });
  yield* happenings(state, trooper, terrain);
}

export function* cardOffers(state: Campaign, trooper: Trooper): Offers {
  if (state.live) yield* cardPlays(state, trooper, trooper.terrain);
  else yield* onEachTerrain(state, (each) => cardPlays(state, trooper, each));
}

function* entries(state: Campaign, trooper: Trooper): Offers {
  const terrains = numbersInPlay(state);
  for (const terrain of terrains) {
    const menuLabel = say('vs.option.on-terrain', {
      what: say('vs.menu.move'),
      terrain: shortTerrainName(state, terrain),
    });
    yield* moves(trooper, terrain, terrains.length > 1 ? { menu: `move:${terrain}`, menuLabel } : 'move');
  }
}

function* moves(trooper: Trooper, terrain: number, menu: 'move' | Menu = 'move'): Offers {
  const { commando } = trooper;
  for (const tile of tiles) {
    yield offer(menu, { move: { commando, terrain, tile } }, say(`vs.option.move-${tile}`), howManyOnTile);
  }
  for (const tile of isDisguised(trooper) ? (['small', 'medium', 'large'] as const) : []) {
    const label = say('vs.option.in-uniform', { tile: say(`vs.tile.${tile}`) });
    yield offer(
      menu,
      { move: { commando, terrain, tile, inUniform: true } },
      label,
      tile === 'small' ? howManyOnTile : null,
    );
  }
}

function* deeds({ commando, items }: Trooper): Offers {
  for (const weapon of weapons.filter((each) => items.includes(each))) {
    yield offer('shoot', { shoot: { commando, weapon } }, itemName(weapon), howManyFell);
  }
  yield offer('close-combat', { closeCombat: { commando } });
  yield offer('objective', { objective: { commando } }, say('vs.option.objective-done'));
  yield offer('objective', { objective: { commando, stepOnly: true } }, say('vs.option.objective-step'));
  yield offer('detonate', { detonate: { commando } }, undefined, howManyFell);
  for (const nest of [1, 2]) {
    yield offer(
      'nest',
      { shoot: { commando, weapon: 'mg42-nest', nest } },
      say('vs.option.nest', { nest }),
      howManyFell,
    );
  }
  yield offer('alarm-off', { turnOffAlarm: commando });
  yield offer('unlock', { unlockTrapDoor: commando });
  yield offer('leave', { leave: commando });
  yield offer('bank', { bank: commando });
  yield offer('spend-bonus', { spendBonus: commando });
}

function* handling(state: Campaign, { commando, items, terrain }: Trooper): Offers {
  for (const item of gear.filter((each) => items.includes(each))) {
    const ask = item === 'grenade' || item === 'other' ? howManyFell : null;
    if (item !== 'first-aid') yield offer('use', { use: { commando, item } }, itemName(item), ask);
    for (const { commando: target, wounds } of item === 'first-aid' ? state.team : []) {
      if (wounds)
        yield offer('use', { use: { commando, item, target } }, say('vs.option.heal', { name: commandoName(target) }));
    }
  }
  const loose = state.terrains[(terrain ?? 0) - 1]?.loose.filter((item) => isOneOf(weapons, item)) ?? [];
  for (const item of new Set([...tokenItems.filter((each) => isInPlay(state, each)), ...loose])) {
    yield offer('pick-up', { pickUp: { commando, item } }, itemName(item));
  }
  for (const item of new Set(items)) yield offer('drop', { drop: { commando, item } }, itemName(item));
}

function* cardPlays(state: Campaign, { commando, cards }: Trooper, terrain: number | null): Offers {
  for (const card of cards.flatMap(({ id }) => cardOf(state, id) ?? [])) {
    yield offer('play-card', { playXpCard: { commando, terrain, card: card.id } }, cardName(card));
  }
}

/** What costs no action, and so can be logged in a debriefed game too. */
function* happenings(state: Campaign, trooper: Trooper, terrain: number | null): Offers {
  const { commando } = trooper;
  const here = { commando, terrain };
  const dogs = state.setUp.expansion === 'resistance';
  yield* cardPlays(state, trooper, terrain);
  yield offer('wound', { wound: here });
  const ask = asking('enemies', 'on-tile', 1, MOST_ENEMIES);
  yield offer('meet', { meet: { commando, terrain, enemies: 1 } }, say('vs.option.meet'), ask);
  if (dogs) yield offer('meet', { meet: { commando, terrain, enemies: 1, dog: true } }, say('vs.option.meet-dog'), ask);
  yield offer('spotted', { spotted: here }, say('vs.option.seen'));
  if (dogs) yield offer('spotted', { spotted: { commando, terrain, dog: true } }, say('vs.option.seen-by-dog'));
  yield offer('eliminate', { eliminate: here });
}

import { isOneOf, type Menu } from '@debrief/game';
import { say } from '../locales/say';
import { commandoName } from '../model/commandos';
import { gear, itemName, tokenItems, weapons } from '../model/items';
import type { Campaign, Figure } from '../model/state';
import { tiles } from '../model/stealth';
import { cardName } from '../model/xp-cards';
import { isInPlay } from '../state/equipment';
import { isDisguised } from '../state/figures';
import { numbersInPlay } from '../state/terrains';
import { xpCardOf } from '../state/xp-decks';
import { commandoKeyMoments } from './key-moment-offers';
import {
  howManyFell,
  howManyOnTile,
  labelOnTerrain,
  MOST_ENEMIES,
  numberPrompt,
  offer,
  type Offer,
  type Offers,
} from './offer';

/** Tells parallel terrains apart, where the log cannot. */
export function* onEachTerrain(state: Campaign, offers: (terrain: number) => Iterable<Offer>): Offers {
  for (const terrain of numbersInPlay(state)) {
    for (const each of offers(terrain)) yield { ...each, label: labelOnTerrain(state, terrain, each.label) };
  }
}

export function* commandoOffers(state: Campaign, figure: Figure): Offers {
  const { commando, terrain } = figure;
  if (state.keyMoments) yield* onEachTerrain(state, (each) => commandoKeyMoments(state, figure, each));
  if (!state.live) return yield* onEachTerrain(state, (each) => freeOffers(state, figure, each));
  if (terrain === null) yield* entryOffers(state, figure);
  else yield* [...moveOffers(figure, terrain), ...actionOffers(figure), ...equipmentOffers(state, figure)];
  yield offer('end-turn', { endTurn: commando });
  yield* freeOffers(state, figure, terrain);
}

export function* cardOffers(state: Campaign, figure: Figure): Offers {
  if (state.live) yield* playCardOffers(state, figure, figure.terrain);
  else yield* onEachTerrain(state, (each) => playCardOffers(state, figure, each));
}

function* entryOffers(state: Campaign, figure: Figure): Offers {
  const terrains = numbersInPlay(state);
  for (const terrain of terrains) {
    const menuLabel = labelOnTerrain(state, terrain, say('vs.menu.move'));
    yield* moveOffers(figure, terrain, terrains.length > 1 ? { menu: `move:${terrain}`, menuLabel } : 'move');
  }
}

function* moveOffers(figure: Figure, terrain: number, menu: 'move' | Menu = 'move'): Offers {
  const { commando } = figure;
  for (const tile of tiles) {
    yield offer(menu, { move: { commando, terrain, tile } }, say(`vs.option.move-${tile}`), howManyOnTile);
  }
  for (const tile of isDisguised(figure) ? (['small', 'medium', 'large'] as const) : []) {
    const label = say('vs.option.in-uniform', { tile: say(`vs.tile.${tile}`) });
    const prompt = tile === 'small' ? howManyOnTile : null;
    yield offer(menu, { move: { commando, terrain, tile, inUniform: true } }, label, prompt);
  }
}

function* actionOffers({ commando, items }: Figure): Offers {
  for (const weapon of weapons.filter((each) => items.includes(each))) {
    yield offer('shoot', { shoot: { commando, weapon } }, itemName(weapon), howManyFell);
  }
  yield offer('close-combat', { closeCombat: { commando } });
  yield offer('objective', { objective: { commando } }, say('vs.option.objective-done'));
  yield offer('objective', { objective: { commando, stepOnly: true } }, say('vs.option.objective-step'));
  yield offer('detonate', { detonate: { commando } }, undefined, howManyFell);
  for (const nest of [1, 2]) {
    const label = say('vs.option.nest', { nest });
    yield offer('nest', { shoot: { commando, weapon: 'mg42-nest', nest } }, label, howManyFell);
  }
  yield offer('alarm-off', { turnOffAlarm: commando });
  yield offer('unlock', { unlockTrapDoor: commando });
  yield offer('leave', { leave: commando });
  yield offer('bank', { bank: commando });
  yield offer('spend-bonus', { spendBonus: commando });
}

function* equipmentOffers(state: Campaign, { commando, items, terrain }: Figure): Offers {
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

function* playCardOffers(state: Campaign, { commando, cards }: Figure, terrain: number | null): Offers {
  for (const card of cards.flatMap(({ id }) => xpCardOf(state, id) ?? [])) {
    yield offer('play-card', { playXpCard: { commando, terrain, card: card.id } }, cardName(card));
  }
}

/** What costs no action, and so can be logged in a debriefed game too. */
function* freeOffers(state: Campaign, figure: Figure, terrain: number | null): Offers {
  const { commando } = figure;
  const here = { commando, terrain };
  const dogs = state.setUp.expansion === 'resistance';
  yield* playCardOffers(state, figure, terrain);
  yield offer('wound', { wound: here });
  const ask = numberPrompt('enemies', 'on-tile', 1, MOST_ENEMIES);
  yield offer('meet', { meet: { commando, terrain, enemies: 1 } }, say('vs.option.meet'), ask);
  if (dogs) yield offer('meet', { meet: { commando, terrain, enemies: 1, dog: true } }, say('vs.option.meet-dog'), ask);
  yield offer('spotted', { spotted: here }, say('vs.option.seen'));
  // In key moments a sighting takes one tap, so the dog has a button of its own.
  const byDog = { spotted: { commando, terrain, dog: true } };
  if (dogs && state.keyMoments) yield { ...offer('seen-by-dog', byDog), serves: 'vs.challenge.unseen-by-dogs' };
  else if (dogs) yield offer('spotted', byDog, say('vs.menu.seen-by-dog'));
  yield offer('eliminate', { eliminate: here });
}

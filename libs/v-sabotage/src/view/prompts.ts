import type { Message } from '@debrief/game';
import { say } from '../locales/say';
import { commandoName } from '../model/commandos';
import { kitOf } from '../model/components';
import { itemName, tokenItems } from '../model/items';
import type { Campaign, ReinforcementStep, Task, TaskOf, Terrain } from '../model/state';
import { tokenName, type EffectToken } from '../model/tokens';
import { cardName, type BoxXpCard } from '../model/xp-cards';
import { wolfCards, wolfOf } from '../rules/lone-wolf/picks';
import { needsAnswer } from '../rules/recording/next-turn';
import { anyoneVisible, closesEntrance, ENEMIES_WITHDRAWN, jammableWeapons } from '../rules/reinforcements/effects';
import { keepableCards, xpCandidates } from '../rules/xp/gain';
import { isDigital } from '../state/draws';
import { hasEffectTokens } from '../state/enemy-reserve';
import { isInPlay } from '../state/equipment';
import { figureOf } from '../state/figures';
import { isDoneAndEmpty, shortTerrainName, terrainOf, terrainsInPlay } from '../state/terrains';
import { xpCardOf } from '../state/xp-decks';
import { tokenOffers } from './key-moment-offers';
import { howManyOnTile, labelOnTerrain, MOST_ENEMIES, numberPrompt, offer, type Offers } from './offer';

/** The answers to what the game is waiting for. */
export function* prompts(state: Campaign): Offers {
  const [task] = state.tasks;
  if (task) return yield* taskAnswers(state, task);
  if (state.keyMoments && !state.step?.due.length) return yield* keyMomentPrompts(state);
  if (state.step) return yield* stepPrompts(state, state.step);
  yield* wolfPicks(state);
  if (!state.live)
    return yield* [offer('begin-live', { beginLiveLog: true }), offer('begin-key-moments', { beginKeyMoments: true })];
  yield offer('proceed', { proceed: true }, say(`vs.option.after-${state.live.phase}`));
  for (const terrain of terrainsInPlay(state)) {
    if (!isDoneAndEmpty(state, terrain)) continue;
    const label = say('vs.option.won', { terrain: shortTerrainName(state, terrain.number) });
    yield offer('end', { endTerrain: { terrain: terrain.number, result: 'won' } }, label);
  }
}

function* keyMomentPrompts(state: Campaign): Offers {
  yield* wolfPicks(state);
  yield* waitingTokens(state, state.step?.waiting.filter(({ token }) => needsAnswer(state, token)) ?? []);
}

/** Unnamed cards of one kind cannot be told apart, so one stands for them all. */
function distinctCards(cards: readonly BoxXpCard[]): BoxXpCard[] {
  const stand = (card: BoxXpCard): BoxXpCard | undefined =>
    cards.find(({ name, colour }) => name === null && colour === card.colour);
  return cards.filter((card) => card.name !== null || stand(card) === card);
}

function* taskAnswers(state: Campaign, task: Task): Offers {
  switch (task.kind) {
    case 'xp-commando':
      for (const { commando } of xpCandidates(state, task.terrain))
        yield offer('answer', { giveXp: commando }, commandoName(commando));
      return;
    case 'xp-card':
      return yield* cardAnswers(state, task);
    case 'stealth-check':
      yield offer('answer', { checkStealth: { seen: false } }, say('vs.option.unseen'));
      yield offer('answer', { checkStealth: { seen: true, dog: false } }, say('vs.option.seen'));
      if (state.setUp.expansion === 'resistance')
        yield offer('answer', { checkStealth: { seen: true, dog: true } }, say('vs.menu.seen-by-dog'));
      return;
    case 'jam':
      for (const weapon of jammableWeapons(figureOf(state, task.commando))) {
        const params = { item: itemName(weapon) };
        const digital = isDigital(state, 'blue-dice');
        if (digital) yield offer('answer', { checkJam: { weapon } }, say('vs.option.roll-for', params));
        for (const jammed of digital ? [] : [false, true]) {
          const label = say('vs.option.jammed', { ...params, jammed: String(jammed) });
          yield offer('answer', { checkJam: { weapon, jammed } }, label);
        }
      }
      return;
    case 'flee':
      yield offer('answer', { flee: { enemies: 0 } }, itemName('flee'), howManyOnTile);
  }
}

/** One button stands for all the cards that the squad has not named. `alike` are those offered from the same deck. */
function unnamedCard(colour: string, alike: readonly unknown[]): Message {
  return say(alike.length > 1 ? 'vs.option.other-card' : 'vs.option.unnamed-card', { colour });
}

function* cardAnswers(state: Campaign, task: TaskOf<'xp-card'>): Offers {
  const held = (figureOf(state, task.commando)?.cards ?? []).flatMap(({ id }) => xpCardOf(state, id) ?? []);
  const cards = distinctCards(keepableCards(state, task));
  for (const card of cards) {
    const alike = cards.filter(({ colour }) => colour === card.colour);
    const unnamed = card.name === null && !task.drawn.includes(card.id);
    const name = unnamed ? unnamedCard(card.colour, alike) : cardName(card);
    if (!task.swap) yield offer('answer', { keepXp: { card: card.id } }, name);
    for (const old of task.swap ? held : []) {
      const menu = { menu: `keep-${card.id}`, menuLabel: name };
      const label = say('vs.option.give-up', { card: cardName(old) });
      yield offer(menu, { keepXp: { card: card.id, giveUp: old.id } }, label);
    }
  }
  if (task.swap || !keepableCards(state, task).length)
    yield offer('answer', { declineXp: true }, say('vs.option.decline'));
}

function* stepPrompts(state: Campaign, { due, waiting }: ReinforcementStep): Offers {
  if (due.length && isDigital(state, 'enemy-reserve'))
    return yield offer('proceed', { proceed: true }, say('vs.option.draw'));
  if (due.length) {
    const [terrain, twin] = new Set(due.map((each) => each.terrain));
    const oneByOne = terrain && twin && hasEffectTokens(state);
    const placed = say('vs.option.placed');
    yield offer('proceed', { proceed: true }, oneByOne ? labelOnTerrain(state, terrain, placed) : placed);
    return yield* tokenOffers(state);
  }
  if (!waiting.length)
    yield offer('proceed', { proceed: true }, say(state.live ? 'vs.option.after-reinforcements' : 'vs.option.done'));
  yield* waitingTokens(state, waiting);
}

function* waitingTokens(state: Campaign, waiting: ReinforcementStep['waiting']): Offers {
  for (const [index, { terrain: number, token }] of waiting.entries()) {
    const terrain = terrainOf(state, number);
    const first = waiting.findIndex((each) => each.terrain === number && each.token === token) === index;
    if (terrain && first) yield* effectOffers(state, terrain, token);
  }
}

function* effectOffers(state: Campaign, terrain: Terrain, token: EffectToken): Offers {
  const input = { token, terrain: terrain.number };
  const name = labelOnTerrain(state, terrain.number, tokenName(token));
  const menu = { menu: `token-${token}-${terrain.number}`, menuLabel: name };
  const visible = anyoneVisible(state, terrain.number);

  if (token === 'second-wind' || (token === 'all-clear' && (visible || !state.live))) {
    if (token === 'all-clear' && !state.live) yield offer(menu, { playToken: input }, say('vs.option.nobody-visible'));
    for (const { commando } of state.team) {
      for (const benefit of [token === 'all-clear' ? 'bonus' : 'heal', 'action'] as const) {
        const label = say('vs.option.benefit', { name: commandoName(commando), benefit });
        yield offer(menu, { playToken: { ...input, commando, benefit } }, label);
      }
    }
    return;
  }
  const returns = token === 'withdrawal' || (token === 'closed-entrance' && !closesEntrance(state, terrain));
  const ask = returns
    ? numberPrompt('enemies', 'returned', 0, token === 'withdrawal' ? ENEMIES_WITHDRAWN : MOST_ENEMIES)
    : null;
  yield offer(menu, { playToken: returns ? { ...input, enemies: 0 } : input }, name, ask);
}

function* wolfPicks(state: Campaign): Offers {
  const wolf = wolfOf(state);
  if (!wolf) return;
  const cards = state.picks.cards ? distinctCards(wolfCards(state)) : [];
  for (const card of cards) {
    const name = card.name === null ? unnamedCard('wolf', cards) : cardName(card);
    yield offer('wolf-card', { pickWolfCard: card.id }, name);
  }
  if (!state.picks.equipment) return;
  const kit = [...new Set(kitOf(state.components, wolf.commando).value)].filter((item) => wolf.items.includes(item));
  for (const item of tokenItems.filter((each) => isInPlay(state, each))) {
    yield offer('wolf-equipment', { pickWolfEquipment: { item } }, itemName(item));
    for (const replace of kit) {
      const menu = {
        menu: `wolf-replace-${replace}`,
        menuLabel: say('vs.option.replace-kit', { item: itemName(replace) }),
      };
      yield offer(menu, { pickWolfEquipment: { item, replace } }, itemName(item));
    }
  }
}

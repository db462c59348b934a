import { invalid, refuse, violation, WHOLE_CAMPAIGN, without } from '@debrief/game';
import { cardName } from '../box/components';
import type { Campaign, Trooper } from '../campaign/campaign';
import type { Event } from '../campaign/events';
import type { Optional, Play, Rule } from '../campaign/play';
import { numbersInPlay, terrainInPlay, type Terrain } from '../campaign/terrains';
import type { Commando } from '../commandos/commandos';
import { inTeam, isCritical } from '../commandos/team';
import { equipmentEvolvers } from '../equipment/events';
import type { Item } from '../equipment/items';
import { sourceOf } from '../equipment/reserve';
import { say } from '../locales/say';
import { leftInPile } from '../reinforcements/reserve';
import { reveal } from '../stealth/alarm';
import { heldCards } from '../xp/decks';
import { knownCard } from '../xp/gain';
import type { Counter } from './events';

/** The values as they should be. The two kinds of token are those face down in the enemy reserve. */
export type Correction = Optional<
  Record<Counter, number> & {
    note: string;
    commando: Commando;
    terrain: number;
    visible: boolean;
    uniform: boolean;
    items: readonly Item[];
    xpCards: readonly string[];
    faceDownCards: readonly string[];
    alarm: boolean;
  }
>;

const sheetFields = [
  'wounds',
  'bonusTokens',
  'actionPoints',
  'visible',
  'uniform',
  'items',
  'xpCards',
  'faceDownCards',
] as const;

/** Changes go through the ordinary events where there are any, so that challenges see a corrected wound as a wound. */
export function* correct(game: Play, input: Correction): Rule {
  const { state } = game;
  const trooper = input.commando ? yield* inTeam(state, input.commando) : null;
  if (!trooper && sheetFields.some((field) => input[field] != null))
    yield* refuse(invalid(say('vs.refusal.which-commando')));
  const ofTerrain = [input.alarm, input.entrances, input.objectivesDone, input.armedTnt].some((value) => value != null);
  const terrain = yield* terrainInPlay(
    state,
    input.terrain ?? trooper?.terrain ?? (ofTerrain ? null : numbersInPlay(state)[0]),
  );
  // What is put right before a terrain's first action was carried in, and counts for no challenge there.
  const span = state.live
    ? (trooper?.terrain ?? WHOLE_CAMPAIGN)
    : terrain.log === 'none'
      ? WHOLE_CAMPAIGN
      : terrain.number;

  const changes = [
    ...(yield* boardChanges(state, terrain, input)),
    ...(trooper ? yield* sheetChanges(state, span, trooper, input) : []),
  ];
  const revealed = trooper && input.visible && !trooper.visible;
  if (!changes.length && !revealed) yield* refuse(invalid(say('vs.refusal.no-change')));
  yield* changes;
  if (revealed) yield* reveal(game, terrain.number, trooper.commando, 'other');
  yield { type: 'Overridden', terrain: terrain.number, rules: [], note: input.note ?? null };
}

function counters(terrain: number, commando: Commando | null, input: Correction, names: readonly Counter[]): Event[] {
  return names.flatMap((counter): Event[] => {
    const count = input[counter];
    return count == null ? [] : [{ type: 'ValueSet', terrain, commando, counter, count }];
  });
}

function* boardChanges(state: Campaign, { number: terrain, alarm }: Terrain, input: Correction): Rule<Event[]> {
  for (const pile of ['danger', 'luck'] as const) {
    const most = state.tokens.unseen[pile] + leftInPile(state, pile);
    if ((input[`${pile}Tokens`] ?? 0) > most) yield* refuse(invalid(say('vs.refusal.too-many-tokens', { pile, most })));
  }
  if ((input.turn ?? input.actionPoints) != null && !state.live)
    yield* refuse(violation('vs.turn', say('vs.refusal.not-live')));
  const changes = counters(terrain, null, input, [
    'objectivesDone',
    'entrances',
    'armedTnt',
    'turn',
    'dangerTokens',
    'luckTokens',
  ]);
  if (input.alarm === !alarm)
    changes.push({ type: alarm ? 'AlarmTurnedOff' : 'AlarmRaised', terrain, cause: 'override' });
  return changes;
}

function* sheetChanges(state: Campaign, terrain: number, trooper: Trooper, input: Correction): Rule<Event[]> {
  const by = { terrain, commando: trooper.commando };
  const most = state.components.counts['critical-wounds'].value;
  const wounds = input.wounds ?? trooper.wounds;
  if (wounds > Math.max(most, trooper.wounds))
    yield* refuse(violation('vs.wounds', say('vs.refusal.too-many-wounds', { most })));

  const changes: Event[] = [];
  for (let count = trooper.wounds + 1; count <= wounds; count++) {
    changes.push({ type: 'Wounded', ...by, critical: isCritical(state, { ...trooper, wounds: count }) });
  }
  if (wounds < trooper.wounds) changes.push(...counters(terrain, by.commando, input, ['wounds']));
  changes.push(...counters(terrain, by.commando, input, ['bonusTokens', 'actionPoints']));
  if (input.visible === false && trooper.visible) changes.push({ type: 'BecameStealthy', ...by });
  if (input.uniform === !trooper.uniform && by.commando !== 'gander') {
    changes.push(input.uniform ? { type: 'UniformPutOn', ...by } : { type: 'UniformLost', ...by });
  }
  return [
    ...changes,
    ...(yield* itemChanges(state, terrain, trooper, input)),
    ...(yield* cardChanges(state, terrain, trooper, input)),
  ];
}

function* itemChanges(
  state: Campaign,
  terrain: number,
  { commando, items: held }: Trooper,
  input: Correction,
): Rule<Event[]> {
  const items = input.items ?? held;
  const changes = without(held, ...items).map((item): Event => ({
    type: 'ItemLost',
    terrain,
    commando,
    item,
    to: 'discard',
    used: false,
  }));
  let after = state;
  for (const item of without(items, ...held)) {
    const gain: Event = {
      type: 'ItemGained',
      terrain,
      commando,
      item,
      from: yield* sourceOf(after, item, terrain),
      pick: false,
    };
    after = equipmentEvolvers.ItemGained(after, gain);
    changes.push(gain);
  }
  return changes;
}

function* cardChanges(
  state: Campaign,
  terrain: number,
  { commando, cards }: Trooper,
  input: Correction,
): Rule<Event[]> {
  const held = cards.map(({ id }) => id);
  const wanted = [...new Set(input.xpCards ?? held)];
  const changes = without(held, ...wanted).map((card): Event => ({ type: 'XpCardGivenUp', terrain, commando, card }));
  for (const card of without(wanted, ...held)) {
    const params = { card: cardName(yield* knownCard(state, card)) };
    if (commando === 'gander') yield* refuse(violation('vs.gander', say('vs.refusal.gander-xp')));
    if (heldCards(state).includes(card)) yield* refuse(violation('vs.xp.draw', say('vs.refusal.not-in-deck', params)));
    changes.push({ type: 'XpCardGained', terrain, commando, card, pick: false });
  }
  const [current = WHOLE_CAMPAIGN] = terrain ? [terrain] : numbersInPlay(state);
  for (const card of input.faceDownCards ? wanted : []) {
    const faceDown = !!input.faceDownCards?.includes(card);
    const wasFaceDown = cards.some(({ id, usedOn }) => id === card && usedOn !== null);
    if (faceDown !== wasFaceDown) changes.push({ type: 'XpCardTurned', terrain: current, commando, card, faceDown });
  }
  return changes;
}

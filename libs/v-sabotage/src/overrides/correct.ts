import { invalid, refuse, violation, WHOLE_CAMPAIGN, without, type Optional } from '@debrief/game';
import { cardName } from '../box/components';
import type { Campaign, Trooper } from '../campaign/campaign';
import type { Event } from '../campaign/events';
import type { Play, Rule } from '../campaign/play';
import { numbersInPlay, openEntrances, terrainInPlay, type Terrain } from '../campaign/terrains';
import { commandoName, type Commando } from '../commandos/commandos';
import { inTeam, isCritical, isDisguised, ownPointsCount, pointsLeft, trooperOf } from '../commandos/team';
import { spend } from '../equipment/combat';
import { equipmentEvolvers } from '../equipment/events';
import { itemName, type Item } from '../equipment/items';
import { inReserve, sourceOf } from '../equipment/reserve';
import { say } from '../locales/say';
import { leftInPile } from '../reinforcements/reserve';
import { heldCards } from '../xp/decks';
import { knownCard } from '../xp/gain';
import type { Counter } from './events';
import { slipsIn } from './slips';

/** The values as they should be. The two kinds of token are those face down in the enemy reserve. */
export type Correction = Optional<
  Record<Counter, number> & {
    note: string;
    /** The wounds, sighting, alarm or items that it takes back were logged by mistake. */
    slip: boolean;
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
export function* correct({ state }: Play, given: Correction): Rule {
  const input = withConsequences(state, given);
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
    ...(trooper ? yield* sighting(state, terrain.number, trooper, input) : []),
    ...(yield* boardChanges(state, terrain, input)),
    ...(trooper ? yield* sheetChanges(state, span, trooper, input) : []),
  ];
  if (!changes.length) yield* refuse(invalid(say('vs.refusal.no-change')));
  const slips = input.slip ? [...slipsIn(terrain, trooper, input)] : [];
  const takesItems = changes.some((change) => change.type === 'ItemLost' && !change.used);
  if (input.slip && !slips.length && !takesItems) yield* refuse(invalid(say('vs.refusal.no-slip')));
  yield* slips;
  yield* changes;
  for (const number of new Set([terrain.number, ...slips.map((slip) => slip.terrain)])) {
    if (number !== WHOLE_CAMPAIGN) yield { type: 'Overridden', terrain: number, rules: [], note: input.note ?? null };
  }
}

/** Being seen raises the alarm and costs the uniform, unless the correction itself says otherwise. */
function withConsequences(state: Campaign, input: Correction): Correction {
  const revealed = input.visible && trooperOf(state, input.commando ?? null)?.visible === false;
  return revealed ? { ...input, alarm: input.alarm ?? true, uniform: input.uniform ?? false } : input;
}

function* sighting(state: Campaign, terrain: number, trooper: Trooper, input: Correction): Rule<Event[]> {
  if (!input.visible || trooper.visible) return [];
  const { commando } = trooper;
  if (state.live && trooper.terrain !== terrain) {
    yield* refuse(violation('vs.stealth', say('vs.refusal.not-there', { name: commandoName(commando) })));
  }
  return [{ type: 'BecameVisible', terrain, commando, cause: 'other' }];
}

/** Sets those of the counters that differ from their `present` value. */
function* counters(
  terrain: number,
  commando: Commando | null,
  input: Correction,
  present: readonly (readonly [Counter, number | null])[],
): Rule<Event[]> {
  const changes: Event[] = [];
  for (const [counter, value] of present) {
    const count = input[counter];
    if (count == null || count === value) continue;
    const least = counter === 'turn' ? 1 : 0;
    if (!Number.isInteger(count) || count < least) yield* refuse(invalid(say('vs.refusal.not-a-count', { least })));
    changes.push({ type: 'ValueSet', terrain, commando, counter, count });
  }
  return changes;
}

function* boardChanges(state: Campaign, board: Terrain, input: Correction): Rule<Event[]> {
  const { number: terrain, alarm, armedTnt } = board;
  for (const pile of ['danger', 'luck'] as const) {
    const most = state.tokens.unseen[pile] + leftInPile(state, pile);
    if ((input[`${pile}Tokens`] ?? 0) > most) yield* refuse(invalid(say('vs.refusal.too-many-tokens', { pile, most })));
  }
  if ((input.turn ?? input.actionPoints) != null && !state.live)
    yield* refuse(violation('vs.turn', say('vs.refusal.not-live')));
  const spare = inReserve(state, 'tnt') + state.equipment.discard.filter((item) => item === 'tnt').length;
  if (state.components.counts.tnt.source !== 'assumed' && (input.armedTnt ?? 0) > armedTnt + spare) {
    yield* refuse(violation('vs.loot', say('vs.refusal.none-left', { name: itemName('tnt') })));
  }
  const changes = yield* counters(terrain, null, input, [
    ['objectivesDone', board.objectivesDone],
    ['entrances', openEntrances(state, board)],
    ['armedTnt', armedTnt],
    ['turn', state.live?.turn ?? null],
    ['dangerTokens', state.tokens.unseen.danger],
    ['luckTokens', state.tokens.unseen.luck],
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
  const points = (ownPointsCount(state) ? pointsLeft({ ...trooper, wounds }) : 0) + trooper.extra;
  const set = yield* counters(terrain, by.commando, input, [
    ['wounds', trooper.wounds + changes.length],
    ['bonusTokens', trooper.bonus],
    ['actionPoints', points],
  ]);
  changes.push(...set);
  if (input.visible === false && trooper.visible) changes.push({ type: 'BecameStealthy', ...by });
  if (input.uniform === false && trooper.uniform) changes.push({ type: 'UniformLost', ...by });

  // A uniform that is worn is a token like any other, and must come from somewhere.
  const dresses = input.uniform && !isDisguised(trooper);
  const items = input.items ?? trooper.items;
  changes.push(...(yield* itemChanges(state, terrain, trooper, dresses ? [...items, 'uniform'] : items, input)));
  if (dresses) changes.push(spend(terrain, by.commando, 'uniform'), { type: 'UniformPutOn', ...by });
  return [...changes, ...(yield* cardChanges(state, terrain, trooper, input))];
}

function* itemChanges(
  state: Campaign,
  terrain: number,
  { commando, items: held }: Trooper,
  items: readonly Item[],
  { slip }: Correction,
): Rule<Event[]> {
  const changes = without(held, ...items).map((item): Event => ({
    type: 'ItemLost',
    terrain,
    commando,
    item,
    to: slip ? 'reserve' : 'discard',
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
    if (!state.setUp.modes.includes('xp')) yield* refuse(violation('vs.modes', say('vs.refusal.no-xp-mode')));
    if (commando === 'gander') yield* refuse(violation('vs.gander', say('vs.refusal.gander-xp')));
    if (heldCards(state).includes(card)) yield* refuse(violation('vs.xp.draw', say('vs.refusal.not-in-deck', params)));
    changes.push({ type: 'XpCardGained', terrain, commando, card, pick: false });
  }
  const [current = WHOLE_CAMPAIGN] = terrain ? [terrain] : numbersInPlay(state);
  for (const card of input.faceDownCards ? wanted : []) {
    const faceDown = !!input.faceDownCards?.includes(card);
    const wasFaceDown = cards.some(({ id, usedOn }) => id === card && usedOn !== null);
    const sheet = yield* knownCard(state, card);
    const guessed = sheet.loneWolf && sheet.source === 'assumed';
    if (faceDown && !wasFaceDown && sheet.colour === 'blue' && !guessed) {
      yield* refuse(violation('vs.xp.play', say('vs.refusal.stays-face-up', { card: cardName(sheet) })));
    }
    if (faceDown !== wasFaceDown) changes.push({ type: 'XpCardTurned', terrain: current, commando, card, faceDown });
  }
  return changes;
}

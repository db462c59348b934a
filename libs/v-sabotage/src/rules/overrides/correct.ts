import { invalid, refuse, violation, WHOLE_CAMPAIGN, without, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName, type Commando } from '../../model/commandos';
import type { Counter, Event } from '../../model/events';
import { itemName, type Item } from '../../model/items';
import type { Campaign, Figure, Terrain } from '../../model/state';
import { cardName } from '../../model/xp-cards';
import { leftInPile } from '../../state/enemy-reserve';
import { inReserve } from '../../state/equipment';
import { equipmentEvolvers } from '../../state/evolve-equipment';
import { actionPointsOf, figureOf, isCritical, isDisguised } from '../../state/figures';
import { currentTurn } from '../../state/recording';
import { numbersInPlay, openEntrances } from '../../state/terrains';
import { heldCards } from '../../state/xp-decks';
import { itemUsedUp } from '../equipment/combat';
import { requireItemSource } from '../equipment/reserve';
import { requireInTeam, requireTerrainInPlay } from '../requirements';
import type { Play, Rule } from '../rule';
import { requireXpCard } from '../xp/gain';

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

const figureFields = [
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
  const figure = input.commando ? yield* requireInTeam(state, input.commando) : null;
  if (!figure && figureFields.some((field) => input[field] != null))
    yield* refuse(invalid(say('vs.refusal.which-commando')));
  const ofTerrain = [input.alarm, input.entrances, input.objectivesDone, input.armedTnt].some((value) => value != null);
  const terrain = yield* requireTerrainInPlay(
    state,
    input.terrain ?? figure?.terrain ?? (ofTerrain ? null : numbersInPlay(state)[0]),
  );
  // What is put right before a terrain's first action was carried in, and counts for no challenge there.
  const span = state.live
    ? (figure?.terrain ?? WHOLE_CAMPAIGN)
    : terrain.log === 'none'
      ? WHOLE_CAMPAIGN
      : terrain.number;

  const changes = [
    ...(figure ? yield* sightingChanges(state, terrain.number, figure, input) : []),
    ...(yield* terrainChanges(state, terrain, input)),
    ...(figure ? yield* figureChanges(state, span, figure, input) : []),
  ];
  if (!changes.length) yield* refuse(invalid(say('vs.refusal.no-change')));
  const slips = input.slip ? [...struckSlips(terrain, figure, input)] : [];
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
  const revealed = input.visible && figureOf(state, input.commando ?? null)?.visible === false;
  return revealed ? { ...input, alarm: input.alarm ?? true, uniform: input.uniform ?? false } : input;
}

function* sightingChanges(state: Campaign, terrain: number, figure: Figure, input: Correction): Rule<Event[]> {
  if (!input.visible || figure.visible) return [];
  const { commando } = figure;
  if (state.live && figure.terrain !== terrain) {
    yield* refuse(violation('vs.stealth', say('vs.refusal.not-there', { name: commandoName(commando) })));
  }
  return [{ type: 'BecameVisible', terrain, commando, cause: 'other' }];
}

/** Sets those of the counters that differ from their `present` value. */
function* counterChanges(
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

function* terrainChanges(state: Campaign, board: Terrain, input: Correction): Rule<Event[]> {
  const { number: terrain, alarm, armedTnt } = board;
  for (const pile of ['danger', 'luck'] as const) {
    const most = state.tokens.unseen[pile] + leftInPile(state, pile);
    if ((input[`${pile}Tokens`] ?? 0) > most) yield* refuse(invalid(say('vs.refusal.too-many-tokens', { pile, most })));
  }
  const turn = currentTurn(state);
  if ((input.turn != null && turn === null) || (input.actionPoints != null && !state.live))
    yield* refuse(violation('vs.turn', say('vs.refusal.not-live')));
  const spare = inReserve(state, 'tnt') + state.equipment.discard.filter((item) => item === 'tnt').length;
  if (state.components.counts.tnt.source !== 'assumed' && (input.armedTnt ?? 0) > armedTnt + spare) {
    yield* refuse(violation('vs.loot', say('vs.refusal.none-left', { name: itemName('tnt') })));
  }
  const changes = yield* counterChanges(terrain, null, input, [
    ['objectivesDone', board.objectivesDone],
    ['entrances', openEntrances(state, board)],
    ['armedTnt', armedTnt],
    ['turn', turn],
    ['dangerTokens', state.tokens.unseen.danger],
    ['luckTokens', state.tokens.unseen.luck],
  ]);
  if (input.alarm === !alarm)
    changes.push({ type: alarm ? 'AlarmTurnedOff' : 'AlarmRaised', terrain, cause: 'override' });
  return changes;
}

export function* figureChanges(state: Campaign, terrain: number, figure: Figure, input: Correction): Rule<Event[]> {
  const by = { terrain, commando: figure.commando };
  const most = state.components.counts['critical-wounds'].value;
  const wounds = input.wounds ?? figure.wounds;
  if (wounds > Math.max(most, figure.wounds))
    yield* refuse(violation('vs.wounds', say('vs.refusal.too-many-wounds', { most })));

  const changes: Event[] = [];
  for (let count = figure.wounds + 1; count <= wounds; count++) {
    changes.push({ type: 'Wounded', ...by, critical: isCritical(state, { ...figure, wounds: count }) });
  }
  const set = yield* counterChanges(terrain, by.commando, input, [
    ['wounds', figure.wounds + changes.length],
    ['bonusTokens', figure.bonus],
    ['actionPoints', actionPointsOf(state, { ...figure, wounds })],
  ]);
  changes.push(...set);
  if (input.visible === false && figure.visible) changes.push({ type: 'BecameStealthy', ...by });
  if (input.uniform === false && figure.uniform) changes.push({ type: 'UniformLost', ...by });

  // A uniform that is worn is a token like any other, and must come from somewhere.
  const dresses = input.uniform && !isDisguised(figure);
  const items = input.items ?? figure.items;
  changes.push(...(yield* itemChanges(state, terrain, figure, dresses ? [...items, 'uniform'] : items, input)));
  if (dresses) changes.push(itemUsedUp(terrain, by.commando, 'uniform'), { type: 'UniformPutOn', ...by });
  return [...changes, ...(yield* cardChanges(state, terrain, figure, input))];
}

function* itemChanges(
  state: Campaign,
  terrain: number,
  { commando, items: held }: Figure,
  items: readonly Item[],
  { slip }: Correction,
): Rule<Event[]> {
  const to = slip ? 'reserve' : 'discard';
  const changes = without(held, ...items).map((item): Event => ({
    type: 'ItemLost',
    terrain,
    commando,
    item,
    to,
    used: false,
  }));
  let after = state;
  for (const item of without(items, ...held)) {
    const from = yield* requireItemSource(after, item, terrain);
    const gain: Event = { type: 'ItemGained', terrain, commando, item, from, pick: false };
    after = equipmentEvolvers.ItemGained(after, gain);
    changes.push(gain);
  }
  return changes;
}

function* cardChanges(state: Campaign, terrain: number, { commando, cards }: Figure, input: Correction): Rule<Event[]> {
  const held = cards.map(({ id }) => id);
  const wanted = [...new Set(input.xpCards ?? held)];
  const changes = without(held, ...wanted).map((card): Event => ({ type: 'XpCardGivenUp', terrain, commando, card }));
  for (const card of without(wanted, ...held)) {
    const params = { card: cardName(yield* requireXpCard(state, card)) };
    if (!state.setUp.modes.includes('xp')) yield* refuse(violation('vs.modes', say('vs.refusal.no-xp-mode')));
    if (commando === 'gander') yield* refuse(violation('vs.gander', say('vs.refusal.gander-xp')));
    if (heldCards(state).includes(card)) yield* refuse(violation('vs.xp.draw', say('vs.refusal.not-in-deck', params)));
    changes.push({ type: 'XpCardGained', terrain, commando, card, pick: false });
  }
  const [current = WHOLE_CAMPAIGN] = terrain ? [terrain] : numbersInPlay(state);
  for (const card of input.faceDownCards ? wanted : []) {
    const faceDown = !!input.faceDownCards?.includes(card);
    const wasFaceDown = cards.some(({ id, usedOn }) => id === card && usedOn !== null);
    const known = yield* requireXpCard(state, card);
    const guessed = known.loneWolf && known.source === 'assumed';
    if (faceDown && !wasFaceDown && known.colour === 'blue' && !guessed) {
      yield* refuse(violation('vs.xp.play', say('vs.refusal.stays-face-up', { card: cardName(known) })));
    }
    if (faceDown !== wasFaceDown) changes.push({ type: 'XpCardTurned', terrain: current, commando, card, faceDown });
  }
  return changes;
}

/** Strikes the latest wounds, sighting and alarm that a correction takes back, each on the terrain that logged it. */
function* struckSlips(terrain: Terrain, figure: Figure | null, input: Correction): Generator<Event<'SlipStruck'>> {
  const struck = { type: 'SlipStruck', terrain: terrain.number } as const;
  if (figure) {
    const { commando, wounds, woundsLogged, visible, lastSighting } = figure;
    const fewer = Math.max(0, wounds - (input.wounds ?? wounds));
    for (const logged of woundsLogged.toReversed().slice(0, fewer))
      yield { ...struck, ...logged, commando, slip: 'wound' };
    if (visible && input.visible === false && lastSighting) {
      const slip = lastSighting.cause === 'dog' && commando !== 'gander' ? 'dog' : 'sighting';
      yield { ...struck, terrain: lastSighting.terrain, commando, slip };
    }
  }
  if (terrain.alarm && input.alarm === false) yield { ...struck, commando: null, slip: 'alarm' };
}

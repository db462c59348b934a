import { isOneOf, objection, refuse, violation, WHOLE_CAMPAIGN, type Optional } from '@debrief/game';
import { BINOME, cardName, kitOf, type CardSheet } from '../box/components';
import type { Campaign, Trooper } from '../campaign/campaign';
import type { Play, Rule } from '../campaign/play';
import { stillPlaying } from '../campaign/terrains';
import { commandoName } from '../commandos/commandos';
import { itemName, tokenItems, type Item } from '../equipment/items';
import { sourceOf } from '../equipment/reserve';
import { say } from '../locales/say';
import { addTokens } from '../reinforcements/reserve';
import type { SetUp } from '../set-up/set-up';
import { heldCards } from '../xp/decks';
import { cardLimit, isFull, knownCard } from '../xp/gain';
import { allowanceOf, needsBinome } from './allowance';

/** `replace` is a piece of starting equipment that goes back in exchange. */
export interface PickEquipment extends Optional<{ replace: Item }> {
  readonly item: Item;
}

export function wolfOf({ setUp, team }: Campaign): Trooper | undefined {
  return setUp.modes.includes('lone-wolf') ? team.find(({ commando }) => commando !== 'gander') : undefined;
}

/** vs.wolf.allowance. vs.wolf.binome: it takes one of the picks, and is granted even with none. */
export function* outfitWolf({ state }: Play): Rule {
  const wolf = wolfOf(state);
  if (!wolf) return;
  const { luckTokens, xpCards, equipment } = allowanceOf(state.setUp);
  yield* addTokens(state, 'luck', luckTokens);
  yield { type: 'WolfPicksGranted', cards: xpCards, equipment };
  yield* grantBinome(state, wolf);
}

/** The box has corrected the headcount or named the terrains. Ruling: picks already made are kept. */
export function* refitWolf({ state }: Play, before: SetUp): Rule {
  const wolf = wolfOf(state);
  if (!wolf) return;
  const [had, has] = [allowanceOf(before), allowanceOf(state.setUp)];
  const luck = has.luckTokens - had.luckTokens;
  if (luck > 0) yield* addTokens(state, 'luck', luck);
  if (luck < 0) {
    const count = Math.max(0, state.tokens.unseen.luck + luck);
    yield { type: 'ValueSet', terrain: WHOLE_CAMPAIGN, commando: null, counter: 'luckTokens', count };
  }
  if (had !== has) {
    const cards = Math.max(0, has.xpCards - wolf.cards.length);
    yield {
      type: 'WolfPicksGranted',
      cards,
      equipment: Math.max(0, state.picks.equipment + has.equipment - had.equipment),
    };
  }
  if (!needsBinome(before) && !isFull(state, wolf)) yield* grantBinome(state, wolf);
}

function* grantBinome(state: Campaign, { commando }: Trooper): Rule {
  if (!needsBinome(state.setUp) || !wolfCards(state).some(({ id }) => id === BINOME)) return;
  yield { type: 'XpCardGained', terrain: WHOLE_CAMPAIGN, commando, card: BINOME, pick: true };
}

export function wolfCards(state: Campaign): CardSheet[] {
  const out = [...heldCards(state), ...state.xp.aside];
  return state.components.xpCards.filter(({ id, loneWolf }) => loneWolf && !out.includes(id));
}

function* picking(state: Campaign, what: keyof Campaign['picks']): Rule<Trooper> {
  yield* stillPlaying(state);
  const wolf = wolfOf(state) ?? (yield* refuse(violation('vs.wolf.allowance', say('vs.refusal.not-wolf'))));
  if (!state.picks[what]) yield objection('vs.wolf.allowance', say('vs.refusal.no-pick-left'));
  return wolf;
}

export function* pickWolfCard({ state }: Play, id: string): Rule {
  const wolf = yield* picking(state, 'cards');
  const card = yield* knownCard(state, id);
  if (!wolfCards(state).includes(card)) {
    yield* refuse(violation('vs.wolf.allowance', say('vs.refusal.not-a-wolf-card', { card: cardName(card) })));
  }
  if (isFull(state, wolf)) {
    yield objection(
      'vs.xp.limit',
      say('vs.refusal.full', { name: commandoName(wolf.commando), limit: cardLimit(state) }),
    );
  }
  yield { type: 'XpCardGained', terrain: WHOLE_CAMPAIGN, commando: wolf.commando, card: id, pick: true };
}

/** vs.wolf.equipment */
export function* pickWolfEquipment({ state }: Play, { item, replace }: PickEquipment): Rule {
  const { commando, items, terrain: where } = yield* picking(state, 'equipment');
  if (item === 'mg42' || item === 'stg44' || !isOneOf(tokenItems, item)) {
    yield objection('vs.wolf.equipment', say('vs.refusal.not-a-wolf-item', { item: itemName(item) }));
  }
  if (replace && !(items.includes(replace) && kitOf(state.components, commando).value.includes(replace))) {
    yield* refuse(violation('vs.wolf.equipment', say('vs.refusal.not-in-kit', { item: itemName(replace) })));
  }
  const terrain = where ?? WHOLE_CAMPAIGN;
  const from = yield* sourceOf(state, item, WHOLE_CAMPAIGN);
  yield { type: 'ItemGained', terrain, commando, item, from, pick: true };
  if (replace) yield { type: 'ItemLost', terrain, commando, item: replace, to: 'reserve', used: false };
}

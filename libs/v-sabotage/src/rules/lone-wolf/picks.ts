import { isOneOf, objection, refuse, violation, WHOLE_CAMPAIGN, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName } from '../../model/commandos';
import { kitOf } from '../../model/components';
import { itemName, tokenItems, type Item } from '../../model/items';
import type { SetUp } from '../../model/set-up';
import type { Campaign, Figure } from '../../model/state';
import { BINOME, cardName, type BoxXpCard } from '../../model/xp-cards';
import { heldCards } from '../../state/xp-decks';
import { requireItemSource } from '../equipment/reserve';
import { addTokens } from '../reinforcements/step';
import { requirePlaying } from '../requirements';
import type { Play, Rule } from '../rule';
import { cardLimit, isAtCardLimit, requireXpCard } from '../xp/gain';
import { allowanceOf, needsBinome } from './allowance';

/** `replace` is a piece of starting equipment that goes back in exchange. */
export interface PickEquipment extends Optional<{ replace: Item }> {
  readonly item: Item;
}

export function wolfOf({ setUp, team }: Campaign): Figure | undefined {
  return setUp.modes.includes('lone-wolf') ? team.find(({ commando }) => commando !== 'gander') : undefined;
}

/** vs.wolf.allowance. vs.wolf.binome: it takes one of the picks, and is granted even with none. */
export function* grantAllowance({ state }: Play): Rule {
  const wolf = wolfOf(state);
  if (!wolf) return;
  const { luckTokens, xpCards, equipment } = allowanceOf(state.setUp);
  yield* addTokens(state, 'luck', luckTokens);
  yield { type: 'WolfPicksGranted', cards: xpCards, equipment };
  yield* grantBinome(state, wolf);
}

/** The box has corrected the headcount or named the terrains. Ruling: picks already made are kept. */
export function* correctAllowance({ state }: Play, before: SetUp): Rule {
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
  if (!needsBinome(before) && !isAtCardLimit(state, wolf)) yield* grantBinome(state, wolf);
}

function* grantBinome(state: Campaign, { commando }: Figure): Rule {
  if (!needsBinome(state.setUp) || !wolfCards(state).some(({ id }) => id === BINOME)) return;
  yield { type: 'XpCardGained', terrain: WHOLE_CAMPAIGN, commando, card: BINOME, pick: true };
}

export function wolfCards(state: Campaign): BoxXpCard[] {
  const out = [...heldCards(state), ...state.xp.aside];
  return state.components.xpCards.filter(({ id, loneWolf }) => loneWolf && !out.includes(id));
}

function* requirePick(state: Campaign, what: keyof Campaign['picks']): Rule<Figure> {
  yield* requirePlaying(state);
  const wolf = wolfOf(state) ?? (yield* refuse(violation('vs.wolf.allowance', say('vs.refusal.not-wolf'))));
  if (!state.picks[what]) yield objection('vs.wolf.allowance', say('vs.refusal.no-pick-left'));
  return wolf;
}

export function* pickWolfCard({ state }: Play, id: string): Rule {
  const wolf = yield* requirePick(state, 'cards');
  const card = yield* requireXpCard(state, id);
  if (!wolfCards(state).includes(card)) {
    yield* refuse(violation('vs.wolf.allowance', say('vs.refusal.not-a-wolf-card', { card: cardName(card) })));
  }
  if (isAtCardLimit(state, wolf)) {
    yield objection(
      'vs.xp.limit',
      say('vs.refusal.full', { name: commandoName(wolf.commando), limit: cardLimit(state) }),
    );
  }
  yield { type: 'XpCardGained', terrain: WHOLE_CAMPAIGN, commando: wolf.commando, card: id, pick: true };
}

/** vs.wolf.equipment */
export function* pickWolfEquipment({ state }: Play, { item, replace }: PickEquipment): Rule {
  const { commando, items, terrain: where } = yield* requirePick(state, 'equipment');
  if (item === 'mg42' || item === 'stg44' || !isOneOf(tokenItems, item)) {
    yield objection('vs.wolf.equipment', say('vs.refusal.not-a-wolf-item', { item: itemName(item) }));
  }
  if (replace && !(items.includes(replace) && kitOf(state.components, commando).value.includes(replace))) {
    yield* refuse(violation('vs.wolf.equipment', say('vs.refusal.not-in-kit', { item: itemName(replace) })));
  }
  const terrain = where ?? WHOLE_CAMPAIGN;
  const from = yield* requireItemSource(state, item, WHOLE_CAMPAIGN);
  yield { type: 'ItemGained', terrain, commando, item, from, pick: true };
  if (replace) yield { type: 'ItemLost', terrain, commando, item: replace, to: 'reserve', used: false };
}

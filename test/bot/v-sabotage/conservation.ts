import { eventDeck } from '../../../libs/v-sabotage/src/state/draws';
import { tokenItems } from '../../../libs/v-sabotage/src/model/items';
import { inReserve, isInPlay } from '../../../libs/v-sabotage/src/state/equipment';
import { wolfCards } from '../../../libs/v-sabotage/src/rules/lone-wolf/picks';
import { revealedTokens } from '../../../libs/v-sabotage/src/state/enemy-reserve';
import { effectTokens, pileOf } from '../../../libs/v-sabotage/src/model/tokens';
import { deckOf } from '../../../libs/v-sabotage/src/state/xp-decks';

const count = (list, wanted) => list.filter((each) => each === wanted).length;

/** Says which piece is missing, doubled or over its limit; undefined when all is well. `added` is counted from events. */
export function misplaced(state, added) {
  return misplacedCard(state) ?? misplacedToken(state, added) ?? misplacedEquipment(state) ?? impossibleSheet(state);
}

function misplacedCard(state) {
  const places = [
    ...['yellow', 'blue'].flatMap((colour) => Object.values(deckOf(state, colour)).flat()),
    ...state.team.flatMap(({ cards }) => cards.map(({ id }) => id)),
    ...state.tasks.flatMap(({ drawn }) => drawn ?? []),
    ...wolfCards(state).map(({ id }) => id),
    ...state.xp.aside,
  ];
  const all = [...state.components.xpCards, ...state.medalCards.flatMap(({ cards }) => cards)].map(({ id }) => id);
  if (places.length !== all.length || new Set(places).size !== all.length) return `XP cards: ${places}`;
  const events = [...state.eventDiscard].map(({ pack, number }) => pack + number);
  if (new Set(events).size !== events.length) return 'an event card was drawn twice';
  const whole = eventDeck({ ...state, eventDiscard: [] }).length;
  return eventDeck(state).length + events.length === whole ? undefined : 'event cards are missing';
}

function misplacedToken(state, added) {
  const { counts } = state.components;
  const seen = revealedTokens(state);
  for (const [pile, size] of [
    ['danger', 21],
    ['luck', 12],
  ]) {
    const inGame = state.tokens.unseen[pile] + seen.filter((token) => pileOf(token) === pile).length;
    if (state.tokens.unseen[pile] < 0 || inGame !== added[pile] || inGame > size)
      return `${pile} tokens: ${inGame} of ${added[pile]}`;
  }
  const known = (id) => counts[id].source === 'entered' || state.digital.includes('enemy-reserve');
  const placed = state.terrains.flatMap(({ enemies }) => enemies);
  const out = (id) => (id === 'blank' ? state.tokens.blanksDrawn : count([...seen, ...placed], id));
  const excess = [...effectTokens, 'regular', 'elite', 'blank'].find((id) => known(id) && out(id) > counts[id].value);
  return excess && `too many ${excess} tokens`;
}

function misplacedEquipment(state) {
  const { counts } = state.components;
  const { discard, fleeTokens } = state.equipment;
  const out = [
    ...discard,
    ...state.team.flatMap(({ items, uniform }) => (uniform ? [...items, 'uniform'] : items)),
    ...state.terrains.flatMap(({ loose, armedTnt }) => [...loose, ...Array(armedTnt).fill('tnt')]),
  ];
  const total = (id) => count(out, id) + inReserve(state, id);
  if (fleeTokens > 4 || total('flee') !== fleeTokens) return 'Flee tokens';
  if (total('spotted') + fleeTokens !== counts.spotted.value) return 'Spotted tokens';
  // Players may find more of a kind than was assumed.
  const wrong = (id) =>
    counts[id].source === 'entered' ? total(id) !== counts[id].value : total(id) < counts[id].value;
  const item = tokenItems.find((id) => isInPlay(state, id) && wrong(id));
  return item && `${total(item)} of ${item}`;
}

function impossibleSheet({ team, setUp }) {
  const limit = setUp.modes.includes('lone-wolf') ? 6 : 3;
  const wrong = team.find(
    ({ commando, cards, wounds, bonus, extra, spent }) =>
      cards.length > (commando === 'gander' ? 0 : limit) ||
      wounds > 3 ||
      spent > 3 ||
      Math.min(wounds, bonus, extra, spent) < 0,
  );
  return wrong && JSON.stringify(wrong);
}

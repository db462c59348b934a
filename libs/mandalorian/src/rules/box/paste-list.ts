import {
  cellsAroundNumber,
  copies as copiesOf,
  copiesIn,
  findTerm,
  invalid,
  isOneOf,
  linesOf,
  numberIn,
  refuse,
  refuseAt,
  findOrAddOwn,
  requireShape,
  shape,
  termsIn,
  type BoxDraft,
  type ListLine,
  type Steps,
  type Term,
} from '@debrief/game';
import { say } from '../../locales/say';
import {
  abilities,
  actionSlots,
  classes,
  MOST_SKILL_CARDS,
  roles,
  tiers,
  type Box,
  type PlanningCard,
} from '../../model/box';
import type { BoxEntries, BoxEvent, CardEntry, PastedList } from '../../model/box-entries';
import { characterName } from '../../model/characters';
import { ownsClanOfTwo, planningCardsIn } from '../../model/contents';
import { className, roleName, slotName, tierName } from '../../model/names';
import type { Mandalorian } from '../game-types';
import { copies, strength, threatHealth } from './file-shape';
import { abilityTerms, planningTerms, termsOf } from './terms';
import { threatEnterer } from './threats';

type Draft = BoxDraft<Mandalorian>;

const roleTerms = termsOf(roles, roleName);
const tactical = termsOf(['tactical'], () => say('ma.word.tactical'));
const cardTerms = [...tactical, ...termsOf(actionSlots, slotName)];

export function* pasteList(draft: Draft, { of, character, text }: PastedList): Steps<BoxEvent> {
  const lines = yield* linesOf(text);
  if (of === 'planning-cards') return yield* pastePlanningCards(draft, lines);
  if (of === 'threats') {
    const [enter, traits] = [threatEnterer(draft), traitsOf(draft.state)];
    for (const line of lines) yield* enter(line.place, yield* threatOn(line, traits));
    return;
  }
  const cards: CardEntry[] = [];
  for (const line of lines) cards.push(...(yield* cardsOn(line)));
  if (cards.length > MOST_SKILL_CARDS)
    yield* refuse(invalid(say('ma.list.too-many', { count: cards.length, most: MOST_SKILL_CARDS })));
  if (of === 'child-cards') return yield* draft.enter(say('ma.name.child'), { childCards: cards });
  if (!character) return yield* refuse(invalid(say('ma.refusal.which-character')));
  yield* draft.enter(characterName(character), { character: { id: character, cards } });
}

function traitsOf(box: Box): Term[] {
  return [...termsOf(classes, className), ...abilityTerms(box), ...termsOf(tiers, tierName), ...roleTerms];
}

/** `Raider, 3, Melee, Grapple`. The name comes first, and the rest in any order. */
function* threatOn({ text, place }: ListLine, terms: readonly Term[]): Steps<never, BoxEntries['threat']> {
  const [name = '', ...cells] = cellsAroundNumber(copiesIn(text).rest);
  const [health, another] = cells.flatMap((cell) => numberIn(cell) ?? []);
  if (health === undefined || another !== undefined) return yield* refuseAt(place, say('ma.list.health'));
  const traits: string[] = [];
  for (const cell of cells.filter((each) => numberIn(each) === undefined))
    traits.push(...(termsIn(terms, cell) ?? (yield* refuseAt(place, say('ma.list.trait', { word: cell })))));
  const among = <Id extends string>(ids: readonly Id[]): Id[] => ids.filter((id) => traits.includes(id));
  if (among(tiers).length > 1 || among(roles).length > 1) yield* refuseAt(place, say('ma.list.two-marks'));
  yield* requireShape(place, say('ma.value.name'), shape.name, name);
  yield* requireShape(place, say('ma.value.health'), threatHealth, health);
  const role = among(roles)[0] ?? findTerm(roleTerms, name);
  return { name, health, classes: among(classes), abilities: among(abilities), tier: among(tiers)[0], role };
}

/** `2x Flamethrower, 3, Attack`, or several cards by their strength alone: `1 1 2 tactical`. */
function* cardsOn(line: ListLine): Steps<never, CardEntry[]> {
  const words = line.text.split(/[\s,;]+/).filter(Boolean);
  const isRow = words.length > 2 && words.every((word) => numberIn(word) !== undefined || findTerm(tactical, word));
  const { copies: count = 1, rest } = copiesIn(line.text);
  const cards: CardEntry[] = [];
  for (const cells of isRow ? words.map((word) => [word]) : copiesOf(cellsAroundNumber(rest), count))
    cards.push(yield* cardOf(line, cells));
  return cards;
}

function* cardOf({ place }: ListLine, cells: readonly string[]): Steps<never, CardEntry> {
  const numbers = cells.flatMap((cell) => numberIn(cell) ?? []);
  const marks = cells.flatMap((cell) => termsIn(cardTerms, cell) ?? []);
  const names = cells.filter((cell) => numberIn(cell) === undefined && !termsIn(cardTerms, cell));
  const slots = marks.filter((mark) => isOneOf(actionSlots, mark));
  const isTactical = marks.includes('tactical');
  if (numbers.length !== Number(!isTactical) || names.length > 1 || slots.length > 1)
    yield* refuseAt(place, say('ma.list.card'));
  for (const number of numbers) yield* requireShape(place, say('ma.value.strength'), strength, number);
  for (const name of names) yield* requireShape(place, say('ma.value.name'), shape.name, name);
  return { strength: numbers[0], tactical: isTactical, slot: slots[0], name: names[0] };
}

/** `Defend x6`. The list is the whole deck: a kind that it leaves out has no copy, and a new name is a card of the squad's own. */
function* pastePlanningCards(draft: Draft, lines: readonly ListLine[]): Steps<BoxEvent> {
  const deck = new Map<PlanningCard, number>(planningCardsIn(draft.state).map((card) => [card, 0]));
  for (const { text, place } of lines) {
    const { copies: marked, rest } = copiesIn(text);
    const cells = cellsAroundNumber(rest);
    const [count = 1, another] = [marked ?? [], cells.flatMap((cell) => numberIn(cell) ?? [])].flat();
    const [name, ...more] = cells.filter((cell) => numberIn(cell) === undefined);
    if (!name || more.length || another !== undefined) return yield* refuseAt(place, say('ma.list.planning'));
    yield* requireShape(place, say('ma.value.name'), shape.name, name);
    const card =
      findTerm(planningTerms(draft.state), name) ??
      (yield* findOrAddOwn(draft, draft.state.own, { kind: 'planning' as const, name }, place));
    if (card === 'mobilize' && !ownsClanOfTwo(draft.state))
      yield* refuseAt(place, say('ma.refusal.not-owned', { name }));
    const total = (deck.get(card) ?? 0) + count;
    yield* requireShape(place, say('ma.value.copies'), copies, total);
    deck.set(card, total);
  }
  yield* draft.enter(say('ma.source.planning'), { counts: [...deck].map(([id, value]) => ({ id, value })) });
}

import type { Message, Sourced } from '@debrief/game';
import { say } from '../../locales/say';
import { characterSheet, planningCards, type Box, type CountId, type SkillCard } from '../../model/box';
import { characterName } from '../../model/characters';
import { countOf } from '../../model/contents';
import type { Campaign } from '../../model/state';
import { figureOf } from '../../state/figures';
import { currentMission, isDigital } from '../../state/mission';

interface AdoptableBox {
  readonly box: Box;
  /** The decks whose make-up the mission cannot take. */
  readonly held: readonly Message[];
}

type Deck = Sourced<readonly SkillCard[]>;

/** The latest box, except that a deck which has been dealt from or laid out gains and loses no card until the mission is over. */
export function adoptableBox(state: Campaign, latest: Box): AdoptableBox {
  const held: Message[] = [];
  const dealsSkills = !!state.turn && isDigital(state, 'skills');
  const deck = (name: Message, inUse: boolean, before: Deck, after: Deck): Deck => {
    if (!dealsSkills || !inUse || before.value.length === after.value.length) return after;
    held.push(say('ma.part.cards', { name }));
    return before;
  };
  const characters = latest.characters.map((sheet) => {
    const { cards } = characterSheet(state.box, sheet.id);
    return { ...sheet, cards: deck(characterName(sheet.id), !!figureOf(state, sheet.id), cards, sheet.cards) };
  });
  const childCards = deck(say('ma.name.child'), state.child.at !== 'absent', state.box.childCards, latest.childCards);

  let { counts, expansions } = latest;
  for (const [name, ids] of countsInPlay(state)) {
    if (ids.every((id) => countOf(latest, id).value === countOf(state.box, id).value)) continue;
    held.push(name);
    for (const id of ids) counts = { ...counts, [id]: state.box.counts[id] };
    // The expansion brings a planning card.
    if (ids.includes('mobilize')) ({ expansions } = state.box);
  }
  return { box: held.length ? { ...latest, characters, childCards, counts, expansions } : latest, held };
}

function* countsInPlay(state: Campaign): Generator<[Message, readonly CountId[]]> {
  const { mission, bis } = currentMission(state)?.choices ?? {};
  if (state.turn && (isDigital(state, 'planning') || (bis && mission === 'story-2')))
    yield [say('ma.source.planning'), planningCards];
  if (state.turn && isDigital(state, 'events') && bis && mission === 'story-4')
    yield [say('ma.source.events'), ['mystery-events']];
  if (mission && isDigital(state, 'motivations') && state.seats.some(({ motivation }) => motivation))
    yield [say('ma.source.motivations'), ['traitors', 'spare-motivations']];
}

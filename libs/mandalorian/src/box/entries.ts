import {
  accept,
  entered,
  enteredCounts,
  invalid,
  notFound,
  limitExceeded,
  violation,
  matchOneOf,
  type OneOfCases,
  type Decision,
  type Optional,
  type Refused,
} from '@debrief/game';
import type { Character } from '../characters/characters';
import { say } from '../locales/say';
import type { MissionId } from '../set-up/missions';
import {
  abilities,
  classes,
  EVENT_CARDS,
  missionOf,
  planningCards,
  PLANNING_CARDS,
  SKILL_CARDS,
  STRONGEST,
  type Box,
  type CountId,
  type SkillCard,
  type Threat,
} from './box';

type CardEntry = Optional<SkillCard>;

/** A value left out stays as it is. */
interface BoxEntries {
  character: { id: Character } & Optional<{
    health: number;
    noviceHealth: number;
    cards: readonly CardEntry[];
    ability: string;
  }>;
  childCards: readonly CardEntry[];
  mission: { id: MissionId } & Optional<{
    cast: readonly Character[];
    required: Character;
    extraSlots: number;
    child: boolean;
  }>;
  /** With an id it replaces that token. */
  threat: Pick<Threat, 'name' | 'classes' | 'health'> & Optional<Pick<Threat, 'id' | 'abilities' | 'tier' | 'role'>>;
  counts: readonly { readonly id: CountId; readonly value: number }[];
}

export type BoxEntry = Partial<BoxEntries>;

export type BoxEvent = Readonly<
  | ({ type: 'CharacterEntered' } & BoxEntries['character'])
  | { type: 'ChildCardsEntered'; cards: BoxEntries['childCards'] }
  | ({ type: 'MissionEntered' } & BoxEntries['mission'])
  | { type: 'ThreatEntered'; threat: Threat }
  | { type: 'CountsEntered'; counts: BoxEntries['counts'] }
>;

const MOST_THREATS = 200;

const entryRules: OneOfCases<BoxEntries, Box, Decision<BoxEvent>> = {
  character(_, { cards, ...entry }) {
    if (!cards) return accept({ type: 'CharacterEntered', ...entry });
    if (cards.length < SKILL_CARDS) return invalid(say('ma.box.skill-cards', { count: SKILL_CARDS }));
    return missingStrength(cards) ?? accept({ type: 'CharacterEntered', ...entry, cards: cards.map(asPrinted) });
  },
  childCards: (_, cards) =>
    missingStrength(cards) ?? accept({ type: 'ChildCardsEntered', cards: cards.map(asPrinted) }),
  mission(box, entry) {
    if (entry.required && !missionOf(box, entry.id).required)
      return violation('ma.advanced.required', say('ma.box.not-advanced'));
    return entry.cast?.length === 0 ? invalid(say('ma.box.empty-cast')) : accept({ type: 'MissionEntered', ...entry });
  },
  threat: enterThreat,
  counts: enterCounts,
};

export function decideEntry(box: Box, entry: BoxEntry): Decision<BoxEvent> {
  return matchOneOf(entry, entryRules, box) ?? invalid(say('ma.refusal.nothing-asked'));
}

function missingStrength(cards: readonly CardEntry[]): Refused | undefined {
  const number = cards.findIndex(({ strength, tactical }) => !strength && !tactical) + 1;
  return number ? invalid(say('ma.box.strength', { number, most: STRONGEST })) : undefined;
}

/** ma.tactical: it has no strength. */
function asPrinted(card: CardEntry): CardEntry {
  return card.tactical ? { ...card, strength: 0 } : card;
}

function enterThreat({ threats }: Box, entry: BoxEntries['threat']): Decision<BoxEvent> {
  const { id, name, health } = entry;
  const kinds = classes.filter((each) => entry.classes.includes(each));
  if (id != null && !threats.some((each) => each.id === id)) return notFound(say('ma.refusal.no-such-threat', { id }));
  if (kinds.length < 1 || kinds.length > 2) return violation('ma.two-classes', say('ma.box.classes'));
  if (id == null && threats.length >= MOST_THREATS) return limitExceeded(say('ma.box.full', { most: MOST_THREATS }));
  const powers = abilities.filter((each) => entry.abilities?.includes(each));
  const marks = { tier: entry.tier ?? 'unmarked', role: entry.role ?? null };
  return accept({
    type: 'ThreatEntered',
    threat: { id: id ?? `threat-${threats.length + 1}`, name, classes: kinds, health, abilities: powers, ...marks },
  });
}

function enterCounts(box: Box, counts: BoxEntries['counts']): Decision<BoxEvent> {
  const event = { type: 'CountsEntered', counts } as const;
  const after = evolveBox(box, event).counts;
  const total = planningCards.reduce((sum, card) => sum + after[card].value, 0);
  if (total !== PLANNING_CARDS) return invalid(say('ma.box.planning-cards', { count: PLANNING_CARDS, total }));
  return after['mystery-events'].value < EVENT_CARDS
    ? accept(event)
    : invalid(say('ma.box.event-cards', { count: EVENT_CARDS }));
}

function skillCards(cards: readonly CardEntry[] | null | undefined): SkillCard[] | undefined {
  return cards?.map(({ strength, tactical, name, slot }) => ({
    strength: strength ?? 0,
    tactical: !!tactical,
    name: name ?? null,
    ...(slot && { slot }),
  }));
}

export function evolveBox(box: Box, event: BoxEvent): Box {
  switch (event.type) {
    case 'CharacterEntered': {
      const characters = box.characters.map((sheet) =>
        sheet.id === event.id
          ? {
              id: sheet.id,
              health: entered(sheet.health, event.health),
              noviceHealth: entered(sheet.noviceHealth, event.noviceHealth),
              cards: entered(sheet.cards, skillCards(event.cards)),
              ability: event.ability === undefined ? sheet.ability : event.ability,
            }
          : sheet,
      );
      return { ...box, characters };
    }
    case 'ChildCardsEntered':
      return { ...box, childCards: entered(box.childCards, skillCards(event.cards)) };
    case 'MissionEntered': {
      const missions = box.missions.map((sheet) =>
        sheet.id === event.id
          ? {
              id: sheet.id,
              cast: entered(sheet.cast, event.cast && [...new Set(event.cast)]),
              required: sheet.required && entered(sheet.required, event.required),
              extraSlots: entered(sheet.extraSlots, event.extraSlots),
              child: entered(sheet.child, event.child),
            }
          : sheet,
      );
      return { ...box, missions };
    }
    case 'ThreatEntered': {
      const { threat } = event;
      const known = box.threats.some(({ id }) => id === threat.id);
      return {
        ...box,
        threats: known ? box.threats.map((each) => (each.id === threat.id ? threat : each)) : [...box.threats, threat],
      };
    }
    case 'CountsEntered':
      return { ...box, counts: enteredCounts(box.counts, event.counts) };
  }
}

import {
  accept,
  invalid,
  matchOneOf,
  notFound,
  limitExceeded,
  violation,
  type OneOfCases,
  type Decision,
  type Refused,
} from '@debrief/game';
import { say } from '../../locales/say';
import {
  abilities,
  classes,
  EVENT_CARDS,
  missionSheet,
  PLANNING_CARDS,
  planningCards,
  SKILL_CARDS,
  STRONGEST,
  type Box,
} from '../../model/box';
import type { BoxEntries, BoxEntry, BoxEvent, CardEntry } from '../../model/box-entries';
import { evolveBox } from '../../state/evolve-box';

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
    if (entry.required && !missionSheet(box, entry.id).required)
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

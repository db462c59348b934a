import {
  accept,
  enterOwn,
  invalid,
  matchOneOf,
  notFound,
  limitExceeded,
  violation,
  unknownOwn,
  type OneOfCases,
  type Decision,
  type Refused,
} from '@debrief/game';
import { say } from '../../locales/say';
import {
  abilities,
  basePlanningCards,
  classes,
  EVENT_CARDS,
  expansions,
  missionSheet,
  MOST_THREATS,
  PLANNING_CARDS,
  planningCards,
  SKILL_CARDS,
  STRONGEST,
  type Box,
  type PlanningCard,
} from '../../model/box';
import type { BoxEntries, BoxEvent, CardEntry } from '../../model/box-entries';
import { evolveBox } from '../../state/evolve-box';
import { termsAlike } from './terms';

const entryRules: OneOfCases<BoxEntries, Box, Decision<BoxEvent>> = {
  character(box, { cards, ...entry }) {
    const unknown = unknownOwn(box.own, [entry.id]);
    if (unknown) return unknown;
    if (!cards) return accept({ type: 'CharacterEntered', ...entry });
    if (cards.length < SKILL_CARDS) return invalid(say('ma.box.skill-cards', { count: SKILL_CARDS }));
    return missingStrength(cards) ?? accept({ type: 'CharacterEntered', ...entry, cards: cards.map(asPrinted) });
  },
  childCards: (_, cards) =>
    missingStrength(cards) ?? accept({ type: 'ChildCardsEntered', cards: cards.map(asPrinted) }),
  mission(box, entry) {
    const unknown = unknownOwn(box.own, [entry.id, entry.required, ...(entry.cast ?? [])]);
    if (unknown) return unknown;
    if (entry.required && !missionSheet(box, entry.id).required)
      return violation('ma.advanced.required', say('ma.box.not-advanced'));
    return entry.cast?.length === 0 ? invalid(say('ma.box.empty-cast')) : accept({ type: 'MissionEntered', ...entry });
  },
  threat: (box, entry) => unknownOwn(box.own, entry.abilities ?? []) ?? enterThreat(box, entry),
  counts: (box, counts) =>
    unknownOwn(
      box.own,
      counts.map(({ id }) => id),
    ) ?? enterCounts(box, counts),
  own: (box, entry) => enterOwn(box.own, entry, termsAlike(box, entry.kind)),
  expansions: (_, owned) =>
    accept({ type: 'ExpansionsOwned', expansions: expansions.filter((each) => owned.includes(each)) }),
  envelope: (_, answer) => accept({ type: 'EnvelopeAnswered', answer }),
};

export function decideEntry(box: Box, entry: Partial<BoxEntries>): Decision<BoxEvent> {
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
  const copiesOf = (cards: readonly PlanningCard[]): number =>
    cards.reduce((sum, card) => sum + (after[card]?.value ?? 0), 0);
  // A card of the squad's own may add to the 20, or name some of those "of another kind".
  const [base, all] = [copiesOf(basePlanningCards), copiesOf(planningCards)];
  if (base > PLANNING_CARDS || all < PLANNING_CARDS)
    return invalid(say('ma.box.planning-cards', { count: PLANNING_CARDS, total: all < PLANNING_CARDS ? all : base }));
  return after['mystery-events'].value < EVENT_CARDS
    ? accept(event)
    : invalid(say('ma.box.event-cards', { count: EVENT_CARDS }));
}

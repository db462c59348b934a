import { assumed, entered, enteredCounts, ownId, withOwn } from '@debrief/game';
import { characterSheet, missionSheet, type Box, type PlanningCard, type SkillCard } from '../model/box';
import type { BoxEvent, CardEntry } from '../model/box-entries';

function skillCards(cards: readonly CardEntry[] | null | undefined): SkillCard[] | undefined {
  return cards?.map(({ strength, tactical, name, slot }) => ({
    strength: strength ?? 0,
    tactical: !!tactical,
    name: name ?? null,
    ...(slot && { slot }),
  }));
}

/** Nothing says how many copies these have. */
const ASSUMED_MOBILIZE = 2;
const ASSUMED_OWN_COPIES = 1;

export function evolveBox(box: Box, event: BoxEvent): Box {
  const { loadedFrom: from } = event;
  switch (event.type) {
    case 'CharacterEntered': {
      const sheet = characterSheet(box, event.id);
      const characters = replacing(box.characters, {
        id: sheet.id,
        health: entered(sheet.health, event.health, from),
        noviceHealth: entered(sheet.noviceHealth, event.noviceHealth, from),
        cards: entered(sheet.cards, skillCards(event.cards), from),
        ability: event.ability === undefined ? sheet.ability : event.ability,
        abilityFrom:
          event.ability === undefined || (from && event.ability === sheet.ability) ? sheet.abilityFrom : from,
      });
      return { ...box, characters };
    }
    case 'ChildCardsEntered':
      return { ...box, childCards: entered(box.childCards, skillCards(event.cards), from) };
    case 'MissionEntered': {
      const sheet = missionSheet(box, event.id);
      const missions = replacing(box.missions, {
        id: sheet.id,
        cast: entered(sheet.cast, event.cast && [...new Set(event.cast)], from),
        required: sheet.required && entered(sheet.required, event.required, from),
        extraSlots: entered(sheet.extraSlots, event.extraSlots, from),
        child: entered(sheet.child, event.child, from),
      });
      return { ...box, missions };
    }
    case 'ThreatEntered':
      return { ...box, threats: replacing(box.threats, { ...event.threat, loadedFrom: from }) };
    case 'CountsEntered':
      return { ...box, counts: enteredCounts(box.counts, event) };
    case 'OwnComponentEntered': {
      const { kind, number } = event.component;
      const after = { ...box, own: withOwn(box.own, event) };
      return kind === 'planning' ? withPlanningCard(after, ownId({ kind, number }), ASSUMED_OWN_COPIES) : after;
    }
    case 'ExpansionsOwned': {
      const after = { ...box, expansions: event.expansions };
      return event.expansions.length ? withPlanningCard(after, 'mobilize', ASSUMED_MOBILIZE) : after;
    }
    case 'EnvelopeAnswered':
      return { ...box, envelope: event.answer };
  }
}

/** One that the list lacks goes at its end. */
function replacing<Item extends { readonly id: string }>(items: readonly Item[], item: Item): Item[] {
  const place = items.findIndex(({ id }) => id === item.id);
  return items.toSpliced(place < 0 ? items.length : place, 1, item);
}

function withPlanningCard(box: Box, card: PlanningCard, copies: number): Box {
  return { ...box, counts: { ...box.counts, [card]: box.counts[card] ?? assumed(copies) } };
}

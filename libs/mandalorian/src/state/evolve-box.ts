import { entered, enteredCounts } from '@debrief/game';
import type { Box, SkillCard } from '../model/box';
import type { BoxEvent, CardEntry } from '../model/box-entries';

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

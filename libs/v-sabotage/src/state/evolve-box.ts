import { entered, enteredCounts } from '@debrief/game';
import type { Box, BoxTerrain } from '../model/box';
import type { BoxEvent, ComponentEvent, TerrainOrOperationEntered } from '../model/box-entries';
import type { Components } from '../model/components';
import { blankOperation, blankTerrain } from '../model/shipped-box';

export function evolveBox(box: Box, event: BoxEvent): Box {
  switch (event.type) {
    case 'ExpansionsOwned':
      return { ...box, expansions: event.expansions };
    case 'TerrainEntered':
      return { ...box, terrains: withEntered(box.terrains, event, blank(event)) };
    case 'OperationEntered': {
      const operations = withEntered(box.operations, event, blankOperation(blank(event)), ({ stages, terrains }) => ({
        stages: entered(stages, event.stages),
        terrains: entered(terrains, event.stages?.flat().length),
      }));
      return { ...box, operations };
    }
    case 'MedalRowEntered': {
      const medals = box.medals.map((row, index) =>
        index + 1 === event.rank
          ? { boxes: entered(row.boxes, event.boxes), cards: entered(row.cards, event.cards) }
          : row,
      );
      return { ...box, medals };
    }
    default:
      return { ...box, components: evolveComponents(box.components, event) };
  }
}

export function evolveComponents(components: Components, event: ComponentEvent): Components {
  switch (event.type) {
    case 'CountsEntered':
      return { ...components, counts: enteredCounts(components.counts, event.counts) };
    case 'XpCardEntered':
      return {
        ...components,
        xpCards: components.xpCards.map((card) => (card.id === event.card.id ? event.card : card)),
      };
    case 'KitEntered':
      return { ...components, kits: { ...components.kits, [event.commando]: event.items } };
    case 'LayoutEntered': {
      const before = components.layouts[event.key];
      const layout = {
        objectives: event.objectives ?? before?.objectives,
        entrances: event.entrances ?? before?.entrances,
        commandos: event.commandos ?? before?.commandos,
      };
      return { ...components, layouts: { ...components.layouts, [event.key]: layout } };
    }
  }
}

function blank({ id }: TerrainOrOperationEntered): BoxTerrain {
  return blankTerrain(id, { value: '', source: 'entered' }, 'base');
}

/** Changes the terrain or operation that the event names. One that the box lacks starts as `added`. */
function withEntered<Card extends BoxTerrain>(
  cards: readonly Card[],
  { id, name, box, commandos }: TerrainOrOperationEntered,
  added: Card,
  otherValues?: (card: Card) => Partial<Card>,
): Card[] {
  return (cards.some((card) => card.id === id) ? cards : [...cards, added]).map((card) => {
    if (card.id !== id) return card;
    const values = { name: entered(card.name, name), commandos: entered(card.commandos, commandos) };
    return { ...card, ...values, box: box ?? card.box, ...otherValues?.(card) };
  });
}

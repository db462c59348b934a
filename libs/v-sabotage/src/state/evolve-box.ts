import { deepEqual, entered, enteredCounts, typedIn, withOwn } from '@debrief/game';
import type { Box, BoxTerrain } from '../model/box';
import type { BoxEvent, ComponentEvent, TerrainOrOperationEntered } from '../model/box-entries';
import { layoutCounts, type Components, type Layout } from '../model/components';
import { blankOperation, blankTerrain } from '../model/shipped-box';

export function evolveBox(box: Box, event: BoxEvent): Box {
  switch (event.type) {
    case 'ExpansionsOwned':
      return { ...box, expansions: event.expansions };
    case 'TerrainEntered':
      return { ...box, terrains: withEntered(box.terrains, event, blank(event)) };
    case 'OperationEntered': {
      const operations = withEntered(box.operations, event, blankOperation(blank(event)), ({ stages, terrains }) => ({
        stages: entered(stages, event.stages, event.loadedFrom),
        terrains: entered(terrains, event.stages?.flat().length, event.loadedFrom),
      }));
      return { ...box, operations };
    }
    case 'MedalRowEntered': {
      const medals = box.medals.map((row, index) =>
        index + 1 === event.rank
          ? {
              boxes: entered(row.boxes, event.boxes, event.loadedFrom),
              cards: entered(row.cards, event.cards, event.loadedFrom),
            }
          : row,
      );
      return { ...box, medals };
    }
    default:
      return { ...box, components: evolveComponents(box.components, event) };
  }
}

export function evolveComponents(components: Components, event: ComponentEvent): Components {
  const { loadedFrom } = event;
  switch (event.type) {
    case 'CountsEntered':
      return { ...components, counts: enteredCounts(components.counts, event) };
    case 'XpCardEntered':
      return {
        ...components,
        xpCards: components.xpCards.map((card) =>
          card.id === event.card.id ? { ...event.card, ...(loadedFrom && { source: 'loaded', loadedFrom }) } : card,
        ),
      };
    case 'KitEntered': {
      const { commando, items } = event;
      if (loadedFrom && deepEqual(components.kits[commando], items)) return components;
      const kitsFrom = (loadedFrom ?? components.kitsFrom) && { ...components.kitsFrom, [commando]: loadedFrom };
      return { ...components, kits: { ...components.kits, [commando]: items }, ...(kitsFrom && { kitsFrom }) };
    }
    case 'LayoutEntered':
      return {
        ...components,
        layouts: { ...components.layouts, [event.key]: withCounts(components.layouts[event.key], event) },
      };
    case 'OwnComponentEntered':
      return { ...components, own: withOwn(components.own, event) };
  }
}

function withCounts(before: Layout = {}, event: ComponentEvent & { type: 'LayoutEntered' }): Layout {
  const { loadedFrom } = event;
  const changed = layoutCounts.filter(
    (count) => event[count] != null && !(loadedFrom && event[count] === before[count]),
  );
  const from = { ...before.from, ...Object.fromEntries(changed.map((count) => [count, loadedFrom])) };
  return {
    objectives: event.objectives ?? before.objectives,
    entrances: event.entrances ?? before.entrances,
    commandos: event.commandos ?? before.commandos,
    ...(Object.values(from).some(Boolean) && { from }),
  };
}

function blank({ id }: TerrainOrOperationEntered): BoxTerrain {
  return blankTerrain(id, typedIn(''), 'base');
}

/** Changes the terrain or operation that the event names. One that the box lacks starts as `added`. */
function withEntered<Card extends BoxTerrain>(
  cards: readonly Card[],
  { id, name, box, commandos, loadedFrom }: TerrainOrOperationEntered,
  added: Card,
  otherValues?: (card: Card) => Partial<Card>,
): Card[] {
  return (cards.some((card) => card.id === id) ? cards : [...cards, added]).map((card) => {
    if (card.id !== id) return card;
    const values = {
      name: entered(card.name, name, loadedFrom),
      commandos: entered(card.commandos, commandos, loadedFrom),
    };
    return { ...card, ...values, box: box ?? card.box, ...otherValues?.(card) };
  });
}

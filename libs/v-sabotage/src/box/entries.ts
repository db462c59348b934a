import {
  accept,
  entered,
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
import { say } from '../locales/say';
import {
  expansions,
  sameName,
  type Box,
  type BoxId,
  type Expansion,
  type Stage,
  type Terrain,
  type XpCard,
} from './box';
import {
  enterCounts,
  enterLayout,
  enterXpCard,
  evolveComponents,
  type ComponentEntries,
  type ComponentEvent,
} from './component-entries';
import { blankOperation, blankTerrain } from './shipped';

/** Without an id it adds to the box. A value left out stays as it is. */
type CardEntry = Optional<{ id: string; name: string; box: BoxId; commandos: number; stages: readonly Stage[] }>;

interface MedalEntry extends Optional<{ boxes: number; cards: readonly XpCard[] }> {
  readonly rank: number;
}

interface BoxEntries extends ComponentEntries {
  readonly expansions: readonly (Expansion | 'none')[];
  readonly operation: CardEntry;
  readonly terrain: CardEntry;
  readonly medal: MedalEntry;
}

export type BoxEntry = Partial<BoxEntries>;

interface CardEntered extends CardEntry {
  readonly type: 'OperationEntered' | 'TerrainEntered';
  readonly id: string;
}

export type BoxEvent =
  | { readonly type: 'ExpansionsOwned'; readonly expansions: readonly Expansion[] }
  | CardEntered
  | ComponentEvent
  | (MedalEntry & { readonly type: 'MedalRowEntered' });

const MOST_CARDS = 200;

const entryRules: OneOfCases<BoxEntries, Box, Decision<BoxEvent>> = {
  expansions: (_, owned) =>
    accept({ type: 'ExpansionsOwned', expansions: expansions.filter((one) => owned.includes(one)) }),
  operation: (box, card) => checkStages(card) ?? enterCard('OperationEntered', box.operations, card),
  terrain: (box, card) => enterCard('TerrainEntered', box.terrains, card),
  medal: enterMedal,
  counts: (box, counts) => enterCounts(box.components, counts),
  xpCard: (box, card) => enterXpCard(box.components, card),
  kit: (_, kit) => accept({ type: 'KitEntered', ...kit }),
  layout: enterLayout,
};

export function decideEntry(box: Box, entry: BoxEntry): Decision<BoxEvent> {
  return matchOneOf(entry, entryRules, box) ?? invalid(say('vs.nothing-asked'));
}

function enterMedal({ medals }: Box, row: MedalEntry): Decision<BoxEvent> {
  if (!medals[row.rank - 1]) return notFound(say('vs.box.no-such-medal'));
  if (row.rank === medals.length && row.cards?.length) return violation('vs.medal.unlock', say('vs.box.last-medal'));
  return accept({ type: 'MedalRowEntered', ...row });
}

function checkStages({ stages }: CardEntry): Refused | undefined {
  const sound = !stages || (stages.length > 0 && stages.every(({ length }) => length === 1 || length === 2));
  return sound ? undefined : invalid(say('vs.box.stages'));
}

function enterCard(type: CardEntered['type'], cards: readonly Terrain[], entry: CardEntry): Decision<BoxEvent> {
  const { id, name, box } = entry;
  if (name != null && cards.some((card) => card.id !== id && sameName(card.name.value, name))) {
    return invalid(say('vs.box.name-taken', { name }));
  }
  if (id == null) {
    if (name == null || box == null) return invalid(say('vs.box.name-and-box'));
    if (cards.length >= MOST_CARDS) return limitExceeded(say('vs.box.full', { most: MOST_CARDS }));
    const own = cards.filter((card) => card.id.startsWith('own-')).length;
    return accept({ ...entry, type, id: `own-${own + 1}` });
  }
  const known = cards.find((card) => card.id === id);
  if (!known) return notFound(say('vs.box.unknown', { id }));
  if (box != null && box !== known.box && !id.startsWith('own-')) {
    return invalid(say('vs.box.published-box', { name: known.name.value, box: say(`vs.box.${known.box}`) }));
  }
  return accept({ ...entry, type, id });
}

export function evolveBox(box: Box, event: BoxEvent): Box {
  switch (event.type) {
    case 'ExpansionsOwned':
      return { ...box, expansions: event.expansions };
    case 'TerrainEntered':
      return {
        ...box,
        terrains: withCard(
          box.terrains,
          event,
          (blank) => blank,
          (terrain) => terrain,
        ),
      };
    case 'OperationEntered': {
      const operations = withCard(box.operations, event, blankOperation, (operation) => ({
        ...operation,
        stages: entered(operation.stages, event.stages),
        terrains: entered(operation.terrains, event.stages?.flat().length),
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

function withCard<Card extends Terrain>(
  cards: readonly Card[],
  { id, name, box, commandos }: CardEntered,
  create: (blank: Terrain) => Card,
  complete: (card: Card) => Card,
): Card[] {
  const known = cards.some((card) => card.id === id);
  const all = known ? cards : [...cards, create(blankTerrain(id, { value: '', source: 'entered' }, 'base'))];
  return all.map((card) => {
    if (card.id !== id) return card;
    const values = {
      name: entered(card.name, name),
      box: box ?? card.box,
      commandos: entered(card.commandos, commandos),
    };
    return complete({ ...card, ...values });
  });
}

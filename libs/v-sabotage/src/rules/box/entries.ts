import {
  accept,
  enterOwn,
  unknownOwn,
  invalid,
  limitExceeded,
  matchOneOf,
  notFound,
  violation,
  type Decision,
  type OneOfCases,
  type Refused,
} from '@debrief/game';
import { say } from '../../locales/say';
import { sameName, type Box, type BoxTerrain } from '../../model/box';
import type {
  BoxEntries,
  BoxEvent,
  MedalEntry,
  TerrainOrOperationEntered,
  TerrainOrOperationEntry,
} from '../../model/box-entries';
import { expansions } from '../../model/expansions';
import { enterCounts, enterLayout, enterXpCard } from './component-entries';
import { commandoTerms } from './terms';

export const MOST_CARDS = 200;

const entryRules: OneOfCases<BoxEntries, Box, Decision<BoxEvent>> = {
  expansions: (_, owned) =>
    accept({ type: 'ExpansionsOwned', expansions: expansions.filter((one) => owned.includes(one)) }),
  operation: (box, card) => checkStages(card) ?? enterTerrainOrOperation('OperationEntered', box.operations, card),
  terrain: (box, card) => enterTerrainOrOperation('TerrainEntered', box.terrains, card),
  medal: enterMedal,
  counts: (box, counts) => enterCounts(box.components, counts),
  xpCard: (box, card) => enterXpCard(box.components, card),
  kit: ({ components }, kit) => unknownOwn(components.own, [kit.commando]) ?? accept({ type: 'KitEntered', ...kit }),
  own: ({ components }, entry) => enterOwn(components.own, entry, commandoTerms(components)),
  layout: enterLayout,
};

export function decideEntry(box: Box, entry: Partial<BoxEntries>): Decision<BoxEvent> {
  return matchOneOf(entry, entryRules, box) ?? invalid(say('vs.nothing-asked'));
}

function enterMedal({ medals }: Box, row: MedalEntry): Decision<BoxEvent> {
  if (!medals[row.rank - 1]) return notFound(say('vs.box.no-such-medal'));
  if (row.rank === medals.length && row.cards?.length) return violation('vs.medal.unlock', say('vs.box.last-medal'));
  return accept({ type: 'MedalRowEntered', ...row });
}

function checkStages({ stages }: TerrainOrOperationEntry): Refused | undefined {
  const sound = !stages || (stages.length > 0 && stages.every(({ length }) => length === 1 || length === 2));
  return sound ? undefined : invalid(say('vs.box.stages'));
}

function enterTerrainOrOperation(
  type: TerrainOrOperationEntered['type'],
  cards: readonly BoxTerrain[],
  entry: TerrainOrOperationEntry,
): Decision<BoxEvent> {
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

import { assumed, notFound, unknownOwn, type Refused } from '@debrief/game';
import { say } from '../../locales/say';
import { sameName, type Box, type BoxOperation, type BoxTerrain } from '../../model/box';
import { isExpansion } from '../../model/expansions';
import {
  drawSources,
  modes,
  modifiers,
  type Choices,
  type Draft,
  type PlannedTerrain,
  type SetUp,
} from '../../model/set-up';

/** A draft with its defaults filled in and its cards looked up. It may still break rules. */
export interface Selection {
  readonly choices: Choices;
  readonly terrain: BoxTerrain | null;
  readonly operations: readonly BoxOperation[];
  /** The terrain or the operations. */
  readonly cards: readonly BoxTerrain[];
}

export function selectionOf(draft: Draft, box: Box): Selection | Refused {
  const unknown = unknownOwn(box.components.own, draft.commandos ?? []);
  if (unknown) return unknown;
  const terrain = box.terrains.find(({ id }) => id === draft.terrain) ?? null;
  if (draft.terrain != null && !terrain) return notFound(say('vs.box.unknown', { id: draft.terrain }));
  const operations: BoxOperation[] = [];
  for (const id of draft.operations ?? []) {
    const operation = box.operations.find((each) => each.id === id);
    if (!operation) return notFound(say('vs.box.unknown', { id }));
    operations.push(operation);
  }

  const cards = terrain ? [terrain, ...operations] : operations;
  const brought = cards.map((card) => card.box).find(isExpansion);
  const onlyOwned = box.expansions.length === 1 ? box.expansions[0] : undefined;
  const choices: Choices = {
    terrain: terrain?.id ?? null,
    operations: operations.map(({ id }) => id),
    modes: modes.filter((mode) => draft.modes?.includes(mode)),
    commandos: draft.commandos ?? [],
    expansion: draft.expansion ?? brought ?? onlyOwned ?? 'none',
    veteran: draft.veteran ?? false,
    digital: drawSources.filter((source) => draft.digital?.includes(source)),
    ssTokens: draft.ssTokens ?? 0,
    modifiers: modifiers.filter((modifier) => draft.modifiers?.includes(modifier)),
  };
  return { choices, terrain, operations, cards };
}

export function planSetUp({ choices, terrain, operations, cards }: Selection, box: Box): SetUp {
  const counts = cards.map(({ commandos }) => commandos);
  return {
    ...choices,
    meantFor: counts.find(({ source }) => source !== 'assumed') ?? counts[0] ?? assumed(0),
    plan: operations.map(({ id, name, terrains }) => ({ id, name: name.value, terrains })),
    route: terrain ? [loneRoute(terrain)] : routeThrough(operations, box),
    overridden: false,
  };
}

function loneRoute({ id, name, box, commandos }: BoxTerrain): PlannedTerrain {
  return { number: 1, stage: 1, operation: null, place: 1, id, name: name.value, box, meantFor: commandos };
}

/** A terrain that the box does not list is taken to come from its operation's box. */
function routeThrough(operations: readonly BoxOperation[], box: Box): PlannedTerrain[] {
  const route: PlannedTerrain[] = [];
  let stage = 0;
  for (const operation of operations) {
    let place = 0;
    for (const names of operation.stages.value) {
      stage++;
      for (const name of names) {
        const known = box.terrains.find((terrain) => name !== null && sameName(terrain.name.value, name));
        const meantFor = known?.commandos ?? assumed(operation.commandos.value);
        const card = { id: known?.id ?? null, name, box: known?.box ?? operation.box, meantFor };
        route.push({ number: route.length + 1, stage, operation: operation.id, place: ++place, ...card });
      }
    }
  }
  return route;
}

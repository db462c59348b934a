import { deepEqual } from '@debrief/game';
import type { Box, BoxOperation, Stage } from '../../model/box';
import type { SetUp } from '../../model/set-up';
import type { Campaign, Terrain } from '../../model/state';
import { planSetUp, selectionOf } from '../set-up/plan';

/** A running game's route, as the box would lay it out now. */
export interface NewRoute extends Pick<SetUp, 'plan' | 'route' | 'meantFor'> {
  readonly changed: boolean;
  /** How many terrains stay as they were played: all up to the last on which anything was. */
  readonly kept: number;
  /** The names of the operations that keep their terrains, because the box's do not fit what was played. */
  readonly unfit: readonly string[];
}

/** Ruling: played terrains keep their order in their operation, whichever stages the box now puts them in. */
export function replan(state: Campaign, box: Box): NewRoute {
  const { setUp, terrains } = state;
  const kept = terrains.findLast(({ log }) => log !== 'none')?.number ?? 0;
  const selection = selectionOf(setUp, box);
  if ('refusal' in selection) return { ...setUp, changed: false, kept, unfit: [] };

  const played = terrains.slice(0, kept);
  const unfit = selection.operations.filter((operation) => !fitsPlayedTerrains(operation, played));
  const operations = selection.operations.map((each) => (unfit.includes(each) ? asPlanned(each, setUp) : each));
  const next = planSetUp({ ...selection, operations }, box);
  const meantFor = kept ? setUp.meantFor : next.meantFor;
  return {
    plan: next.plan,
    route: next.route,
    meantFor,
    changed: !deepEqual(withoutGuessedHeadcounts({ ...next, meantFor }), withoutGuessedHeadcounts(setUp)),
    kept,
    unfit: unfit.map(({ name }) => name.value),
  };
}

/** A release may guess another headcount than the one before it did. That is no change to the squad's box. */
function withoutGuessedHeadcounts({ plan, route, meantFor }: SetUp): unknown {
  const known = (count: SetUp['meantFor']): unknown => count.source !== 'assumed' && count;
  return [plan, route.map((terrain) => ({ ...terrain, meantFor: known(terrain.meantFor) })), known(meantFor)];
}

/** Terrains are numbered through the campaign, so an operation cannot change its length once the next is played. */
function fitsPlayedTerrains({ id, stages }: BoxOperation, played: readonly Terrain[]): boolean {
  const own = played.filter(({ operation }) => operation === id);
  const stageAt = stages.value.flatMap((names, stage) => names.map(() => stage));
  if (!own.length) return true;
  if (own.at(-1) !== played.at(-1)) return stageAt.length === own.length;
  // Twins stay twins while the first of them is in play.
  const first = own.findIndex(({ status }) => status === 'in-play');
  return stageAt.length >= own.length && (first < 0 || stageAt[first] === stageAt[own.length - 1]);
}

function asPlanned(operation: BoxOperation, setUp: SetUp): BoxOperation {
  const own = setUp.route.filter((terrain) => terrain.operation === operation.id);
  const stages = [...new Set(own.map(({ stage }) => stage))].map((stage): Stage =>
    own.filter((terrain) => terrain.stage === stage).map(({ name }) => name),
  );
  const { terrains } = setUp.plan.find(({ id }) => id === operation.id) ?? operation;
  return { ...operation, terrains, stages: { value: stages, source: terrains.source } };
}

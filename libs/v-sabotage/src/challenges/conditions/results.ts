import { fails, holds, holdsIf, unknown, type ConditionResult, type Message, type Score } from '@debrief/game';
import { say } from '../../locales/say';
import { longEnoughForDangers, type PlannedOperation } from '../../model/set-up';
import { operationOf } from '../../state/terrains';
import { assumedLengths, assumedObjectives, overridesOn, withCaveat, withCaveatRules } from './caveats';
import { condition, isUnderWay, type Condition, type TerrainContext } from './condition';

/** vs.challenge.when */
export const terrainWon = withCaveatRules(
  condition(say('vs.condition.won'), (context) => {
    const { status } = context.terrain;
    if (status === 'in-play') return unknown();
    return holdsIf(
      status === 'won',
      say(status === 'lost' ? 'vs.reason.lost' : 'vs.reason.abandoned'),
      context.endedAt(),
    );
  }),
  assumedObjectives,
);

export const operationWon = condition(say('vs.condition.operation-won'), (context) => {
  const { operation } = context.terrain;
  if (operation === null) return fails(say('vs.reason.lone-terrain'), context.setUpAt);
  return endedHere(
    context,
    context.setUp.plan.filter(({ id }) => id === operation),
    say('vs.reason.operation-goes-on'),
  );
});

export function operationIs(
  text: Message,
  otherwise: Message,
  test: (operation: PlannedOperation) => boolean,
): Condition {
  return condition(text, ({ setUp, terrain, setUpAt }) => {
    const operation = operationOf(setUp, terrain);
    return holdsIf(operation !== undefined && test(operation), otherwise, setUpAt);
  });
}

export const hasFourTerrains = condition(say('vs.condition.four-terrains'), ({ setUp, terrain, setUpAt }) => {
  const operation = operationOf(setUp, terrain);
  const count = operation?.terrains.value ?? 1;
  const finding = holdsIf(
    !!operation && longEnoughForDangers(operation),
    say('vs.reason.too-short', { count }),
    setUpAt,
  );
  return withCaveat(finding, assumedLengths(operation && operation.id !== 'one-eyed-ghost' ? [operation] : []));
});

/** A run of so many terrains was won to its end, here: the campaign, or else this terrain's operation. */
export function winsInARow(least: number, runs: 'campaign' | 'operation-or-campaign'): Condition {
  return condition(say(`vs.condition.${runs}-of`, { least }), (context) => {
    const { plan, route } = context.setUp;
    const own = plan.filter(({ id, terrains }) => id === context.terrain.operation && terrains.value >= least);
    if (route.length < least) {
      return withCaveat(
        fails(say('vs.reason.too-short', { count: route.length }), context.setUpAt),
        assumedLengths(plan),
      );
    }
    const [run, goesOn] =
      runs === 'operation-or-campaign' && own.length
        ? [own, say('vs.reason.operation-goes-on')]
        : [plan, say('vs.reason.campaign-goes-on')];
    const result = endedHere(context, run, goesOn);
    return result.finding === 'fails' && !isUnderWay(context) ? { ...result, score: winsSoFar(context, run) } : result;
  });
}

function winsSoFar({ state, terrain }: TerrainContext, operations: readonly PlannedOperation[]): Score {
  const terrains = state.terrains.filter(({ operation }) => operations.some(({ id }) => id === operation));
  const won = terrains.filter(({ number, status }) => number <= terrain.number && status === 'won');
  return { count: won.length, goal: terrains.length };
}

/** Whether this terrain's win is the one that ends these operations. */
function endedHere(
  context: TerrainContext,
  operations: readonly PlannedOperation[],
  otherwise: Message,
): ConditionResult {
  const { state, terrain, setUpAt } = context;
  const terrains = state.terrains.filter(({ operation }) => operations.some(({ id }) => id === operation));
  const asPlanned = (finding: ConditionResult): ConditionResult => withCaveat(finding, assumedLengths(operations));
  if (terrains.at(-1)?.stage !== terrain.stage)
    return asPlanned(fails(otherwise, isUnderWay(context) ? setUpAt : context.endedAt()));
  if (isUnderWay(context)) return unknown();
  if (terrain.completed === null) return asPlanned(fails(otherwise, context.endedAt()));
  const others = terrains.filter(({ number }) => number !== terrain.number);
  const won = { ...holds(context.endedAt(terrains)), spans: others.map(({ number }) => number) };
  return withCaveat(asPlanned(won), overridesOn(context, others));
}

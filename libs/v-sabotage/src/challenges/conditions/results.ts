import { fails, holds, holdsIf, unknown, type ConditionResult, type Message } from '@debrief/game';
import { operationOf } from '../../campaign/terrains';
import { say } from '../../locales/say';
import { longEnoughForDangers, type PlannedOperation } from '../../set-up/set-up';
import { assumedLengths, assumedObjectives, doubting, overridesOn, withCaveat } from './caveats';
import { condition, isOpen, type Condition, type Facts } from './scene';

/** vs.challenge.when */
export const terrainWon = doubting(
  condition(say('vs.condition.won'), (facts) => {
    const { status } = facts.terrain;
    if (status === 'in-play') return unknown();
    return holdsIf(
      status === 'won',
      say(status === 'lost' ? 'vs.reason.lost' : 'vs.reason.abandoned'),
      facts.endedAt(),
    );
  }),
  assumedObjectives,
);

export const operationWon = condition(say('vs.condition.operation-won'), (facts) => {
  const { operation } = facts.terrain;
  if (operation === null) return fails(say('vs.reason.lone-terrain'), facts.setUpAt);
  return endedHere(
    facts,
    facts.setUp.plan.filter(({ id }) => id === operation),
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

export const longEnough = condition(say('vs.condition.four-terrains'), ({ setUp, terrain, setUpAt }) => {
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
export function runOf(least: number, runs: 'campaign' | 'operation-or-campaign'): Condition {
  return condition(say(`vs.condition.${runs}-of`, { least }), (facts) => {
    const { plan, route } = facts.setUp;
    const own = plan.filter(({ id, terrains }) => id === facts.terrain.operation && terrains.value >= least);
    if (route.length < least) {
      return withCaveat(
        fails(say('vs.reason.too-short', { count: route.length }), facts.setUpAt),
        assumedLengths(plan),
      );
    }
    if (runs === 'operation-or-campaign' && own.length)
      return endedHere(facts, own, say('vs.reason.operation-goes-on'));
    return endedHere(facts, plan, say('vs.reason.campaign-goes-on'));
  });
}

/** Whether this terrain's win is the one that ends these operations. */
function endedHere(facts: Facts, operations: readonly PlannedOperation[], otherwise: Message): ConditionResult {
  const { state, terrain, setUpAt } = facts;
  const terrains = state.terrains.filter(({ operation }) => operations.some(({ id }) => id === operation));
  const asPlanned = (finding: ConditionResult): ConditionResult => withCaveat(finding, assumedLengths(operations));
  if (terrains.at(-1)?.stage !== terrain.stage)
    return asPlanned(fails(otherwise, isOpen(facts) ? setUpAt : facts.endedAt()));
  if (isOpen(facts)) return unknown();
  if (terrain.completed === null) return asPlanned(fails(otherwise, facts.endedAt()));
  const others = terrains.filter(({ number }) => number !== terrain.number);
  const won = { ...holds(facts.endedAt(terrains)), spans: others.map(({ number }) => number) };
  return withCaveat(asPlanned(won), overridesOn(facts, others));
}

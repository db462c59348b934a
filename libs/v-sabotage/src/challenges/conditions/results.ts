import { fails, holds, unknown, type Finding, type Message } from '@debrief/game';
import { operationOf } from '../../campaign/terrains';
import { say } from '../../locales/say';
import { isEndangered, longEnoughForDangers, type PlannedOperation } from '../../set-up/set-up';
import { notChosen } from './set-up';
import { condition, verdict, type Condition, type Facts } from './scene';

/** vs.challenge.when */
export const terrainWon = condition(say('vs.condition.won'), (facts) => {
  const { status } = facts.terrain;
  if (status === 'in-play') return unknown();
  return verdict(status === 'won', say(status === 'lost' ? 'vs.reason.lost' : 'vs.reason.abandoned'), facts.endedAt());
});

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
    return verdict(operation !== undefined && test(operation), otherwise, setUpAt);
  });
}

export const longEnough = condition(say('vs.condition.four-terrains'), ({ setUp, terrain, setUpAt }) => {
  const operation = operationOf(setUp, terrain);
  const count = operation?.terrains.value ?? 1;
  const finding = verdict(
    !!operation && longEnoughForDangers(operation),
    say('vs.reason.too-short', { count }),
    setUpAt,
  );
  return withCaveat(finding, operation && operation.id !== 'one-eyed-ghost' ? [operation] : []);
});

export const dangersAdded = condition(say('vs.condition.three-dangers'), (facts) =>
  isEndangered(facts.setUp, facts.terrain.operation) ? holds(facts.setUpAt) : notChosen(facts),
);

/** A run of so many terrains was won to its end, here: the campaign, or else this terrain's operation. */
export function runOf(least: number, runs: 'campaign' | 'operation-or-campaign'): Condition {
  return condition(say(`vs.condition.${runs}-of`, { least }), (facts) => {
    const { plan, route } = facts.setUp;
    const own = plan.filter(({ id, terrains }) => id === facts.terrain.operation && terrains.value >= least);
    if (route.length < least) {
      return withCaveat(fails(say('vs.reason.too-short', { count: route.length }), facts.setUpAt), plan);
    }
    if (runs === 'operation-or-campaign' && own.length)
      return endedHere(facts, own, say('vs.reason.operation-goes-on'));
    return endedHere(facts, plan, say('vs.reason.campaign-goes-on'));
  });
}

/** Whether this terrain's win is the one that ends these operations. */
function endedHere(facts: Facts, operations: readonly PlannedOperation[], otherwise: Message): Finding {
  const { setUp, terrain } = facts;
  const terrains = setUp.route.filter(({ operation }) => operations.some(({ id }) => id === operation));
  const inLastStage = terrains.at(-1)?.stage === terrain.stage;
  if (inLastStage && terrain.status === 'in-play') return unknown();
  const ended = inLastStage && terrain.completed !== null;
  return withCaveat(verdict(ended, otherwise, facts.endedAt(ended ? terrains : undefined)), operations);
}

function withCaveat(finding: Finding, operations: readonly PlannedOperation[]): Finding {
  const names = operations.filter(({ terrains }) => terrains.source === 'assumed').map(({ name }) => name);
  return names.length ? { ...finding, caveat: say('vs.caveat.assumed-terrains', { names }) } : finding;
}

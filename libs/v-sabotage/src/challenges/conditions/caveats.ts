import { holds, type ConditionResult, type Message } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName } from '../../model/commandos';
import type { PlannedOperation } from '../../model/set-up';
import type { Terrain } from '../../model/state';
import { terrainName } from '../../state/terrains';
import { condition, humansWhoPlayed, type Condition, type TerrainContext } from './condition';
import { ANY, watches, type Watch } from './watches';

/** Something that a finding may rest on, and that a strict judge would want to know. */
interface CaveatRule {
  readonly watches: readonly Watch[];
  caveatFor(finding: ConditionResult, context: TerrainContext): Message | undefined;
}

export function withCaveat(finding: ConditionResult, caveat: Message | undefined): ConditionResult {
  if (!caveat) return finding;
  const { caveat: first } = finding;
  return { ...finding, caveat: first ? say('vs.caveat.both', { first, second: caveat }) : caveat };
}

/** What only a log's silence shows. A live log with fewer moves than commandos is thin, until players vouch for it. */
export function holdsBySilence(context: TerrainContext, moments: readonly number[]): ConditionResult {
  const moves = context.totals(watches.moves)[ANY]?.count ?? 0;
  const thin = !context.terrain.check && moves < humansWhoPlayed(context).length;
  return withCaveat(holds(moments), thin ? say('vs.caveat.thin-log') : undefined);
}

export function withCaveatRules(judged: Condition, ...rules: readonly CaveatRule[]): Condition {
  const judge = (context: TerrainContext): ConditionResult =>
    rules.reduce((finding, rule) => withCaveat(finding, rule.caveatFor(finding, context)), judged.judge(context));
  return condition(judged.text, judge, [...judged.watches, ...rules.flatMap((rule) => rule.watches)]);
}

export function assumedLengths(operations: readonly PlannedOperation[]): Message | undefined {
  const names = operations.filter(({ terrains }) => terrains.source === 'assumed').map(({ name }) => name);
  return names.length ? say('vs.caveat.assumed-terrains', { names }) : undefined;
}

export function overridesOn({ state }: TerrainContext, terrains: readonly Terrain[]): Message | undefined {
  const names = terrains.filter(({ overrides }) => overrides).map(({ number }) => terrainName(state, number));
  return names.length ? say('vs.caveat.overrides-before', { names }) : undefined;
}

function earlierTerrains({ state, terrain }: TerrainContext): Terrain[] {
  return state.terrains.filter(({ stage }) => stage < terrain.stage);
}

/** What commandos carry may come of an override on an earlier terrain. */
export const earlierOverrides: CaveatRule = {
  watches: [],
  caveatFor: ({ finding }, context) =>
    finding === 'holds' ? overridesOn(context, earlierTerrains(context)) : undefined,
};

/** What commandos gained on a debriefed terrain reaches no later log. */
export const earlierIncompleteLogs: CaveatRule = {
  watches: [],
  caveatFor: ({ finding }, context) =>
    finding === 'fails' &&
    context.completeLog &&
    !context.terrain.check &&
    earlierTerrains(context).some(({ log }) => log !== 'live')
      ? say('vs.caveat.carried-in')
      : undefined,
};

/** An assumed kit holds nothing that a challenge asks for, so it can only be why one fails. */
export const assumedKits: CaveatRule = {
  watches: [watches.assumedKits],
  caveatFor({ finding }, context) {
    const names = humansWhoPlayed(context).filter((commando) => context.totals(watches.assumedKits)[commando]);
    return finding === 'fails' && names.length
      ? say('vs.caveat.assumed-kits', { names: names.map(commandoName) })
      : undefined;
  },
};

function caveatWhenProven(watch: Watch, caveat: Message): CaveatRule {
  return {
    watches: [watch],
    caveatFor: ({ finding }, context) =>
      finding === 'holds' && context.completeLog && context.totals(watch)[ANY] ? caveat : undefined,
  };
}

export const assumedObjectives = caveatWhenProven(watches.assumedObjectives, say('vs.caveat.assumed-objectives'));
export const assumedHeadcount = caveatWhenProven(watches.assumedHeadcount, say('vs.caveat.assumed-headcount'));

export const assumedCritical: CaveatRule = {
  watches: [watches.assumedCritical],
  caveatFor: ({ finding }, context) =>
    finding !== 'unknown' && context.totals(watches.assumedCritical)[ANY]
      ? say('vs.caveat.assumed-critical')
      : undefined,
};

export const assumedChecks: CaveatRule = {
  watches: [watches.assumedChecks],
  caveatFor({ finding, moments }, context) {
    const { passed, failed } = context.totals(watches.assumedChecks);
    const rests = finding === 'holds' ? passed : failed?.moments.some((moment) => moments.includes(moment));
    return rests ? say('vs.caveat.assumed-checks') : undefined;
  },
};

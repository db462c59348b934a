import type { ConditionResult, Message } from '@debrief/game';
import { terrainName, type Terrain } from '../../campaign/terrains';
import { commandoName } from '../../commandos/commandos';
import { say } from '../../locales/say';
import type { PlannedOperation } from '../../set-up/set-up';
import { condition, entrants, type Condition, type Facts } from './scene';
import { ANY, watches, type Watch } from './watches';

/** Something that a finding may rest on, and that a strict judge would want to know. */
interface Doubt {
  readonly reads: readonly Watch[];
  about(finding: ConditionResult, facts: Facts): Message | undefined;
}

export function withCaveat(finding: ConditionResult, caveat: Message | undefined): ConditionResult {
  if (!caveat) return finding;
  const { caveat: first } = finding;
  return { ...finding, caveat: first ? say('vs.caveat.both', { first, second: caveat }) : caveat };
}

export function doubting(judged: Condition, ...doubts: readonly Doubt[]): Condition {
  const judge = (facts: Facts): ConditionResult =>
    doubts.reduce((finding, doubt) => withCaveat(finding, doubt.about(finding, facts)), judged.judge(facts));
  return condition(judged.text, judge, [...judged.watches, ...doubts.flatMap(({ reads }) => reads)]);
}

export function assumedLengths(operations: readonly PlannedOperation[]): Message | undefined {
  const names = operations.filter(({ terrains }) => terrains.source === 'assumed').map(({ name }) => name);
  return names.length ? say('vs.caveat.assumed-terrains', { names }) : undefined;
}

export function overridesOn({ state }: Facts, terrains: readonly Terrain[]): Message | undefined {
  const names = terrains.filter(({ overrides }) => overrides).map(({ number }) => terrainName(state, number));
  return names.length ? say('vs.caveat.overrides-before', { names }) : undefined;
}

function earlier({ state, terrain }: Facts): Terrain[] {
  return state.terrains.filter(({ stage }) => stage < terrain.stage);
}

/** What commandos carry may come of an override on an earlier terrain. */
export const earlierOverrides: Doubt = {
  reads: [],
  about: ({ finding }, facts) => (finding === 'holds' ? overridesOn(facts, earlier(facts)) : undefined),
};

/** What commandos gained on a debriefed terrain reaches no later log. */
export const earlierGaps: Doubt = {
  reads: [],
  about: ({ finding }, facts) =>
    finding === 'fails' && facts.completeLog && earlier(facts).some(({ log }) => log !== 'live')
      ? say('vs.caveat.carried-in')
      : undefined,
};

/** An assumed kit holds nothing that a challenge asks for, so it can only be why one fails. */
export const assumedKits: Doubt = {
  reads: [watches.assumedKits],
  about({ finding }, facts) {
    const names = entrants(facts).filter((commando) => facts.totals(watches.assumedKits)[commando]);
    return finding === 'fails' && names.length
      ? say('vs.caveat.assumed-kits', { names: names.map(commandoName) })
      : undefined;
  },
};

function provenOn(watch: Watch, caveat: Message): Doubt {
  return {
    reads: [watch],
    about: ({ finding }, facts) =>
      finding === 'holds' && facts.completeLog && facts.totals(watch)[ANY] ? caveat : undefined,
  };
}

export const assumedObjectives = provenOn(watches.assumedObjectives, say('vs.caveat.assumed-objectives'));
export const assumedHeadcount = provenOn(watches.assumedHeadcount, say('vs.caveat.assumed-headcount'));

export const assumedCritical: Doubt = {
  reads: [watches.assumedCritical],
  about: ({ finding }, facts) =>
    finding !== 'unknown' && facts.totals(watches.assumedCritical)[ANY] ? say('vs.caveat.assumed-critical') : undefined,
};

export const assumedChecks: Doubt = {
  reads: [watches.assumedChecks],
  about({ finding, moments }, facts) {
    const { passed, failed } = facts.totals(watches.assumedChecks);
    const rests = finding === 'holds' ? passed : failed?.moments.some((moment) => moments.includes(moment));
    return rests ? say('vs.caveat.assumed-checks') : undefined;
  },
};

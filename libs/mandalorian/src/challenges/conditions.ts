import {
  fails,
  holds,
  holdsIf,
  missable,
  momentsOf,
  unknown,
  type Condition as AnyCondition,
  type ConditionContext,
  type ConditionResult,
  type Message,
  type Watch,
} from '@debrief/game';
import { say } from '../locales/say';
import { missionName, type Choices, type UntoldChoice } from '../model/missions';
import type { Mission } from '../model/state';
import type { Mandalorian } from '../rules/game-types';
import { RUN_LENGTH, runAt } from './runs';

export type Condition = AnyCondition<Mandalorian>;

const setUp: Watch<Mandalorian> = { id: 'set-up', on: ['MissionSetUp'], observe: () => [{ key: 'at' }] };
const ended: Watch<Mandalorian> = { id: 'end', on: ['MissionEnded'], observe: () => [{ key: 'at' }] };
/** The comings and goings of the enemies that challenges name, keyed `role/what`. */
const namedEnemies: Watch<Mandalorian> = {
  id: 'named-enemies',
  on: ['EnemyRevealed', 'EnemyCorrected', 'EnemyRemoved', 'EnemyReturned'],
  observe(event) {
    if (event.type === 'EnemyRevealed' && event.threat.role) return [{ key: `${event.threat.role}/came` }];
    if (event.type === 'EnemyCorrected' && event.threat.role !== event.formerRole) {
      const { threat, formerRole } = event;
      return [
        ...(formerRole ? [{ key: `${formerRole}/came`, amount: -1 }] : []),
        ...(threat.role ? [{ key: `${threat.role}/came` }] : []),
      ];
    }
    if ((event.type !== 'EnemyRemoved' && event.type !== 'EnemyReturned') || !event.role) return [];
    const amount = event.type === 'EnemyReturned' ? -1 : 1;
    return ['went', ...(event.defeated ? ['defeated'] : [])].map((what) => ({ key: `${event.role}/${what}`, amount }));
  },
};

const noted: Watch<Mandalorian> = {
  id: 'noted',
  on: ['AtStDefeated', 'MudhornMoved'],
  observe: () => [{ key: 'at' }],
};

function condition(
  text: Message,
  judge: (mission: Mission, context: ConditionContext<Mandalorian>) => ConditionResult,
): Condition {
  return {
    text,
    watches: [setUp, ended, namedEnemies, noted],
    judge(context) {
      const mission = context.state.missions[context.span - 1];
      return mission ? judge(mission, context) : unknown();
    },
  };
}

export function setUpAs(
  text: Message,
  otherwise: Message,
  test: (choices: Choices) => boolean,
  about?: UntoldChoice,
): Condition {
  return condition(text, ({ choices }, context) =>
    about && choices.untold?.includes(about)
      ? unknown()
      : holdsIf(test(choices), otherwise, momentsOf(context.totals(setUp))),
  );
}

export const won = missable(
  condition(say('ma.condition.won'), ({ result }, context) => {
    const otherwise = say(result === 'abandoned' ? 'ma.reason.abandoned' : 'ma.reason.lost');
    return result ? holdsIf(result === 'won', otherwise, momentsOf(context.totals(ended))) : unknown();
  }),
);

/** Ruling: an abandoned mission is not played. */
export const played = condition(say('ma.condition.played'), ({ result }, context) =>
  result ? holdsIf(result !== 'abandoned', say('ma.reason.abandoned'), momentsOf(context.totals(ended))) : unknown(),
);

/** Ruling: a log that never names the AT-ST may hold it as a token without its role, so it refutes nothing. */
export const atStDefeated = condition(say('ma.condition.at-st'), ({ result, log, keyMoments }, context) => {
  if (keyMoments?.atStDefeated) return holds(momentsOf(context.totals(noted)));
  const { 'at-st/came': came, 'at-st/defeated': defeat } = context.totals(namedEnemies);
  if (defeat) return holds(defeat.moments);
  return result && log === 'live' && came ? fails(say('ma.reason.at-st'), momentsOf(context.totals(ended))) : unknown();
});

/**
 * Ruling: a log that never mentions the Mudhorn does not show where it was. Key moments refute no claim, since players
 * may have forgotten to note that it left again.
 */
export const mudhornGone = condition(say('ma.condition.mudhorn'), ({ result, log, keyMoments }, context) => {
  if (result && keyMoments?.mudhornOnBoard === false) {
    const moments = [noted, ended].flatMap((watch) => momentsOf(context.totals(watch)));
    return { ...holds(moments), caveat: say('ma.caveat.key-moments') };
  }
  const { 'mudhorn/came': came, 'mudhorn/went': went } = context.totals(namedEnemies);
  if (!result || log !== 'live' || !came) return unknown();
  const gone = went?.count === came.count;
  return holdsIf(gone, say('ma.reason.mudhorn'), [
    ...(gone ? went : came).moments,
    ...momentsOf(context.totals(ended)),
  ]);
});

function overridesIn(missions: readonly Mission[]): Message | undefined {
  const names = missions.flatMap(({ overrides, choices }) => (overrides ? missionName(choices) : []));
  return names.length ? say('ma.caveat.overrides-before', { names }) : undefined;
}

export const completesRun = condition(say('ma.condition.run'), ({ result, choices }, context) => {
  const run = runAt(context.state.missions, context.span);
  const endsOf = (missions: readonly number[]): number[] =>
    missions.flatMap((mission) => momentsOf(context.totals(ended, mission)));
  const onIt = run && !run.broken && (result ? run.won.includes(context.span) : run.difficulty === choices.difficulty);
  const score = { count: onIt ? run.won.length : 0, goal: RUN_LENGTH };
  if (onIt && result && score.count === RUN_LENGTH) {
    const spans = run.won.filter((mission) => mission !== context.span);
    const caveat = overridesIn(spans.flatMap((span) => context.state.missions[span - 1] ?? []));
    return { ...holds(endsOf(run.won)), score, spans, caveat };
  }
  if (onIt && !result && score.count === RUN_LENGTH - 1) return { finding: 'unknown', moments: endsOf(run.won), score };
  if (run?.broken) return { ...fails(say(`ma.run.${run.broken.how}`), endsOf([run.broken.by])), score };
  const reason = say('ma.reason.run', { count: score.count % RUN_LENGTH });
  return { ...fails(reason, momentsOf(context.totals(setUp))), score };
});

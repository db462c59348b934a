import type { Action, Commando, VSabotage } from '@debrief/v-sabotage';
import { Evening, type DemoCampaign, type Step } from './demo-play';

type Cast = Readonly<Record<string, Commando>>;
type Report = Partial<Action['debriefTerrain']>;

export function won(claims: readonly string[] = [], report: Report = {}): Action {
  return { debriefTerrain: { result: 'won', ...report, claims: claims.map((name) => `vs.challenge.${name}`) } };
}

function lost(eliminated: readonly Commando[], report: Report = {}): Action {
  return { debriefTerrain: { result: 'lost', eliminated, ...report } };
}

/** Key moments, a list of them for each turn. */
export function turns(...happenings: readonly Action[][]): Action[] {
  return happenings.flatMap((actions, index) => [index ? { nextTurn: true } : { beginKeyMoments: true }, ...actions]);
}

export const seen = (commando: Commando): Action => ({ spotted: { commando } });
export const wound = (commando: Commando): Action => ({ wound: { commando } });
const fires = (commando: Commando, kills: number): Action => ({ shoot: { commando, weapon: 'noisy-weapon', kills } });
const complete = { complete: true };

/** A terrain's day, its minutes, what was recorded of it, and a note. */
type Sitting = readonly [day: string, minutes: number, steps: readonly Action[], note?: string];

function game(choices: NonNullable<Action['setUp']>, cast: Cast, ...sittings: Sitting[]): DemoCampaign<VSabotage> {
  return {
    setUp: { setUp: { expansion: 'none', ...choices, commandos: Object.values(cast) } },
    steps: sittings.flatMap(([day, minutes, steps, note], index): Step<VSabotage>[] => [
      ...steps,
      new Evening(index + 1, day, minutes, cast, note),
    ]),
  };
}

/** January to May. Most have only their result, since every moment makes the demo slower to open. */
export const earlierGames: readonly DemoCampaign<VSabotage>[] = [
  game({ terrain: 'route-de-foret' }, { Ana: 'sniper', Ben: 'scout' }, [
    '01-10',
    95,
    [lost(['sniper', 'scout'], { claims: ['vs.challenge.tnt'] })],
    'Our first game. Half of it went on the rulebook.',
  ]),
  game(
    { operations: ['green'] },
    { Ana: 'sniper', Ben: 'sapper' },
    ['01-17', 70, [won()]],
    [
      '01-31',
      65,
      [...turns([], [fires('sapper', 1)], [wound('sapper'), seen('sniper')], [wound('sniper')]), won([], complete)],
    ],
    ['01-31', 50, [lost(['sapper'])]],
  ),
  game({ terrain: 'route-de-foret' }, { Ana: 'sniper', Ben: 'sapper', Chloé: 'medic' }, [
    '02-14',
    60,
    [won()],
    'Chloé’s first evening.',
  ]),
  game({ terrain: 'base-souterraine' }, { Ana: 'officer', Ben: 'sapper', Chloé: 'scout' }, [
    '02-21',
    85,
    [
      ...turns(
        [],
        [fires('officer', 2)],
        [seen('sapper'), wound('sapper'), wound('officer')],
        [{ blast: { cause: 'tnt', kills: 5 } }, wound('scout')],
      ),
      won([], complete),
    ],
  ]),
  game(
    { operations: ['wipe'] },
    { Ana: 'sniper', Chloé: 'medic', Dev: 'officer' },
    ['03-07', 55, [won()]],
    ['03-14', 75, [won()]],
    ['03-28', 80, [won([], { eliminated: ['officer'] })]],
  ),
  game({ terrain: 'base-souterraine', veteran: true }, { Ben: 'sapper', Dev: 'scout' }, [
    '04-04',
    45,
    [
      ...turns([{ reportAlarm: { on: true } }], [wound('sapper'), wound('scout')], [wound('sapper')]),
      lost(['sapper', 'scout'], complete),
    ],
    'An event card raised the alarm in the first turn.',
  ]),
  game(
    { terrain: 'atelier-d-ingenieurs', expansion: 'secret-weapons' },
    { Ana: 'sniper', Ben: 'sapper', Dev: 'officer' },
    [
      '04-18',
      90,
      [
        ...turns(
          [],
          [fires('sapper', 1)],
          [{ blast: { cause: 'gas-barrel', kills: 5 } }, seen('officer'), wound('officer')],
          [{ blast: { cause: 'goliath', kills: 5 } }, wound('sapper')],
          [wound('sniper')],
        ),
        won([], complete),
      ],
      'One more soldier beside the Goliath would have done it.',
    ],
  ),
  game({ terrain: 'base-souterraine', veteran: true }, { Ana: 'sniper', Chloé: 'medic', Dev: 'scout' }, [
    '04-25',
    70,
    [lost(['scout'])],
  ]),
  game({ terrain: 'route-de-foret' }, { Ben: 'sapper', Chloé: 'medic' }, ['05-09', 45, [won()]]),
  game({ terrain: 'base-souterraine' }, { Ana: 'officer', Dev: 'scout' }, ['05-09', 60, [won()]]),
];

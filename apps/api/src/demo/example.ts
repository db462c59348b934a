import type { Action, BoxEntry, Draft } from '@debrief/v-sabotage';

export interface ExampleCampaign {
  readonly setUp: Draft;
  readonly steps: readonly (Action | 'undo')[];
}

function won(claims: readonly string[], report: Partial<Action['debriefTerrain']> = {}): Action {
  return { debriefTerrain: { result: 'won', ...report, claims: claims.map((name) => `vs.challenge.${name}`) } };
}

export const exampleBox: readonly BoxEntry[] = [{ expansions: ['secret-weapons'] }];

export const exampleCampaigns: readonly ExampleCampaign[] = [
  {
    setUp: { terrain: 'route-de-foret', commandos: ['sniper', 'scout'], expansion: 'none' },
    steps: [{ debriefTerrain: { result: 'lost', eliminated: ['sniper', 'scout'], claims: ['vs.challenge.tnt'] } }],
  },
  {
    setUp: { operations: ['greatsword'], commandos: ['sapper', 'medic', 'gander'], veteran: true, expansion: 'none' },
    steps: [won(['no-grenade', 'unhurt-medic'], { eliminated: [] }), won(['alarm-off', 'no-panzerfaust'])],
  },
  {
    setUp: {
      operations: ['snowflake', 'silence'],
      modes: ['xp', 'campaign'],
      commandos: ['sniper', 'officer', 'gunner', 'medic'],
    },
    steps: [
      won(['no-panzerfaust', 'unhurt-sniper']),
      { debriefTerrain: { result: 'lost' } },
      'undo',
      won(['goliath', 'two-uniforms'], { eliminated: ['officer'], replacements: ['scout'] }),
      won(['one-with-three-xp']),
    ],
  },
];

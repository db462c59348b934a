import type { Challenge } from '@debrief/game';
import { commandoName, sheetOf, type Commando } from '../commandos/commandos';
import { say } from '../locales/say';
import type { VSabotage } from '../types';
import {
  assumedChecks,
  assumedCritical,
  assumedHeadcount,
  assumedKits,
  doubting,
  earlierGaps,
  earlierOverrides,
} from './conditions/caveats';
import {
  alarmNeverRaised,
  atLeast,
  heldButNotUsed,
  inOneTurn,
  never,
  silentWeaponUnused,
  sometime,
  twoUnseen,
} from './conditions/log';
import { longEnough, operationIs, operationWon, runOf } from './conditions/results';
import type { Condition } from './conditions/scene';
import { chosen, dangersAdded, inMode, onVeteran } from './conditions/set-up';
import {
  exactlyOneLeft,
  fourHoldThreeCards,
  nobodyEliminated,
  oneHoldsThreeCards,
  playedItAll,
  survived,
  twoAtOnce,
  twoEntered,
} from './conditions/team';
import { watches, type Watch } from './conditions/watches';
import { challengeOf, row, textOf, type Category, type ChallengeName, type Needs, type Row } from './row';

const notGreen = operationIs(say('vs.condition.not-green'), say('vs.reason.green'), ({ id }) => id !== 'green');
const oneEyedGhost = operationIs(
  say('vs.condition.one-eyed-ghost'),
  say('vs.reason.other-operation'),
  ({ id }) => id === 'one-eyed-ghost',
);

function kills(name: ChallengeName, points: number, goal: number, watch: Watch, needs?: Needs): Row {
  return row(name, points, [atLeast(textOf(name), goal, watch)], needs);
}

function avoided(
  name: 'no-bonus-ap' | 'mp40-reinforcements' | 'quick-exit' | 'unseen-by-dogs',
  watch: Watch,
): Condition {
  return never(textOf(name), say(`vs.reason.${name}`), watch);
}

function unhurt(commando: Commando): Row {
  const params = { name: commandoName(commando) };
  const unwounded = never(
    say('vs.condition.unwounded', params),
    say('vs.reason.wounded', params),
    watches.wounds,
    commando,
  );
  return {
    name: `unhurt-${commando}`,
    points: 1,
    needs: commando === 'death-cheater' ? 'ghost' : sheetOf(commando).needs,
    title: say('vs.unhurt.title', params),
    text: say('vs.unhurt.text', params),
    conditions: [playedItAll(commando), survived(commando), unwounded],
  };
}

const sheet: readonly (readonly [Category, readonly Row[]])[] = [
  [
    'combat',
    [
      kills('gas-barrel', 2, 8, watches.barrels, 'either'),
      kills('goliath', 4, 6, watches.goliaths, 'secret-weapons'),
      kills('mg42-nest', 4, 8, watches.nests),
      kills('tnt', 4, 8, watches.charges),
      row('double-rescue', 7, [
        twoAtOnce,
        doubting(atLeast(textOf('double-rescue'), 2, watches.rescues, inOneTurn), assumedCritical),
      ]),
    ],
  ],
  [
    'equipment',
    [
      row('no-grenade', 1, heldButNotUsed('grenade')),
      row('no-first-aid', 1, heldButNotUsed('first-aid')),
      row('no-crowbar', 1, heldButNotUsed('crowbar')),
      row('no-panzerfaust', 1, heldButNotUsed('panzerfaust'), 'secret-weapons'),
      row('no-binoculars', 1, heldButNotUsed('binoculars'), 'resistance'),
      row('unused-silent-weapon', 4, [doubting(silentWeaponUnused, assumedKits)]),
    ],
  ],
  [
    'modifiers',
    [
      row('elite-escorts', 2, [chosen('elite-escorts')]),
      row('no-bonus-ap', 4, [avoided('no-bonus-ap', watches.bonusSpent)]),
      row('no-loot', 4, [
        sometime(say('vs.condition.kills'), say('vs.reason.no-kills'), watches.kills),
        never(say('vs.condition.no-loot'), say('vs.reason.no-loot'), watches.loot),
      ]),
      row('mp40-reinforcements', 4, [chosen('mp40-reinforcements'), avoided('mp40-reinforcements', watches.mausers)]),
      row('three-dangers', 7, [longEnough, operationWon, dangersAdded]),
    ],
  ],
  [
    'operations',
    [
      row('quick-exit', 1, [nobodyEliminated, avoided('quick-exit', watches.lingered)]),
      row('lone-survivor', 2, [twoEntered, exactlyOneLeft]),
      row('veteran', 4, [onVeteran, operationWon, notGreen]),
      row('five-terrains', 4, [runOf(5, 'operation-or-campaign')]),
      row('ten-terrains', 7, [inMode('campaign'), runOf(10, 'campaign')]),
      row('one-eyed-ghost', 7, [oneEyedGhost, inMode('lone-wolf'), operationWon], 'ghost'),
    ],
  ],
  [
    'commandos',
    [
      ...(['sniper', 'sapper', 'medic', 'officer', 'scout'] as const).map(unhurt),
      row('gander-survives', 1, [playedItAll('gander'), survived('gander')], 'ghost'),
      ...(['death-cheater', 'spy', 'soe-agent', 'saboteur', 'gunner', 'intelligence-agent', 'butcher'] as const).map(
        unhurt,
      ),
      row('one-with-three-xp', 1, [inMode('xp'), doubting(oneHoldsThreeCards, earlierOverrides, earlierGaps)]),
      row('four-with-three-xp', 2, [inMode('xp'), doubting(fourHoldThreeCards, earlierOverrides, earlierGaps)]),
    ],
  ],
  [
    'stealth',
    [
      row('unseen-by-dogs', 1, [doubting(avoided('unseen-by-dogs', watches.seenByDog), assumedChecks)], 'resistance'),
      row('alarm-off', 2, [sometime(textOf('alarm-off'), say('vs.reason.alarm-off'), watches.alarmTurnedOff)]),
      row('two-unseen', 2, [twoEntered, doubting(twoUnseen, assumedChecks)]),
      row('two-uniforms', 2, [twoAtOnce, atLeast(textOf('two-uniforms'), 2, watches.uniforms)]),
      row('no-alarm', 4, [doubting(alarmNeverRaised, assumedHeadcount, assumedChecks)]),
    ],
  ],
];

/** The 42 challenges, in the book's order. */
export const challenges: readonly Challenge<VSabotage>[] = sheet.flatMap(([category, rows]) =>
  rows.map((each) => challengeOf(category, each)),
);

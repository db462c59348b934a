import type { Challenge } from '@debrief/game';
import { commandoName, sheetOf, type Commando } from '../commandos/commandos';
import { say } from '../locales/say';
import type { VSabotage } from '../types';
import { dangersAdded, longEnough, operationIs, operationWon, runOf } from './conditions/results';
import { onTrust } from './conditions/scene';
import { alarmNeverRaised, chosen, inMode, onVeteran } from './conditions/set-up';
import {
  exactlyOneLeft,
  fourHoldThreeCards,
  nobodyEliminated,
  playedItAll,
  survived,
  twoEntered,
} from './conditions/team';
import { challengeOf, feat, row, type Category, type Row } from './row';

const notGreen = operationIs(say('vs.condition.not-green'), say('vs.reason.green'), ({ id }) => id !== 'green');
const oneEyedGhost = operationIs(
  say('vs.condition.one-eyed-ghost'),
  say('vs.reason.other-operation'),
  ({ id }) => id === 'one-eyed-ghost',
);

function unhurt(commando: Commando): Row {
  const params = { name: commandoName(commando) };
  return {
    name: `unhurt-${commando}`,
    points: 1,
    needs: commando === 'death-cheater' ? 'ghost' : sheetOf(commando).needs,
    title: say('vs.unhurt.title', params),
    text: say('vs.unhurt.text', params),
    conditions: [playedItAll(commando), survived(commando), onTrust(say('vs.condition.unwounded', params))],
  };
}

const sheet: readonly (readonly [Category, readonly Row[]])[] = [
  [
    'combat',
    [
      feat('gas-barrel', 2, [], 'either'),
      feat('goliath', 4, [], 'secret-weapons'),
      feat('mg42-nest', 4, []),
      feat('tnt', 4, []),
      feat('double-rescue', 7, [twoEntered]),
    ],
  ],
  [
    'equipment',
    [
      feat('no-grenade', 1, []),
      feat('no-first-aid', 1, []),
      feat('no-crowbar', 1, []),
      feat('no-panzerfaust', 1, [], 'secret-weapons'),
      feat('no-binoculars', 1, [], 'resistance'),
      feat('unused-silent-weapon', 4, []),
    ],
  ],
  [
    'modifiers',
    [
      row('elite-escorts', 2, [chosen('elite-escorts')]),
      feat('no-bonus-ap', 4, []),
      feat('no-loot', 4, []),
      feat('mp40-reinforcements', 4, []),
      row('three-dangers', 7, [longEnough, operationWon, dangersAdded]),
    ],
  ],
  [
    'operations',
    [
      feat('quick-exit', 1, [nobodyEliminated]),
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
      feat('one-with-three-xp', 1, [inMode('xp')]),
      row('four-with-three-xp', 2, [inMode('xp'), fourHoldThreeCards]),
    ],
  ],
  [
    'stealth',
    [
      feat('unseen-by-dogs', 1, [], 'resistance'),
      feat('alarm-off', 2, []),
      feat('two-unseen', 2, [twoEntered]),
      feat('two-uniforms', 2, [twoEntered]),
      row('no-alarm', 4, [alarmNeverRaised]),
    ],
  ],
];

/** The 42 challenges, in the book's order. */
export const challenges: readonly Challenge<VSabotage>[] = sheet.flatMap(([category, rows]) =>
  rows.map((each) => challengeOf(category, each)),
);

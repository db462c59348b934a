import {
  alarmOff,
  begin,
  blast,
  cards,
  check,
  deciding,
  eliminate,
  enter,
  heal,
  leave,
  nest,
  nextTurn,
  objective,
  pickUp,
  shoot,
  spotted,
  times,
  tnt,
  turnBegins,
  use,
  won,
  wound,
} from './log';

export const R = { expansion: 'resistance' };
const SW = { expansion: 'secret-weapons' };
export const four = ['sniper', 'sapper', 'medic', 'officer'];
export const team = (...commandos) => ({ commandos });
export const full = team(...four);
export const dog = team('sniper', 'medic', 'gander');
export const xp = { modes: ['xp'] };
export const twins = { operations: ['wipe'] };
export const only = (operation, more = {}) => ({ operations: [operation], ...more });
const chain = (...operations) => ({ modes: ['campaign'], operations });
export const modifier = (name) => ({ modifiers: [name] });
export const wolf = { modes: ['xp', 'lone-wolf'], commandos: ['scout'] };
export const nameOf = (id) => id.replace('vs.challenge.', '');

const clean = deciding(won());
const wins = (count) => times(count, clean);
export const critical = (...commandos) => commandos.map((commando) => wound(commando, 3));
export const kill = { closeCombat: { commando: 'medic' } };
const bank = { bank: 'medic' };
const spendBonus = { spendBonus: 'medic' };
export const dress = (commando) => use(commando, 'uniform');
export const apart = [begin, enter('sniper', 1), enter('medic', 2)];

/** Each gives a row: id, set-up, the log that earns it, a near miss and its reason, and the miss's own set-up. */
const explosion = (id, setUp, goal, explode) => [
  id,
  setUp,
  won(explode(1), deciding(explode(goal))),
  won(deciding(explode(goal - 1)), explode(goal - 1)),
  'short-of',
];
const unused = (id, setUp, item, usage = use('medic', item)) => [
  id,
  setUp,
  won(deciding(pickUp('sniper', item))),
  won(pickUp('sniper', item), deciding(usage)),
  'used',
];
const unhurt = (id, setUp = {}) => {
  const commando = id.replace('vs.challenge.unhurt-', '');
  return [
    id,
    { ...setUp, ...team(commando, 'bruno') },
    deciding(won(wound('bruno'))),
    won(deciding(wound(commando))),
    'wounded',
  ];
};

/** For each challenge, a live log that earns it and one that just misses it. */
export const sheet = [
  explosion('vs.challenge.gas-barrel', R, 8, (kills) => blast('gas-barrel', kills)),
  explosion('vs.challenge.goliath', SW, 6, (kills) => blast('goliath', kills)),
  [
    'vs.challenge.mg42-nest',
    {},
    won(deciding(nest('sniper', 3)), deciding(nest('sniper', 3)), deciding(nest('medic', 2))),
    won(deciding(nest('sniper', 4)), deciding(nest('medic', 3))),
    'short-of',
  ],
  explosion('vs.challenge.tnt', {}, 8, (kills) => tnt('medic', kills)),
  [
    'vs.challenge.double-rescue',
    full,
    won(critical('sniper', 'sapper'), deciding(heal('medic', 'sniper')), deciding(heal('officer', 'sapper'))),
    won(critical('sniper'), wound('sapper', 2), deciding(heal('medic', 'sniper')), heal('medic', 'sapper')),
    'short-of',
  ],
  unused('vs.challenge.no-grenade', {}, 'grenade'),
  unused('vs.challenge.no-first-aid', {}, 'first-aid', [wound('medic'), heal('medic', 'medic')]),
  unused('vs.challenge.no-crowbar', {}, 'crowbar'),
  unused('vs.challenge.no-panzerfaust', SW, 'panzerfaust', shoot('sniper', 'panzerfaust')),
  unused('vs.challenge.no-binoculars', R, 'binoculars'),
  [
    'vs.challenge.unused-silent-weapon',
    {},
    deciding(won(shoot('medic', 'noisy-weapon'))),
    won(deciding(shoot('sniper', 'silent-weapon'))),
    'silent-used',
  ],
  ['vs.challenge.elite-escorts', modifier('elite-escorts'), clean, won(), 'not-chosen', {}],
  ['vs.challenge.no-bonus-ap', {}, deciding(won(bank)), won(bank, deciding(spendBonus)), 'no-bonus-ap'],
  ['vs.challenge.no-loot', modifier('no-loot'), won(deciding(kill)), won(deciding(kill)), 'no-loot', {}],
  [
    'vs.challenge.mp40-reinforcements',
    modifier('mp40-reinforcements'),
    deciding(won(nextTurn)),
    won(nextTurn),
    'not-chosen',
    {},
  ],
  [
    'vs.challenge.three-dangers',
    only('snowflake', modifier('three-dangers')),
    wins(4),
    times(4, won()),
    'no-dangers',
    only('snowflake'),
  ],
  [
    'vs.challenge.quick-exit',
    {},
    deciding(won(times(3, nextTurn))),
    won(times(3, nextTurn), leave('sniper'), deciding(turnBegins), { proceed: true }),
    'quick-exit',
  ],
  [
    'vs.challenge.lone-survivor',
    team('sniper', 'medic', 'scout'),
    won(deciding(eliminate('sniper')), deciding(eliminate('scout'))),
    deciding(won(eliminate('sniper'))),
    'more-left',
  ],
  ['vs.challenge.veteran', { veteran: true }, wins(3), [won(), clean], 'operation-goes-on'],
  ['vs.challenge.five-terrains', only('time-pencil'), wins(5), times(4, won()), 'too-short', only('snowflake')],
  [
    'vs.challenge.ten-terrains',
    chain('snowflake', 'time-pencil', 'green'),
    wins(10),
    times(9, won()),
    'too-short',
    chain('snowflake', 'time-pencil'),
  ],
  [
    'vs.challenge.one-eyed-ghost',
    only('one-eyed-ghost', wolf),
    wins(4),
    times(4, won()),
    'mode',
    only('one-eyed-ghost', team('scout')),
  ],
  unhurt('vs.challenge.unhurt-sniper'),
  unhurt('vs.challenge.unhurt-sapper'),
  unhurt('vs.challenge.unhurt-medic'),
  unhurt('vs.challenge.unhurt-officer'),
  unhurt('vs.challenge.unhurt-scout'),
  [
    'vs.challenge.gander-survives',
    dog,
    deciding(won(wound('gander'))),
    won(deciding(eliminate('gander'))),
    'eliminated',
  ],
  unhurt('vs.challenge.unhurt-death-cheater'),
  unhurt('vs.challenge.unhurt-spy', R),
  unhurt('vs.challenge.unhurt-soe-agent', R),
  unhurt('vs.challenge.unhurt-saboteur', R),
  unhurt('vs.challenge.unhurt-gunner', SW),
  unhurt('vs.challenge.unhurt-intelligence-agent', SW),
  unhurt('vs.challenge.unhurt-butcher', SW),
  [
    'vs.challenge.one-with-three-xp',
    xp,
    times(3, won(deciding(objective('medic')))),
    deciding(won(cards('sniper', 2), cards('medic', 2))),
    'short-of',
  ],
  [
    'vs.challenge.four-with-three-xp',
    { ...xp, ...full },
    won(four.map((commando) => deciding(cards(commando, 3)))),
    won(
      four.slice(1).map((commando) => deciding(cards(commando, 3))),
      cards('sniper', 2),
    ),
    'short-of',
  ],
  [
    'vs.challenge.unseen-by-dogs',
    R,
    deciding(won(spotted('medic'))),
    won(deciding(spotted('medic', true))),
    'unseen-by-dogs',
  ],
  [
    'vs.challenge.alarm-off',
    {},
    won(spotted('sniper'), deciding(alarmOff('medic'))),
    deciding(won(spotted('sniper'))),
    'alarm-off',
  ],
  [
    'vs.challenge.two-unseen',
    full,
    deciding(won(spotted('sniper'), spotted('medic'))),
    won(four.slice(1).map((commando) => deciding(spotted(commando)))),
    'too-many-seen',
  ],
  [
    'vs.challenge.two-uniforms',
    {},
    won(dress('sniper'), deciding(dress('medic'))),
    won(deciding(dress('sniper')), spotted('sniper'), dress('medic')),
    'short-of',
  ],
  [
    'vs.challenge.no-alarm',
    {},
    deciding(won(check('medic', 6))),
    won(deciding(spotted('sniper')), alarmOff('medic')),
    'alarm',
  ],
];

import { boxWith, campaign, trySetUp } from '../../testing/game';

const base = ['sniper', 'sapper', 'medic', 'officer', 'scout'];
const both = { expansions: ['resistance', 'secret-weapons'] };
const chain = (...operations) => ({ modes: ['campaign'], operations });
const wolf = (...commandos) => ({ modes: ['xp', 'lone-wolf'], commandos });
const withResistance = (setUp) => ({ ...setUp, expansion: 'resistance' });
const withWeapons = (setUp) => ({ ...setUp, expansion: 'secret-weapons' });
const team = (...commandos) => ({ commandos });

test.each([
  ['vs.modes', 'no mode at all', {}],
  ['vs.modes', 'XP alone', { modes: ['xp'] }],
  ['vs.modes', 'Lone Wolf with XP', wolf('scout')],
  [
    'vs.modes',
    'all three modes',
    { ...chain('silence', 'snowflake'), modes: ['xp', 'campaign', 'lone-wolf'], ...team('scout') },
  ],
  ['vs.modes', 'a lone terrain', { terrain: 'route-de-foret', operations: [] }],
  ['vs.pool', 'five without an expansion', team(...base)],
  ['vs.pool', 'a bonus commando in the place of another', team(...base.slice(1), 'bruno')],
  ['vs.pool', 'eight with Résistance', withResistance(team(...base, 'spy', 'soe-agent', 'saboteur'))],
  ['vs.pool', 'eight with Secret Weapons', withWeapons(team(...base, 'gunner', 'intelligence-agent', 'butcher'))],
  ['vs.bonus-commandos', 'Death Cheater, Gander and Bruno with the base box', team('death-cheater', 'gander', 'bruno')],
  ['vs.bonus-commandos', 'the same three with Résistance', withResistance(team('death-cheater', 'gander', 'bruno'))],
  [
    'vs.bonus-commandos',
    'Aneke and the VFI officer with Secret Weapons',
    withWeapons(team('aneke', 'vfi-intel-officer')),
  ],
  ['vs.bonus-commandos', 'Jamie Finnlock with Résistance', withResistance(team('jamie-finnlock'))],
  ['vs.gander', 'Gander beside a full team', team(...base.slice(1), 'gander')],
  ['vs.campaign.length', 'two operations', chain('silence', 'snowflake')],
  ['vs.campaign.headcount', 'a headcount that is only assumed', chain('green', 'silence')],
  [
    'vs.campaign.boxes',
    'the book’s example',
    chain('snowflake', 'knighthood', 'time-pencil', 'silence', 'one-eyed-ghost'),
  ],
  ['vs.campaign.boxes', 'two operations of one expansion', chain('flail', 'steam')],
  [
    'vs.campaign.expansion-setup',
    'a commando of the expansion that a later operation brings',
    { ...chain('silence', 'knighthood'), ...team('spy') },
  ],
  ['vs.wolf.commando', 'Death Cheater', wolf('death-cheater')],
  ['vs.wolf.commando', 'a commando with Gander', wolf('medic', 'gander')],
  ['vs.wolf.commando', 'a commando of the expansion in play', withWeapons(wolf('butcher'))],
])('%s: accepts %s', (_rule, _what, setUp) => {
  expect(trySetUp(setUp)).toBeAccepted();
});

test.each([
  ['vs.modes', 'Lone Wolf without XP', { modes: ['lone-wolf'], ...team('scout') }],
  ['vs.modes', 'two operations without Campaign mode', { operations: ['silence', 'snowflake'] }],
  ['vs.pool', 'a sixth without an expansion', team(...base, 'bruno')],
  ['vs.pool', 'Gander as the sixth', team(...base, 'gander')],
  ['vs.pool', 'a ninth with an expansion', withResistance(team(...base, 'spy', 'soe-agent', 'saboteur', 'bruno'))],
  ['vs.pool', 'a commando of an expansion that is not in play', team('spy')],
  ['vs.pool', 'a commando of the other expansion', withResistance(team('gunner'))],
  ['vs.bonus-commandos', 'Aneke with the base box', team('aneke')],
  ['vs.bonus-commandos', 'Aneke with Résistance', withResistance(team('aneke'))],
  ['vs.bonus-commandos', 'the VFI officer with Résistance', withResistance(team('vfi-intel-officer'))],
  ['vs.bonus-commandos', 'Jamie Finnlock with Secret Weapons', withWeapons(team('jamie-finnlock'))],
  ['vs.gander', 'Gander by himself', team('gander')],
  ['vs.campaign.length', 'one operation', chain('silence')],
  ['vs.campaign.length', 'a lone terrain', { ...chain(), terrain: 'route-de-foret' }],
  ['vs.campaign.length', 'an operation twice', chain('silence', 'snowflake', 'silence')],
  ['vs.campaign.boxes', 'operations of both expansions', chain('knighthood', 'silence', 'atlanteia')],
  [
    'vs.campaign.expansion-setup',
    'leaving out the expansion of an operation',
    { ...chain('silence', 'knighthood'), expansion: 'none' },
  ],
  ['vs.campaign.expansion-setup', 'the other expansion’s components', withWeapons(chain('silence', 'knighthood'))],
  ['vs.wolf.commando', 'two commandos', wolf('scout', 'medic')],
  ['vs.wolf.commando', 'nobody', wolf()],
  ['vs.wolf.commando', 'Gander by himself', wolf('gander')],
  ['vs.wolf.commando', 'Bruno', wolf('bruno')],
  ['vs.wolf.commando', 'Aneke, even with her expansion', withWeapons(wolf('aneke'))],
  ['vs.wolf.commando', 'Jamie Finnlock, even with his expansion', withResistance(wolf('jamie-finnlock'))],
])('%s: refuses %s', (rule, _what, setUp) => {
  expect(trySetUp(setUp)).toBeRefused(rule);
});

test.each([
  ['vs.modes', 'an unknown operation', { operations: ['overlord'] }, 'NOT_FOUND'],
  ['vs.modes', 'an unknown terrain', { terrain: 'beach', operations: [] }, 'NOT_FOUND'],
  ['vs.modes', 'nothing to play', { operations: [] }, 'BAD_USER_INPUT'],
  ['vs.modes', 'a terrain and an operation', { terrain: 'route-de-foret' }, 'BAD_USER_INPUT'],
  ['vs.pool', 'no commando', team(), 'BAD_USER_INPUT'],
  ['vs.pool', 'a commando twice', team('scout', 'scout'), 'BAD_USER_INPUT'],
])('%s: %s is bad input', (_rule, _what, setUp, code) => {
  expect(trySetUp(setUp)).toBeRefused(code);
});

test('vs.modes: a game is set up once', () => {
  expect(campaign().tries({ setUp: { operations: ['green'], ...team('scout') } })).toBeRefused('BAD_USER_INPUT');
});

test('vs.campaign.headcount: a headcount that the squad entered is enforced, wherever it stands in the chain', () => {
  const greenFor = (commandos) => boxWith({ operation: { id: 'green', commandos } });
  expect(trySetUp(chain('wipe', 'silence', 'green'), greenFor(3))).toBeRefused('vs.campaign.headcount');
  expect(trySetUp(chain('wipe', 'silence', 'green'), greenFor(4))).toBeAccepted();
});

test.each([{ operations: ['knighthood'] }, { terrain: 'gare', operations: [] }, { expansion: 'resistance' }])(
  'vs.campaign.boxes: %j takes a squad that owns Résistance',
  (setUp) => {
    expect(trySetUp(setUp, boxWith({ expansions: ['secret-weapons'] }))).toBeRefused('vs.campaign.boxes');
    expect(trySetUp(setUp, boxWith({ expansions: ['resistance'] }))).toBeAccepted();
  },
);

test.each([
  ['knighthood', 'resistance'],
  ['atlanteia', 'secret-weapons'],
  ['one-eyed-ghost', 'none'],
])('vs.campaign.expansion-setup: %s brings %s into the whole campaign', (operation, expansion) => {
  expect(campaign(chain('silence', operation)).view.setup.expansion).toBe(expansion);
});

test.each(['knighthood', 'atlanteia'])('vs.bonus-operations: one entered as base chains with %s', (other) => {
  const box = boxWith(both, { operation: { name: 'Bonus', box: 'base', commandos: 4 } });
  expect(trySetUp(chain(box.operations.at(-1).id, other), box)).toBeAccepted();
});

import { previewSetUp } from '..';
import { boxWith, fullBox, TestGame } from '../testing/game';

const base = ['sniper', 'sapper', 'medic', 'officer', 'scout'];
const wolf = ['xp', 'lone-wolf'];
const chain = (...operations) => ({ modes: ['campaign'], operations });
const greenForTwo = boxWith({ operation: { id: 'green', commandos: 2 } });
const noticesOf = (draft) => previewSetUp(draft, fullBox).notices.map(({ key }) => key);

test.each([
  ['vs.modes', 'modes', 'lone-wolf', 'xp', {}, fullBox],
  ['vs.pool', 'commandos', 'gander', 'scout', { commandos: base }, fullBox],
  ['vs.pool', 'commandos', 'gunner', 'spy', { operations: ['knighthood'] }, fullBox],
  ['vs.bonus-commandos', 'commandos', 'aneke', 'jamie-finnlock', { expansion: 'resistance' }, fullBox],
  [
    'vs.bonus-commandos',
    'expansions',
    'none',
    'secret-weapons',
    { expansion: 'secret-weapons', commandos: ['aneke'] },
    fullBox,
  ],
  ['vs.campaign.headcount', 'operations', 'green', 'wipe', chain('silence'), greenForTwo],
  ['vs.campaign.boxes', 'operations', 'atlanteia', 'steam', chain('knighthood'), fullBox],
  ['vs.campaign.boxes', 'operations', 'knighthood', 'one-eyed-ghost', {}, boxWith()],
  ['vs.campaign.boxes', 'terrains', 'gare', 'bocage-normand', {}, boxWith()],
  ['vs.campaign.boxes', 'expansions', 'resistance', 'none', {}, boxWith()],
  ['vs.campaign.expansion-setup', 'expansions', 'none', 'resistance', { operations: ['knighthood'] }, fullBox],
  ['vs.wolf.commando', 'commandos', 'bruno', 'death-cheater', { modes: wolf }, fullBox],
  ['vs.wolf.commando', 'commandos', 'medic', 'gander', { modes: wolf, commandos: ['scout'] }, fullBox],
])('%s: among %s, %s is disabled and %s is not', (rule, list, disabled, enabled, draft, box) => {
  const option = (id) => previewSetUp(draft, box)[list].find((each) => each.id === id);
  expect(option(disabled)).toBeRefused(rule);
  expect(option(enabled)).toBeAccepted();
});

test('vs.campaign.boxes: outside Campaign mode an operation replaces the one chosen, so none is disabled', () => {
  const { operations } = previewSetUp({ operations: ['knighthood'] }, fullBox);
  expect(operations.filter(({ refusal }) => refusal)).toEqual([]);
});

test('vs.campaign.length: an unfinished draft is refused as the set-up would be, yet can be completed', () => {
  const draft = { ...chain('silence'), commandos: ['scout'] };
  const preview = previewSetUp(draft, fullBox);
  expect(preview).toBeRefused('vs.campaign.length');
  expect(preview.refusal).toEqual(new TestGame().tries({ setUp: draft }).refusal);
  expect(preview.operations.find(({ id }) => id === 'snowflake')).toBeAccepted();
  expect(previewSetUp({ ...draft, ...chain('silence', 'snowflake') }, fullBox)).toBeAccepted();
});

test('vs.gander: he neither fills nor exceeds the headcount', () => {
  const withGander = (count) => noticesOf({ operations: ['silence'], commandos: [...base.slice(0, count), 'gander'] });
  expect(withGander(3)).toContain('vs.notice.headcount');
  expect(withGander(4)).not.toContain('vs.notice.headcount');
});

test('vs.wolf.allowance: players are warned when it rests on an assumed headcount', () => {
  expect(noticesOf({ modes: wolf, operations: ['green'] })).toContain('vs.notice.wolf-assumed');
  expect(noticesOf({ modes: wolf, operations: ['silence'] })).not.toContain('vs.notice.wolf-assumed');
});

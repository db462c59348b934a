import { boxWith } from '../testing/game';
import { mandalorian } from '..';

const enters = (entry) => mandalorian.box.decide(boxWith(), entry);
const token = (...classes) => ({ threat: { name: 'Raider', classes, health: 2 } });

test('ma.two-classes: a token has one class or two', () => {
  expect(enters(token('melee', 'blaster'))).toBeAccepted();
  expect(enters(token('melee', 'blaster', 'sharpshooter'))).toBeRefused('ma.two-classes');
  expect(enters(token())).toBeRefused('ma.two-classes');
});

test('ma.advanced.required: only an advanced mission has one', () => {
  expect(enters({ mission: { id: 'story-1', required: 'burg' } })).toBeRefused('ma.advanced.required');
});

test('ma.planning: the box holds 20 planning cards', () => {
  const defends = { id: 'defend', value: 7 };
  expect(enters({ counts: [defends] })).toBeRefused('BAD_USER_INPUT');
  expect(enters({ counts: [defends, { id: 'other', value: 3 }] })).toBeAccepted();
});

import { causeOf } from '../../../../game/src/testing/fixtures';
import { characterSheet, countOf, mandalorian, planningCardsIn } from '../..';
import { boxWith } from '../../testing/game';

const list = (of, text, character = 'burg') => ({ list: { of, text, character } });
const tokensOf = (...entries) =>
  boxWith(...entries).threats.map(({ name, health, classes, abilities, tier, role }) => [
    name,
    health,
    ...classes,
    ...abilities,
    tier,
    role,
  ]);

test('threat tokens are read as people write them, in any of the three languages', () => {
  const text = [
    '1. Lookout, 2, Blaster',
    '- 4x Bounty Hunter 3 melee',
    'Brute, the big one\t4\tMelee/Blaster\tGrapple, Tough\tExpert',
    '',
    'Vigía; Cuerpo a cuerpo y Francotirador; 1; Golpe de despedida',
    '"Moff Gideon", 8, mêlée, Flying',
    'Lookout, 2, blaster',
  ].join('\r\n');
  expect(tokensOf({ own: { kind: 'ability', name: 'Flying' } }, list('threats', text))).toEqual([
    ['Lookout', 2, 'blaster', 'unmarked', null],
    ['Bounty Hunter', 3, 'melee', 'unmarked', null],
    ['Brute, the big one', 4, 'melee', 'blaster', 'grapple', 'tough', 'expert', null],
    ['Vigía', 1, 'melee', 'sharpshooter', 'parting-blow', 'unmarked', null],
    ['Moff Gideon', 8, 'melee', 'own-ability-1', 'unmarked', 'gideon'],
  ]);
});

test('a token that is pasted again is corrected, and another of its name is added', () => {
  const tokens = tokensOf(list('threats', 'Raider, 2, melee'), list('threats', 'raider, 3, melee\nRaider, 1, blaster'));
  expect(tokens.map((token) => token.slice(1, 3))).toEqual([
    [3, 'melee'],
    [1, 'blaster'],
  ]);
});

test('a skill deck is read by the card, or as a row of strengths', () => {
  const text = '2x Quick shot, 1, Attack\nFeint (tactical, move)\n3\nBig swing 4\n1 2 2 3 tactical\n4 intel x2';
  const { value, source } = characterSheet(boxWith(list('skill-cards', text)), 'burg').cards;
  expect(source).toBe('entered');
  expect(
    value.map(({ name, strength, tactical, slot }) => [name, tactical || strength, slot].filter(Boolean).join(' ')),
  ).toEqual([
    'Quick shot 1 attack',
    'Quick shot 1 attack',
    'Feint true move',
    '3',
    'Big swing 4',
    '1',
    '2',
    '2',
    '3',
    'true',
    '4 intel',
    '4 intel',
  ]);
});

test('the planning deck is the whole list, and a new name is a card of the squad’s own', () => {
  const box = boxWith(list('planning-cards', 'Defend x8\n6 Riposte\nBad Luck, 3\nAmbush\n2x ambush'));
  expect(planningCardsIn(box).map((card) => [card, countOf(box, card).value])).toEqual([
    ['defend', 8],
    ['retaliate', 6],
    ['strategize', 0],
    ['bad-luck', 3],
    ['other', 0],
    ['own-planning-1', 3],
  ]);
});

test.each([
  ['threats', ' \n,,\n', 'list.empty'],
  ['threats', 'Name, Health, Class', 'ma.list.health'],
  ['threats', 'Raider, 2, 3, melee', 'ma.list.health'],
  ['threats', 'Raider, 2', 'ma.box.classes'],
  ['threats', 'Raider, 0, melee', 'list.misfit'],
  ['threats', 'Raider, 2, melee, Flying', 'ma.list.trait'],
  ['threats', 'Raider, 2, melee, basic, expert', 'ma.list.two-marks'],
  ['threats', `${'R'.repeat(81)}, 2, melee`, 'list.misfit'],
  ['threats', 'Raider, 2, melee\n'.repeat(301), 'list.too-long'],
  ['skill-cards', '11x 1', 'ma.box.skill-cards'],
  ['skill-cards', '41x 1', 'ma.list.too-many'],
  ['skill-cards', '12x 5', 'list.misfit'],
  ['skill-cards', '12x Feint', 'ma.list.card'],
  ['skill-cards', '12x Feint, 2, tactical', 'ma.list.card'],
  ['child-cards', '2, 3', 'ma.list.card'],
  ['planning-cards', 'Defend x19', 'ma.box.planning-cards'],
  ['planning-cards', 'Defend x20\nMobilize x2', 'ma.refusal.not-owned'],
  ['planning-cards', '2x Defend, 3', 'ma.list.planning'],
])('a list of %s is refused: %j', (of, text, cause) => {
  expect(causeOf(mandalorian.box.decide(boxWith(), list(of, text)))).toBe(cause);
});

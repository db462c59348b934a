import { sheet } from './logs';
import { read } from './reading';

const [MANDO, SABOTAGE] = ['The Mandalorian: Adventures', 'V-Sabotage'];

function rowOf({ date = '2025-02-01', game = SABOTAGE, mission = '', result = 'Won', characters = '' }) {
  const { plays, skipped } = read(sheet([date, game, mission, result, characters].map((cell) => `"${cell}"`).join()));
  return plays[0] ?? skipped[0];
}

test.each([
  [`${MANDO} — Clan of Two`, { game: 'mandalorian' }],
  ['Mandalorian Adventures + Clan of Two expansion', { game: 'mandalorian' }],
  ['The Mandalorian (Clan of Two)', { game: 'mandalorian' }],
  ['Clan of Two', { game: 'mandalorian' }],
  ['The Mandalorian (2024)', { game: 'mandalorian' }],
  ['V-Commandos: Résistance', { game: 'v-sabotage', options: ['resistance'] }],
  ['VSabotage with Ghost', { game: 'v-sabotage', options: [] }],
  ['V-Sabotage Deluxe Edition', { game: 'v-sabotage' }],
])('“%s” is a play of ours', (game, play) => expect(rowOf({ game })).toMatchObject(play));

test.each(['The Mandalorian: Monopoly', 'Sabotage', 'The Resistance', 'Ghost', 'V-Sabotagers'])(
  '“%s” is another game',
  (game) => {
    expect(rowOf({ game })).toBe(`Line 2: Another game: ${game}`);
  },
);

test.each([
  [SABOTAGE, 'Level École', 'terrain:École', []],
  [SABOTAGE, 'Niveau : gare', 'terrain:Gare', []],
  [SABOTAGE, 'the Gare map', 'terrain:Gare', []],
  [SABOTAGE, 'Mission Silence', 'operation:Silence', []],
  [SABOTAGE, 'Level Old Mill', 'terrain:Old Mill', []],
  [SABOTAGE, 'Gare (Sniper, Medic)', 'terrain:Gare', ['sniper', 'medic']],
  [SABOTAGE, 'Scout - Wipe', 'operation:Wipe', ['scout']],
  [SABOTAGE, 'Silence Spy Veteran', 'operation:Silence', ['spy']],
  [SABOTAGE, 'Operation Hit/Run with Scout', 'operation:Hit/Run', ['scout']],
  [SABOTAGE, 'Operation Sniper Nest', 'operation:Sniper Nest', []],
  [SABOTAGE, 'Sniper／Medic', null, ['sniper', 'medic']],
  [SABOTAGE, 'Level Veteran', null, []],
  [MANDO, 'Mission 2／Cara／Greef', 'story-2', ['cara-dune', 'greef-karga']],
  [MANDO, '4 / Paz + IG-11', 'story-4', ['paz-vizsla', 'ig-11']],
  [MANDO, 'M1 with Mando and Xi’an', 'story-1', ['mandalorian', 'xian']],
  [MANDO, 'Clan of Two, story mission 2', 'clan-story-2', []],
  [MANDO, 'Mission 7／Ahsoka', null, ['ahsoka-tano']],
  [MANDO, 'advanced 2 burg', 'advanced-2', ['burg']],
  [MANDO, `${MANDO} mission 1`, 'story-1', []],
])('in %s, the mission “%s” is %s with %j', (game, words, mission, characters) => {
  expect(rowOf({ game, mission: words })).toMatchObject({ mission, characters, warnings: [] });
});

test('a comment suggests a mission, and does not decide it', () => {
  const { plays } = read('Date,Game,Comment\n,Mandalorian,Harder than mission 2\n,Mandalorian,3');
  expect(plays).toMatchObject([
    { mission: null, candidates: ['story-2'] },
    { mission: null, candidates: [] },
  ]);
});

test.each([
  ['2026-01-01', { date: '2026-01-01', futureDate: null }],
  ['2026-01-02', { date: null, futureDate: '2026-01-02' }],
  ['73051', { date: null, futureDate: '2100-01-01' }],
  ['30/06/52', { date: null, futureDate: '2052-06-30' }],
])('on 1 January 2026, the date %s gives %j', (date, play) => expect(rowOf({ date })).toMatchObject(play));

test('options that rule each other out are both left unknown, and a character who is named twice is one', () => {
  expect(rowOf({ game: MANDO, mission: 'M1／Veteran／Novice／Bis', characters: 'Mando, Din Djarin' })).toMatchObject({
    options: ['bis'],
    characters: ['mandalorian'],
    warnings: [expect.stringContaining('Novice and Veteran')],
  });
});

test('a character that the box lacks is pointed out', () => {
  expect(rowOf({ game: MANDO, characters: 'Burg & Uncle Bob' })).toMatchObject({
    characters: ['burg'],
    warnings: [expect.stringMatching(/^Not recognised: Uncle Bob\./)],
  });
});

test('a duration that cannot be read is pointed out, and none is not', () => {
  const { plays } = read(sheet(...['all evening', '0', '1h30'].map((minutes) => `,V-Sabotage,,,,${minutes}`)));
  expect(plays).toMatchObject([
    { minutes: null, warnings: [expect.stringContaining('“all evening”')] },
    { minutes: null, warnings: [] },
    { minutes: 90, warnings: [] },
  ]);
});

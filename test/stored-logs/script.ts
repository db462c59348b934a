import { games } from '@debrief/engine';
import { mandalorian } from '@debrief/mandalorian';
import { vSabotage } from '@debrief/v-sabotage';

const cards = (length) =>
  Array.from({ length }, (_, at) => ({ strength: 1 + (at % 4), tactical: at < 2, slot: at % 3 ? null : 'plan' }));
const threat = (name, classes, health, abilities, role = null) => ({
  threat: { name, classes, health, abilities, role },
});

const boxFile = (game, parts) => ({
  file: JSON.stringify({ format: 'debrief-box', version: 1, game, source: 'Example squad', ...parts }),
});

/** Made-up values. */
export const boxEntries = [
  ...[
    { expansions: ['resistance', 'secret-weapons'] },
    { counts: ['regular', 'elite', 'blank', 'grenade', 'base-events'].map((id) => ({ id, value: 3 })) },
    { operation: { id: 'silence', stages: [[null, null], [null]] } },
    { terrain: { name: 'Example harbour', box: 'base', commandos: 2 } },
    { layout: { key: 'silence/1', objectives: 2, entrances: 4, commandos: 2 } },
    { kit: { commando: 'sniper', items: ['silent-weapon', 'grenade'] } },
    { kit: { commando: 'medic', items: ['noisy-weapon', 'first-aid'] } },
    { kit: { commando: 'sapper', items: ['noisy-weapon', 'tnt'] } },
    { xpCard: { name: 'Example skill', colour: 'blue' } },
    { medal: { rank: 1, boxes: 1 } },
    boxFile('v-sabotage', {
      commandos: [{ name: 'Example commando', kit: ['crowbar'] }],
      terrains: [{ name: 'Gare', layout: { objectives: 2 } }],
    }),
  ].map((entry) => [vSabotage, entry]),
  ...[
    threat('Brute', ['melee'], 2, ['grapple', 'tough']),
    threat('Lookout', ['blaster'], 1, ['sentry', 'barrage']),
    threat('Gideon', ['melee'], 8, ['sabotage'], 'gideon'),
    { character: { id: 'mandalorian', health: 3, noviceHealth: 4, cards: cards(12) } },
    { childCards: cards(3) },
    { mission: { id: 'mercenary-c', child: true, extraSlots: 1 } },
    { counts: [{ id: 'mystery-events', value: 11 }] },
    { envelope: 'opened' },
    boxFile('mandalorian', {
      characters: [{ name: 'Example hunter', health: 4, ability: 'An example' }],
      boards: [{ name: 'Example board' }],
    }),
  ].map((entry) => [mandalorian, entry]),
];

/** With this box, all its event cards but one start in the discard pile. */
export const shortEventDeck = { mission: 'story-4', bis: true, digital: ['events'] };

const steps = (...list) => list.map((step) => (step.entry ? step : { action: step }));
const challenge = 'vs.challenge.three-dangers';

/** What the bot never does: claims, corrections, overrides, and changes to the box during a game. */
export const scripted = [
  [
    vSabotage,
    steps(
      { setUp: { operations: ['snowflake', 'silence'], modes: ['xp', 'campaign'], commandos: ['sniper', 'scout'] } },
      { debriefTerrain: { result: 'won', eliminated: [] } },
      { claim: { terrain: 1, challenges: [challenge] } },
      { withdrawClaim: { terrain: 1, challenge } },
      { entry: { operation: { id: 'snowflake', stages: [[null], [null]] } } },
      { adoptBox: true },
      { chooseDraws: ['red-dice'] },
      { correct: { commando: 'sniper', bonusTokens: 1, uniform: true, items: ['grenade'], note: 'An example' } },
      { debriefTerrain: { result: 'won' } },
      { debriefTerrain: { terrain: 3, result: 'lost' } },
    ),
  ],
  [
    vSabotage,
    steps(
      { setUp: { operations: ['one-eyed-ghost'], veteran: true, commandos: ['sniper'] } },
      ...Array.from({ length: 4 }, () => ({ debriefTerrain: { result: 'won' } })),
    ),
  ],
  [
    vSabotage,
    steps(
      { setUp: { terrain: 'base-souterraine', modes: ['xp'], commandos: ['medic'] } },
      { correct: { commando: 'medic', xpCards: ['medal-1-1'], faceDownCards: ['medal-1-1'] } },
      { entry: { medal: { rank: 1, boxes: 40 } } },
      { adoptBox: true },
      { entry: { medal: { rank: 1, boxes: 1 } } },
    ),
  ],
  [
    vSabotage,
    steps(
      { setUp: { operations: ['green'], modes: ['xp'], commandos: ['sniper', 'medic'] } },
      { wound: { commando: 'sniper' } },
      { correct: { commando: 'sniper', wounds: 0, slip: true } },
      { debriefTerrain: { result: 'won' } },
      { claim: { terrain: 1, challenges: ['vs.challenge.lone-survivor'], eliminated: ['medic'] } },
      { entry: { operation: { id: 'green', stages: [[null, null], [null]] } } },
      { entry: { medal: { rank: 1, cards: [{ name: 'Example reward', colour: 'blue' }] } } },
      { adoptBox: true },
    ),
  ],
  [
    vSabotage,
    steps(
      { setUp: { operations: ['wipe'], modes: ['xp'], commandos: ['sniper', 'medic'] } },
      { beginKeyMoments: true },
      { reportAlarm: { on: true } },
      { nextTurn: true },
      { blast: { cause: 'tnt', kills: 8 } },
      { debriefTerrain: { result: 'won', complete: true, skipped: ['dogs'] } },
      { carryOver: [{ commando: 'medic', xpCards: ['blue-2'], items: ['crowbar'] }] },
      { beginLiveLog: true },
      { beginKeyMoments: true },
      { debriefTerrain: { result: 'won' } },
      { checkLog: { terrain: 2, complete: false } },
    ),
  ],
  [
    mandalorian,
    steps(
      { setUp: { mission: 'story-1', bis: true, outcome: { result: 'won' } } },
      { setUp: { mission: 'mercenary-b', board: 2, outcome: { result: 'won', claims: ['ma.challenge.signet'] } } },
      { claim: { mission: 1, challenges: ['ma.challenge.at-st'] } },
      { withdrawClaim: { mission: 1, challenge: 'ma.challenge.at-st' } },
      { setUp: { mission: 'mercenary-a', board: 1, difficulty: 'expert' } },
      { defeatAtSt: true },
      { endMission: { result: 'lost' } },
      { setUp: { mission: 'mercenary-b', board: 1, difficulty: 'novice' } },
      { moveMudhorn: { onBoard: false } },
      { endMission: { result: 'won' } },
      { setUp: { mission: 'advanced-2' } },
      { seatAndDeal: true },
      { declareDefeat: 'ig-11' },
      { endMission: { result: 'lost' } },
      { setUp: { mission: 'story-3', characters: ['mandalorian', 'ig-11'], mode: 'sandbox' } },
      { beginLiveLog: true },
      { correct: { character: 'mandalorian', damage: 1, planning: ['defend'] } },
    ),
  ],
  [
    mandalorian,
    steps(
      { setUp: { mission: 'advanced-1', difficulty: 'standard', outcome: { result: 'lost' } } },
      { entry: { mission: { id: 'mercenary-d', child: true, extraSlots: 1 } } },
      { setUp: { mission: 'mercenary-d', board: 1, digital: ['planning'] } },
      { showMotivation: { mission: 1, seat: 2, card: 'traitor' } },
      { takeSeats: [1, 2] },
      { beginLiveLog: true },
      { reveal: 'threat-2' },
      { playCard: { slot: 'move', tactical: true } },
      { playCard: { slot: 'attack', strength: 1, bonus: true } },
      { useAbility: 'ig-11' },
      { entry: { mission: { id: 'mercenary-d', child: false, extraSlots: 0 } } },
      {
        entry: {
          threat: {
            id: 'threat-2',
            name: 'Lookout',
            classes: ['blaster'],
            health: 2,
            abilities: ['sentry', 'barrage'],
          },
        },
      },
      {
        entry: {
          counts: [
            { id: 'defend', value: 7 },
            { id: 'other', value: 3 },
          ],
        },
      },
      { adoptBox: true },
      { resolveAbility: true },
      { damageEnemy: { enemy: 1, amount: 2, moved: true } },
      { entry: { threat: { ...threat('Lookout', ['blaster'], 4, [], 'at-st').threat, id: 'threat-2' } } },
      { adoptBox: true },
      { drawAtTable: true },
      // For the next game, whose first step must be its set-up.
      { entry: { expansions: ['clan-of-two'] } },
      { entry: threat('Duellist', ['melee'], 1, ['fast', 'parting-blow', 'duel']) },
    ),
  ],
  [
    mandalorian,
    steps(
      { setUp: { mission: 'clan-mercenary-1', board: 101, characters: ['ahsoka-tano', 'own-character-1'] } },
      { beginLiveLog: true },
      { reveal: 'threat-4' },
      { override: { action: { activate: { does: 'move', enemy: 1 } } } },
      { damageEnemy: { enemy: 1, amount: 1 } },
      { partingBlow: { character: 'own-character-1' } },
      { endMission: { result: 'won' } },
      { entry: { expansions: [] } },
    ),
  ],
];

/** Missions that are then forked and amended: one with secrets, and one too long for a single append. */
export const amended = [
  steps({ setUp: { mission: 'story-2', players: 1, digital: ['skills'] } }, { beginLiveLog: true }),
  steps(
    { setUp: { mission: 'story-2' } },
    ...Array.from({ length: 60 }, (_, at) => [
      { entry: { character: { id: 'burg', health: 4 + (at % 2), noviceHealth: 6 } } },
      { adoptBox: true },
    ]).flat(),
  ),
];

const logged = {
  source: 'bgg',
  date: '2024-05-01',
  result: 'won',
  players: 1,
  names: ['Zoé'],
  minutes: 40,
  comment: '=1',
};
export const loggedPlays = [
  { ...logged, keys: ['bgg:1'], game: mandalorian, mission: 'story-4', options: [], characters: ['burg', 'xian'] },
  { ...logged, keys: ['bgg:2'], game: vSabotage, mission: 'operation:Wipe', options: ['veteran'], characters: [] },
  { ...logged, keys: ['bgg:3'], game: mandalorian, mission: null, options: ['expert'], characters: ['burg'] },
  { ...logged, keys: ['bgg:4'], game: vSabotage, mission: null, result: null, options: [], characters: ['spy'] },
].map((play) => ({ ...play, game: games.get(play.game.id) }));

/** For the latest of them. */
export const playCorrection = {
  result: 'abandoned',
  minutes: 15,
  log: { keys: ['bg-stats:4'], fingerprint: 'bg-stats:.1' },
};

export const paperTicks = [
  ['v-sabotage', [{ challenge: 'vs.challenge.tnt', box: null }]],
  ['mandalorian', [{ challenge: 'ma.challenge.trust-no-one', box: '2' }]],
];

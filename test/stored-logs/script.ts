import { mandalorian } from '@debrief/mandalorian';
import { vSabotage } from '@debrief/v-sabotage';

const cards = (length) => Array.from({ length }, (_, at) => ({ strength: 1 + (at % 4), tactical: at < 2 }));
const threat = (name, classes, health, abilities, role = null) => ({
  threat: { name, classes, health, abilities, role },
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
  ].map((entry) => [vSabotage, entry]),
  ...[
    threat('Brute', ['melee'], 2, ['grapple', 'tough']),
    threat('Lookout', ['blaster'], 1, ['sentry', 'barrage']),
    threat('Gideon', ['melee'], 8, ['sabotage'], 'gideon'),
    { character: { id: 'mandalorian', health: 3, noviceHealth: 4, cards: cards(12) } },
    { childCards: cards(3) },
    { mission: { id: 'mercenary-c', child: true, extraSlots: 1 } },
    { counts: [{ id: 'spare-motivations', value: 1 }] },
  ].map((entry) => [mandalorian, entry]),
];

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
    mandalorian,
    steps(
      { setUp: { mission: 'story-1', bis: true, outcome: { result: 'won' } } },
      { setUp: { mission: 'mercenary-b', board: 2, outcome: { result: 'won', claims: ['ma.challenge.signet'] } } },
      { claim: { mission: 1, challenges: ['ma.challenge.at-st'] } },
      { withdrawClaim: { mission: 1, challenge: 'ma.challenge.at-st' } },
      { setUp: { mission: 'story-3', characters: ['mandalorian', 'ig-11'], mode: 'sandbox' } },
      { beginLiveLog: true },
      { correct: { character: 'mandalorian', damage: 1, planning: ['defend'] } },
    ),
  ],
];

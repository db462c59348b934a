import { boxWith, TestGame } from './game';
import { seeded } from '../../../game/src/testing/fixtures';

export const MANDO = 'mandalorian';
export const IG = 'ig-11';
export const CARA = 'cara-dune';

const tokens = {
  trooper: {},
  brute: { classes: ['melee'] },
  veteran: { classes: ['melee', 'blaster'] },
  basic: { tier: 'basic' },
  expert: { tier: 'expert' },
  ...Object.fromEntries(
    ['sentry', 'grapple', 'sabotage', 'tough', 'steadfast', 'hunter', 'barrage'].map((id) => [id, { abilities: [id] }]),
  ),
  ...Object.fromEntries(['gideon', 'at-st', 'mudhorn'].map((role) => [role, { role }])),
};

/** Every token has 3 health, and is a Blaster unless it says otherwise. Characters have 5 health. */
export const stockedBox = (...entries) =>
  boxWith(
    ...Object.entries(tokens).map(([name, token]) => ({ threat: { name, classes: ['blaster'], health: 3, ...token } })),
    ...[MANDO, IG, CARA].map((id) => ({ character: { id, health: 5, noviceHealth: 7 } })),
    ...entries,
  );

export const withBox = (game, box) => new TestGame(box, game.random, game.folded, game.moments, game.member);

/** A planning deck of these cards, filled up to 20 with others. */
export function planningDeck(cards) {
  const named = { defend: 0, retaliate: 0, strategize: 0, 'bad-luck': 0, ...cards };
  const other = 20 - Object.values(named).reduce((sum, count) => sum + count, 0);
  return { counts: Object.entries({ ...named, other }).map(([id, value]) => ({ id, value })) };
}

export const reveal = (name) => ({ reveal: `threat-${Object.keys(tokens).indexOf(name) + 1}` });
export const card = (slot, strength = 1, more = {}) => ({ playCard: { slot, strength, ...more } });
export const harm = (character, amount) => ({ harm: { character, amount } });
export const holds = (character, ...planning) => ({ correct: { character, planning } });
export const override = (action) => ({ override: { action } });
export const end = (result, ...claims) => ({ endMission: { result, claims } });
export const proceed = { proceed: true };
export const resolveEvent = { resolveEvent: true };
/** A turn that fills no slot, the first three times. */
export const quietTurn = [card('move'), card('plan'), { plan: {} }, proceed];
/** A first turn, up to the event of its Move slot. */
export const toEvent = [card('move', 4), card('plan'), { plan: {} }, proceed];

/** By default story 2 on Standard. Each of `members` takes a seat, and the first one acts. */
export function setUp({ members = [], box = stockedBox(), seed = 1, ...draft } = {}) {
  const shared = draft.mode === 'shared' || draft.players === 1;
  const places = shared ? 2 : (draft.players ?? 2) - Number(draft.mission === 'advanced-4');
  const choices = { mission: 'story-2', difficulty: 'standard', characters: [MANDO, IG, CARA].slice(0, places) };
  const game = new TestGame(box, seeded(seed)).plays({ setUp: { ...choices, ...draft } });
  const seated = members.reduce((each, member, index) => each.as(member).plays({ takeSeats: [index + 1] }), game);
  return seated.as(members[0] ?? 'owner');
}

export const live = (draft = {}) => setUp(draft).plays({ beginLiveLog: true });
/** During an event, with these enemies on the board. */
export const facing = (...names) => live().plays(...names.map(reveal), ...toEvent);

export const eventsOf = (game, type) => game.events.filter((event) => event.type === type);
export const damages = (game) => game.view.figures.map(({ damage }) => damage);
export const totals = (game) => game.view.slots.map(({ total }) => total);
export const current = (game) => game.view.seats.find((seat) => seat.current)?.number;
export const resultOf = (game) => game.view.missions.at(-1).result;
export const winners = (game) => game.view.seats.map(({ won }) => won);
export const waitsFor = (game) => game.view.guide.title.key.replace('ma.task.', '');
/** The ids of the viewer's digital cards, on the viewer's turn. */
export const handOf = (game) => [...new Set(game.view.options.flatMap(({ action }) => action.playCard?.card ?? []))];

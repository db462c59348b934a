import { momentIndexOf } from '@debrief/game';
import { vSabotage } from '../..';
import { correct, debriefed, entering, kit, live, nextTurn, sheet } from '../../testing/live';

const wound = { wound: { commando: 'sniper' } };
const strike = (values) => correct('sniper', { ...values, slip: true });
const standings = (game, ...names) => names.map((name) => game.prospect(name).standing);

test.each([
  ['a live log', live],
  ['a debriefed game', debriefed],
])('vs.challenge.unhurt-sniper: in %s a wound that was a slip costs nothing, and a healed one does', (_log, start) => {
  const hurt = start().plays(wound);
  const struck = hurt.plays(strike({ wounds: 0 }));
  expect([sheet(struck).wounds, ...standings(struck, 'unhurt-sniper')]).toEqual([0, 'possible']);
  expect(standings(hurt.plays(correct('sniper', { wounds: 0 })), 'unhurt-sniper')).toEqual(['ruled-out']);
});

test('vs.challenge.unhurt-sniper: a real wound before or after the slip is the evidence', () => {
  const slipLast = debriefed().plays(wound, wound, strike({ wounds: 1 }));
  const slipFirst = debriefed().plays(wound, strike({ wounds: 0 }), wound);
  expect([slipLast, slipFirst].map((game) => game.prospect('unhurt-sniper').lostAt)).toEqual([2, 4]);
});

test('vs.challenge.unhurt-sniper: a slip noticed on the next terrain is struck where it was made, with a caveat', () => {
  const game = debriefed()
    .plays(wound)
    .wins({ claims: ['unhurt-sniper'] });
  expect(game.audit('unhurt-sniper').verdict).toBe('refuted');
  expect(game.plays(strike({ wounds: 0 })).audit('unhurt-sniper')).toMatchObject({
    verdict: 'attested',
    caveats: [{ key: 'vs.caveat.overrides' }],
  });
});

test('vs.challenge.two-unseen: a sighting and its alarm can be struck, each by itself', () => {
  const stealth = ['two-unseen', 'unseen-by-dogs', 'no-alarm'];
  const seen = live({ expansion: 'resistance' }).plays({ spotted: { commando: 'sniper', dog: true } });
  const after = (correction) => standings(seen.plays(correction), ...stealth);
  expect(after(correct('sniper', { visible: false, alarm: false }))).toEqual(['ruled-out', 'ruled-out', 'ruled-out']);
  expect(after(strike({ visible: false }))).toEqual(['possible', 'possible', 'ruled-out']);
  expect(after(strike({ visible: false, alarm: false }))).toEqual(['possible', 'possible', 'possible']);
});

test('vs.wounds: only a correction that takes something back can be a slip', () => {
  expect(live().tries(strike({ wounds: 1 }))).toBeRefused('BAD_USER_INPUT');
});

test('statistics lose a struck wound in the turn that had counted it', () => {
  const before = nextTurn(live().plays(wound));
  const after = before.plays(strike({ wounds: 0 }));
  expect(momentIndexOf(vSabotage, before.folded, after.events, after.folded).turns).toMatchObject([
    { turn: 1, wounds: -1 },
  ]);
});

const heldIt = (game, name) =>
  game
    .wins({ claims: [name] })
    .audit(name)
    .conditions.find(({ text }) => text.key === 'vs.condition.held').finding;

test('vs.challenge.no-grenade: a grenade that was a slip was never held, and a discarded one was', () => {
  const holding = live().plays(correct('sniper', { items: ['grenade'] }));
  expect(heldIt(holding.plays(strike({ items: [] })), 'no-grenade')).toBe('unknown');
  expect(heldIt(holding.plays(correct('sniper', { items: [] })), 'no-grenade')).toBe('holds');
});

test('vs.challenge.no-grenade: a grenade that the corrected box takes back was never held', () => {
  const holding = live({ box: [kit('sniper', 'grenade')] });
  const corrected = entering(holding, kit('sniper', 'crowbar')).plays({ adoptBox: true });
  expect([holding, corrected].map((game) => heldIt(game, 'no-grenade'))).toEqual(['holds', 'unknown']);
});

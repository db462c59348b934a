import { boxWith, campaign, seeded, TestGame } from './game';

export const proceed = { proceed: true };
export const begin = { beginLiveLog: true };
export const times = (count, action) => Array.from({ length: count }, () => action);
export const override = (action, note = undefined) => ({ override: { action, note } });
export const move = (commando, tile = 'small', more = {}) => ({ move: { commando, tile, ...more } });
export const correct = (commando, values) => ({ correct: { commando, ...values } });
export const counts = (values) => ({ counts: Object.entries(values).map(([id, value]) => ({ id, value })) });
export const kit = (commando, ...items) => ({ kit: { commando, items } });
export const layout = (values, key = 'silence/1') => ({ layout: { key, ...values } });
export const stages = (id, ...sizes) => ({ operation: { id, stages: sizes.map((size) => times(size, null)) } });
export const twins = stages('silence', 2, 1);
export const loneWolf = { modes: ['xp', 'lone-wolf'], commandos: ['sniper'] };

/** The sniper and the sapper in operation Silence, in XP mode. `box` lists entries. */
export function debriefed({ box = [], seed = 1, ...setUp } = {}) {
  const entries = [{ expansions: ['resistance', 'secret-weapons'] }, ...box];
  const options = { box: boxWith(...entries), random: seeded(seed) };
  return campaign({ modes: ['xp'], commandos: ['sniper', 'sapper'], ...setUp }, options);
}

/** The same, logged live up to the first commando phase. */
export const live = (setUp = {}) => debriefed(setUp).plays(begin, proceed);

/** Both twins in play, with the sniper on terrain 1 and the sapper on terrain 2, in the second commando phase. */
export function apart({ box = [], ...setUp } = {}) {
  const [first, second] = [move('sniper', 'small', { terrain: 1 }), move('sapper', 'small', { terrain: 2 })];
  return nextTurn(live({ ...setUp, box: [twins, ...box] }).plays(first, { endTurn: 'sniper' }, second));
}

export function until(game, phase) {
  return game.view.phase === phase ? game : until(game.plays(proceed), phase);
}

export const nextTurn = (game) => until(game, 'event').plays(proceed);

/** Ends the commando phase, draws these tokens at the table, and places the other reinforcements. */
export function drawn(game, ...tokens) {
  const draws = tokens.map((token) => ({ drawToken: token }));
  const { dangerFaceDown, luckFaceDown } = game.view.tokens;
  const stock = { correct: { dangerTokens: dangerFaceDown + 5, luckTokens: luckFaceDown + 5 } };
  return game.plays(stock, proceed, ...draws, proceed);
}

/** The squad edits its box while the game is on. */
export function entering(game, ...entries) {
  const box = boxWith({ expansions: ['resistance', 'secret-weapons'] }, ...entries);
  return new TestGame(box, game.elsewhere, game.folded, game.moments, game.random);
}

export const sheet = (game, commando = 'sniper') => game.view.troopers.find((one) => one.commando === commando);
export const cards = (game, commando = 'sniper') => sheet(game, commando).cards.map(({ id }) => id);
export const board = (game, number = 1) => game.view.terrains[number - 1];
export const eventsOf = (game, type) => game.events.filter((event) => event.type === type);
export const typesOf = (game) => game.events.map(({ type }) => type);
export const guide = (game) => game.view.guide.lines.map(({ key }) => key.replace('vs.guide.', ''));
export const checks = (game) => game.view.checklist.map(({ key }) => key.replace('vs.check.', ''));

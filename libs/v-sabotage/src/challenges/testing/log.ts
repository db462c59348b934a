import { pointsLeft } from '../../state/figures';
import { boxWith, campaign } from '../../testing/game';
import { activeFigure } from '../../state/figures';
import { keepableCards } from '../../rules/xp/gain';

const inARow = (count) => Array.from({ length: count }, () => [null]);

/** Both expansions, some operations' lengths and a silent sniper, and then any other entries. */
export const shelf = (...entries) =>
  boxWith(
    { expansions: ['resistance', 'secret-weapons'] },
    { operation: { id: 'green', stages: inARow(1) } },
    { operation: { id: 'snowflake', stages: inARow(4) } },
    { operation: { id: 'time-pencil', stages: inARow(5) } },
    { operation: { id: 'wipe', stages: [[null, null], [null]] } },
    { kit: { commando: 'sniper', items: ['silent-weapon'] } },
    ...entries,
  );

const usualBox = shelf();

/**
 * A log is a nested list of steps: actions, or functions that give the steps to take from where the game stands.
 * Gives the last game, every game on the way, and the moments of the steps marked as `deciding`.
 */
export function logged(setUp, steps, box = usualBox) {
  const games = [campaign({ commandos: ['sniper', 'medic'], ...setUp }, { box })];
  const moments: number[] = [];
  const take = (step) => {
    const game = games.at(-1);
    if (Array.isArray(step)) step.forEach(take);
    else if (typeof step === 'function') take(step(game));
    else if (step.deciding) {
      take(step.deciding);
      moments.push(games.at(-1).moments.length);
    } else games.push(game.plays(step));
  };
  take(steps);
  return { game: games.at(-1), games, moments };
}

/** Marks the last moment of these steps. */
export const deciding = (...steps) => ({ deciding: steps });
export const times = (count, ...steps) => Array.from({ length: count }, () => steps);

const proceed = { proceed: true };
const until = (done) => (game) => (done(game.state.live) ? [] : [proceed, until(done)]);

export const begin = [{ beginLiveLog: true }, proceed];
export const dropLog = { dropLiveLog: true };
export const turnBegins = ({ state }) => until(({ turn }) => turn > state.live.turn);
export const nextTurn = [turnBegins, proceed];
export const debrief = (report = {}) => ({ debriefTerrain: { result: 'won', ...report } });

/** Ends the turn of whoever else is in the middle of one. */
const handOver =
  (commando) =>
  ({ state }) => {
    const active = activeFigure(state)?.commando ?? commando;
    return active === commando || !pointsLeft(activeFigure(state)) ? [] : { endTurn: active };
  };

/** Waits for the next turn only if the commando cannot act in this one. */
const acts = (commando, action) => [
  handOver(commando),
  (game) => ('refusal' in game.tries(action) ? [nextTurn, action] : action),
];

export const pickUp = (commando, item) => acts(commando, { pickUp: { commando, item } });
export const drop = (commando, item) => acts(commando, { drop: { commando, item } });
export const use = (commando, item, more = {}) => [
  pickUp(commando, item),
  acts(commando, { use: { commando, item, ...more } }),
];
export const shoot = (commando, weapon) => acts(commando, { shoot: { commando, weapon } });
export const nest = (commando, kills, number = 1) => [
  handOver(commando),
  { shoot: { commando, weapon: 'mg42-nest', kills, nest: number } },
];
export const tnt = (commando, kills) => [use(commando, 'tnt'), { detonate: { commando, kills } }];
export const blast = (cause, kills) => ({ blast: { cause, kills } });
export const heal = (commando, target) => use(commando, 'first-aid', { target });
export const wound = (commando, count = 1) => times(count, { wound: { commando } });
export const eliminate = (commando) => ({ eliminate: { commando } });
export const replace = (commando) => ({ replace: { commando } });
export const spotted = (commando, dog = false) => ({ spotted: { commando, dog } });
export const check = (commando, die) => [{ meet: { commando, enemies: 1 } }, { checkStealth: { dice: [die] } }];
export const enter = (commando, terrain) => acts(commando, { move: { commando, terrain, tile: 'small' } });
export const leave = (commando) => acts(commando, { leave: commando });
export const alarmOff = (commando) => acts(commando, { turnOffAlarm: commando });

const keepCard = ({ state }) => ({ keepXp: { card: keepableCards(state, state.tasks[0])[0].id } });

/** An objective, whose XP card goes to this commando. */
export const objective = (commando, terrain) => [
  { objective: { terrain } },
  ({ state }) => (state.tasks[0]?.kind === 'xp-commando' ? { giveXp: commando } : []),
  ({ state }) => (state.tasks.length ? keepCard : []),
];

export const cards = (commando, count, terrain) => times(count, objective(commando, terrain));

/** Does an objective if none is done, and takes everybody out. By default on the first terrain in play. */
export const winOn =
  (named) =>
  ({ state }) => {
    const terrain = named ?? state.terrains.findIndex(({ status }) => status === 'in-play') + 1;
    const present = state.team.filter((one) => one.terrain === terrain).map(({ commando }) => commando);
    return [
      state.terrains[terrain - 1].objectivesDone ? [] : objective(present[0], terrain),
      present.map(leave),
      (game) => (game.state.terrains[terrain - 1].status === 'won' ? [] : { endTerrain: { terrain, result: 'won' } }),
    ];
  };

export const win = winOn();

/** A terrain, logged live from its start to its win. */
export const won = (...steps) => [begin, steps, win];

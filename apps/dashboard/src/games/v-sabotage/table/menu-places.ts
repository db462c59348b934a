import type { IconName } from '../../../look/icon';
import type { Menu } from '../../../table/menus';
import type { Board, Trooper } from '../campaign/state';

export const BEGIN_LIVE = 'begin-live';
export const DEBRIEF = 'debrief';
export const destructiveMenus = ['eliminate', 'end', 'drop-live'];

const icons: Partial<Record<string, IconName>> = {
  move: 'arrow',
  shoot: 'sight',
  'close-combat': 'knife',
  wound: 'drop',
  use: 'box',
  objective: 'flag',
  'play-card': 'card',
  'end-turn': 'check',
  meet: 'eye',
  reinforce: 'squad',
  roll: 'die',
  leave: 'forward',
  eliminate: 'warning',
};

/** A menu that comes once per terrain has the terrain's number after a colon. */
const kindOf = ({ id }: Menu): string => id.replace(/:\d+$/, '');

export const iconOf = (menu: Menu): IconName | undefined => icons[kindOf(menu)];

const frequent = {
  acting: [
    'move',
    'shoot',
    'close-combat',
    'wound',
    'eliminate',
    'use',
    'objective',
    'play-card',
    'roll',
    'leave',
    'end-turn',
  ],
  waiting: ['meet', 'wound', 'eliminate', 'play-card', 'roll'],
  unlogged: ['objective', 'reinforce', 'wound', 'eliminate', 'play-card', 'roll'],
};

function frequentIds({ phase }: Board, trooper: Trooper | undefined): string[] {
  if (phase === null) return frequent.unlogged;
  return phase === 'COMMANDOS' || trooper?.mayAct ? frequent.acting : frequent.waiting;
}

/** These two are rare until the moment when they are the very thing to do. */
function isTimely(id: string, { terrains }: Board, trooper: Trooper | undefined): boolean {
  if (id === 'eliminate') return trooper?.critical === true;
  const terrain = terrains.find(({ number }) => number === trooper?.terrain);
  return id !== 'leave' || (terrain !== undefined && terrain.objectivesDone >= terrain.counts.objectives.value);
}

export interface Places {
  bar: Menu[];
  /** The rest of the chosen commando's menus, and of the table's. */
  own: Menu[];
  shared: Menu[];
}

export function placesOf(menus: readonly Menu[], board: Board, trooper: Trooper | undefined): Places {
  const free = menus.filter(({ prompted, id }) => !prompted && id !== DEBRIEF);
  const own = free.filter(({ actor }) => actor === trooper?.commando.id);
  const shared = free.filter(({ actor }) => actor === null);
  const ids = frequentIds(board, trooper).filter((id) => isTimely(id, board, trooper));
  const bar = ids.flatMap((id) => {
    const [mine, anyones] = [own.filter((menu) => kindOf(menu) === id), shared.filter((menu) => kindOf(menu) === id)];
    return mine.length > 0 ? mine : anyones;
  });
  const isLeft = (menu: Menu): boolean => !bar.includes(menu);
  return { bar, own: own.filter(isLeft), shared: shared.filter(isLeft) };
}

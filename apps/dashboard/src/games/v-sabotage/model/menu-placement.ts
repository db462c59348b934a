import type { Menu } from '../../../components/table/menus';
import type { IconName } from '../../../ui';
import type { Board, Trooper } from './state';

export const BEGIN_LIVE = 'begin-live';
export const DEBRIEF = 'debrief';
export const destructiveMenus = ['eliminate', 'end', 'drop-live'];

const iconsAndKeys: Partial<Record<string, { icon: IconName; shortcut?: string }>> = {
  move: { icon: 'arrow', shortcut: 'M' },
  shoot: { icon: 'sight', shortcut: 'S' },
  'close-combat': { icon: 'knife', shortcut: 'C' },
  wound: { icon: 'drop', shortcut: 'W' },
  use: { icon: 'box', shortcut: 'U' },
  objective: { icon: 'flag', shortcut: 'O' },
  'play-card': { icon: 'card', shortcut: 'X' },
  'end-turn': { icon: 'check', shortcut: 'E' },
  meet: { icon: 'eye', shortcut: 'V' },
  reinforce: { icon: 'squad', shortcut: 'F' },
  roll: { icon: 'die', shortcut: 'R' },
  leave: { icon: 'forward', shortcut: 'L' },
  eliminate: { icon: 'warning' },
};

/** A menu that comes once per terrain has the terrain's number after a colon. */
const kindOf = ({ id }: Menu): string => id.replace(/:\d+$/, '');

export const iconAndShortcutOf = (menu: Menu): (typeof iconsAndKeys)[string] => iconsAndKeys[kindOf(menu)];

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

export interface MenuPlacement {
  prompts: Menu[];
  bar: Menu[];
  /** The rest of the chosen commando's menus, and of the table's. */
  own: Menu[];
  shared: Menu[];
}

export function placementOf(menus: readonly Menu[], board: Board, trooper: Trooper | undefined): MenuPlacement {
  // The phase ends by itself with the last commando's turn, so ending it early is for the rare case.
  const isEarly = ({ options }: Menu): boolean =>
    board.phase === 'COMMANDOS' &&
    board.troopers.some(({ mayAct }) => mayAct) &&
    options.every(({ action }) => 'proceed' in action);
  const prompts = menus.filter((menu) => menu.prompted && menu.id !== BEGIN_LIVE && !isEarly(menu));
  const free = menus.filter((menu) => (!menu.prompted || isEarly(menu)) && menu.id !== DEBRIEF);
  const own = free.filter(({ actor }) => actor === trooper?.commando.id);
  const shared = free.filter(({ actor }) => actor === null);
  const ids = frequentIds(board, trooper).filter((id) => isTimely(id, board, trooper));
  const bar = ids.flatMap((id) => {
    const [mine, anyones] = [own.filter((menu) => kindOf(menu) === id), shared.filter((menu) => kindOf(menu) === id)];
    return mine.length > 0 ? mine : anyones;
  });
  const isLeft = (menu: Menu): boolean => !bar.includes(menu);
  return { prompts, bar, own: own.filter(isLeft), shared: shared.filter(isLeft) };
}

import type { IconName } from '../../../look/icon';
import type { Menu } from '../../../table/menus';
import type { Board, Trooper } from '../campaign/state';

export const BEGIN_LIVE = 'begin-live';
export const DEBRIEF = 'debrief';
export const destructiveMenus = ['eliminate', 'end', 'drop-live'];

export const menuIcons: Partial<Record<string, IconName>> = {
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
};

const frequent = {
  acting: ['move', 'shoot', 'close-combat', 'wound', 'use', 'objective', 'play-card', 'roll', 'end-turn'],
  waiting: ['meet', 'wound', 'play-card', 'roll'],
  unlogged: ['objective', 'reinforce', 'wound', 'play-card', 'roll'],
};

function frequentIds({ phase }: Board, trooper: Trooper | undefined): string[] {
  if (phase === null) return frequent.unlogged;
  return phase === 'COMMANDOS' || trooper?.mayAct ? frequent.acting : frequent.waiting;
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
  const bar = frequentIds(board, trooper).flatMap((id) => [...own, ...shared].find((menu) => menu.id === id) ?? []);
  const isLeft = (menu: Menu): boolean => !bar.includes(menu);
  return { bar, own: own.filter(isLeft), shared: shared.filter(isLeft) };
}

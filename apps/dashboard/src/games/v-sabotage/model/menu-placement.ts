import { isRefused, type Menu } from '../../../components/table/menus';
import type { IconName } from '../../../ui';
import { type Board, inKeyMoments, type Trooper } from './state';

export const BEGIN_LIVE = 'begin-live';
export const BEGIN_KEY_MOMENTS = 'begin-key-moments';
export const NEXT_TURN = 'next-turn';
export const DEBRIEF = 'debrief';
export const destructiveMenus = ['eliminate', 'end', 'drop-live', 'thin-live'];

/** These have buttons of their own. */
const startsOrEnds = [BEGIN_LIVE, BEGIN_KEY_MOMENTS, NEXT_TURN, DEBRIEF];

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
  danger: { icon: 'warning', shortcut: 'D' },
  luck: { icon: 'die' },
  'token-came': { icon: 'warning', shortcut: 'D' },
  'big-kill': { icon: 'sight', shortcut: 'B' },
  'first-kill': { icon: 'knife' },
  'alarm-off': { icon: 'hidden', shortcut: 'A' },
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
  keyMoments: ['danger', 'luck', 'token-came', 'big-kill', 'first-kill', 'alarm-off', 'replace', 'roll'],
};

/** Eliminated takes the place of Wound, so that it never lands where Heal was. */
const onCard = ['spotted', 'wound', 'eliminate', 'seen-by-dog', 'uniform', 'heal'];

/** In key moments, what most often happens to a commando is one tap on its card. */
export function cardMenusOf(menus: readonly Menu[], { commando, critical }: Trooper): Menu[] {
  return onCard.flatMap((id) =>
    menus.filter(
      (menu) => menu.id === id && menu.actor === commando.id && !isRefused(menu) && (id !== 'eliminate' || critical),
    ),
  );
}

function frequentIds(board: Board, trooper: Trooper | undefined): string[] {
  const { phase, setup, terrains, digital } = board;
  if (inKeyMoments(board)) {
    // An objective matters for its XP card, and a fallen enemy where Debrief draws what it leaves.
    const objective = setup.modes.includes('XP') ? ['objective'] : [];
    return [...objective, ...frequent.keyMoments, ...(digital.includes('EQUIPMENT') ? ['blast'] : [])];
  }
  if (phase === null)
    return terrains.every(({ status, log }) => status !== 'IN_PLAY' || log === 'NONE') ? [] : frequent.unlogged;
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
  /** The rest of the commandos' menus, and of the table's. Only the chosen commando has any, if one is chosen. */
  own: Menu[];
  shared: Menu[];
}

export function placementOf(menus: readonly Menu[], board: Board, trooper: Trooper | undefined): MenuPlacement {
  // The phase ends by itself with the last commando's turn, so ending it early is for the rare case.
  const isEarly = ({ options }: Menu): boolean =>
    board.phase === 'COMMANDOS' &&
    board.troopers.some(({ mayAct }) => mayAct) &&
    options.every(({ action }) => 'proceed' in action);
  const placed = menus.filter(({ id }) => !startsOrEnds.includes(id));
  const prompts = placed.filter((menu) => menu.prompted && !isEarly(menu));
  const free = placed.filter((menu) => !prompts.includes(menu));
  const own = free.filter(({ actor }) => actor !== null && actor === (trooper?.commando.id ?? actor));
  const shared = free.filter(({ actor }) => actor === null);
  const ids = frequentIds(board, trooper).filter((id) => isTimely(id, board, trooper));
  const bar = ids.flatMap((id) => {
    const [mine, anyones] = [own.filter((menu) => kindOf(menu) === id), shared.filter((menu) => kindOf(menu) === id)];
    return mine.length > 0 ? mine : anyones;
  });
  const shown = inKeyMoments(board) ? bar.filter((menu) => !isRefused(menu)) : bar;
  const onCards = inKeyMoments(board) ? board.troopers.flatMap((one) => cardMenusOf(menus, one)) : [];
  const isLeft = (menu: Menu): boolean => !shown.includes(menu) && !onCards.includes(menu);
  return { prompts, bar: shown, own: own.filter(isLeft), shared: shared.filter(isLeft) };
}

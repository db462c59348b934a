import type { Menu } from '../../../components/table/menus';
import type { IconName } from '../../../ui';
import type { Board } from './state';

export const BEGIN_LIVE = 'begin-live';
export const REVEAL = 'reveal';

export const DEFEAT = 'defeat';
/** Each has the name of the challenge that it serves. */
export const KEY_MOMENTS = ['at-st', 'signet'];

/** These have a control of their own, which asks more than a menu can. */
const OWN_CONTROL = [BEGIN_LIVE, REVEAL, 'end', ...KEY_MOMENTS];
const SEATING = ['take-seat', 'take-over', 'new-deal', 'leave-seat'];

/** Of the table's menus, those under the thumb and those behind More. */
export function placementOf(menus: readonly Menu[], { seats }: Board): { prompts: Menu[]; more: Menu[] } {
  const isEntered = ({ id }: Menu): boolean =>
    seats.some(({ number, hasMotivation }) => hasMotivation && id === `motivation-${number}`);
  const isPrompt = (menu: Menu): boolean => menu.prompted && !SEATING.includes(menu.id) && !isEntered(menu);
  const left = menus.filter(({ id, actor }) => actor === null && !OWN_CONTROL.includes(id));
  return { prompts: left.filter(isPrompt), more: left.filter((menu) => !isPrompt(menu)) };
}

export const isDamage = ({ id }: Menu): boolean => id === 'harm' || id === 'damage';

const slotIcons: Partial<Record<string, IconName>> = {
  'card-move': 'arrow',
  'card-attack': 'sight',
  'card-intel': 'eye',
  'card-plan': 'card',
};

export const iconOf = ({ id }: Menu): IconName | undefined => slotIcons[id];

import { createSay } from '@debrief/game';
import { box } from './box';
import { campaign } from './campaign';
import { challenges } from './challenges';
import { checklist } from './checklist';
import { claims } from './claims';
import { commandos } from './commandos';
import { draws } from './draws';
import { equipment } from './equipment';
import { guide } from './guide';
import { history } from './history';
import { loneWolf } from './lone-wolf';
import { medals } from './medals';
import { names } from './names';
import { overrides } from './overrides';
import { playLog } from './play-log';
import { recording } from './recording';
import { reinforcements } from './reinforcements';
import { setUp } from './set-up';
import { stealth } from './stealth';
import { tasks } from './tasks';
import { turn } from './turn';
import { xp } from './xp';

export const catalog = {
  ...box,
  ...campaign,
  ...challenges,
  ...checklist,
  ...claims,
  ...commandos,
  ...draws,
  ...equipment,
  ...guide,
  ...history,
  ...loneWolf,
  ...medals,
  ...names,
  ...overrides,
  ...playLog,
  ...recording,
  ...reinforcements,
  ...setUp,
  ...stealth,
  ...tasks,
  ...turn,
  ...xp,
};
export type TextKey = keyof typeof catalog;
export const say = createSay<TextKey>();

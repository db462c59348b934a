import { createSay } from '@debrief/game';
import { box } from './box';
import { challenges } from './challenges';
import { characters } from './characters';
import { checklist } from './checklist';
import { clanOfTwo } from './clan-of-two';
import { enemies } from './enemies';
import { guide } from './guide';
import { history } from './history';
import { keyMoments } from './key-moments';
import { mission } from './mission';
import { names } from './names';
import { overrides } from './overrides';
import { playLog } from './play-log';
import { seats } from './seats';
import { setUp } from './set-up';
import { tasks } from './tasks';
import { turn } from './turn';
import { warlord } from './warlord';

export const catalog = {
  ...box,
  ...challenges,
  ...characters,
  ...checklist,
  ...clanOfTwo,
  ...enemies,
  ...guide,
  ...history,
  ...keyMoments,
  ...mission,
  ...names,
  ...overrides,
  ...playLog,
  ...seats,
  ...setUp,
  ...tasks,
  ...turn,
  ...warlord,
};
export type TextKey = keyof typeof catalog;
export const say = createSay<TextKey>();

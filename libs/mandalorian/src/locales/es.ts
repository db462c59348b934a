import type { en } from './en';
import { challenges } from './es/challenges';
import { checklist } from './es/checklist';
import { history } from './es/history';
import { moments } from './es/moments';
import { names } from './es/names';
import { playLog } from './es/play-log';
import { refusals } from './es/refusals';
import { view } from './es/view';

export const es: Record<keyof typeof en, string> = {
  ...challenges,
  ...checklist,
  ...history,
  ...playLog,
  ...moments,
  ...names,
  ...refusals,
  ...view,
};

import type { en } from './en';
import { challenges } from './fr/challenges';
import { checklist } from './fr/checklist';
import { history } from './fr/history';
import { moments } from './fr/moments';
import { names } from './fr/names';
import { playLog } from './fr/play-log';
import { refusals } from './fr/refusals';
import { view } from './fr/view';

export const fr: Record<keyof typeof en, string> = {
  ...challenges,
  ...checklist,
  ...history,
  ...playLog,
  ...moments,
  ...names,
  ...refusals,
  ...view,
};

import type { en } from './en';
import { challenges } from './fr/challenges';
import { checklist } from './fr/checklist';
import { history } from './fr/history';
import { logbook } from './fr/logbook';
import { moments } from './fr/moments';
import { names } from './fr/names';
import { refusals } from './fr/refusals';
import { table } from './fr/table';

export const fr: Record<keyof typeof en, string> = {
  ...challenges,
  ...checklist,
  ...history,
  ...logbook,
  ...moments,
  ...names,
  ...refusals,
  ...table,
};

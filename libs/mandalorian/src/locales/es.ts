import type { en } from './en';
import { challenges } from './es/challenges';
import { checklist } from './es/checklist';
import { history } from './es/history';
import { logbook } from './es/logbook';
import { moments } from './es/moments';
import { names } from './es/names';
import { refusals } from './es/refusals';
import { table } from './es/table';

export const es: Record<keyof typeof en, string> = {
  ...challenges,
  ...checklist,
  ...history,
  ...logbook,
  ...moments,
  ...names,
  ...refusals,
  ...table,
};

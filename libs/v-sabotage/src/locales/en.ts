import { challenges } from './en/challenges';
import { checklist } from './en/checklist';
import { history } from './en/history';
import { logbook } from './en/logbook';
import { moments } from './en/moments';
import { names } from './en/names';
import { refusals } from './en/refusals';
import { table } from './en/table';

export const en = { ...challenges, ...checklist, ...history, ...logbook, ...moments, ...names, ...refusals, ...table };

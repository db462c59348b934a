import { challenges } from './en/challenges';
import { checklist } from './en/checklist';
import { history } from './en/history';
import { moments } from './en/moments';
import { names } from './en/names';
import { playLog } from './en/play-log';
import { refusals } from './en/refusals';
import { view } from './en/view';

export const en = { ...challenges, ...checklist, ...history, ...playLog, ...moments, ...names, ...refusals, ...view };

import { challenges } from './en/challenges';
import { checklist } from './en/checklist';
import { moments } from './en/moments';
import { names } from './en/names';
import { refusals } from './en/refusals';
import { table } from './en/table';

export const en = { ...challenges, ...checklist, ...moments, ...names, ...refusals, ...table };

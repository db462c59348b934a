import type { Message } from '@debrief/game';
import type { Expansion } from '../box/box';
import { say } from '../locales/say';

interface Sheet {
  readonly needs?: Expansion;
  readonly bonus?: true;
}

const sheets = {
  sniper: {},
  sapper: {},
  medic: {},
  officer: {},
  scout: {},
  spy: { needs: 'resistance' },
  'soe-agent': { needs: 'resistance' },
  saboteur: { needs: 'resistance' },
  gunner: { needs: 'secret-weapons' },
  'intelligence-agent': { needs: 'secret-weapons' },
  butcher: { needs: 'secret-weapons' },
  'death-cheater': { bonus: true },
  gander: { bonus: true },
  bruno: { bonus: true },
  aneke: { bonus: true, needs: 'secret-weapons' },
  'vfi-intel-officer': { bonus: true, needs: 'secret-weapons' },
  'jamie-finnlock': { bonus: true, needs: 'resistance' },
} satisfies Record<string, Sheet>;

export type Commando = keyof typeof sheets;

export const commandos = Object.keys(sheets).filter((id): id is Commando => id in sheets);

export function sheetOf(commando: Commando): Sheet {
  return sheets[commando];
}

export function commandoName(commando: Commando): Message {
  return say(`vs.commando.${commando}`);
}

/** vs.gander: the dog counts toward no headcount, and for no challenge but his own. */
export function humans(team: readonly Commando[]): Commando[] {
  return team.filter((commando) => commando !== 'gander');
}

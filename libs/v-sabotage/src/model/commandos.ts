import { isOwn, ownIds, ownName, type Message, type OwnId } from '@debrief/game';
import { say } from '../locales/say';
import type { Expansion } from './expansions';

interface CommandoOrigin {
  readonly needs?: Expansion;
  readonly bonus?: true;
}

const origins = {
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
} satisfies Record<string, CommandoOrigin>;

export type ShippedCommando = keyof typeof origins;
export type Commando = ShippedCommando | OwnId<'commando'>;

export const shippedCommandos = Object.keys(origins).filter((id): id is ShippedCommando => id in origins);
/** All that any box could hold. */
export const commandos: readonly Commando[] = [...shippedCommandos, ...ownIds('commando')];

/** Ruling: a squad's own commando plays like one of the base box. */
export function originOf(commando: Commando): CommandoOrigin {
  return isOwn(commando) ? {} : origins[commando];
}

export function commandoName(commando: Commando): Message {
  return isOwn(commando) ? ownName(commando) : say(`vs.commando.${commando}`);
}

/** vs.gander: the dog counts toward no headcount, and for no challenge but his own. */
export function humans(team: readonly Commando[]): Commando[] {
  return team.filter((commando) => commando !== 'gander');
}

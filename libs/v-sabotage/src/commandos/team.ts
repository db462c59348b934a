import { invalid, refuse, violation } from '@debrief/game';
import type { Campaign, Trooper } from '../campaign/campaign';
import type { Rule } from '../campaign/play';
import { terrainInPlay, type Terrain } from '../campaign/terrains';
import type { Item } from '../equipment/items';
import { say } from '../locales/say';
import { commandoName, type Commando } from './commandos';

const ACTION_POINTS = 3;

export function newTrooper(commando: Commando, items: readonly Item[]): Trooper {
  const sheet = { items, cards: [], wounds: 0, bonus: 0, uniform: false };
  const logged = { woundsLogged: [], lastSighting: null };
  return {
    commando,
    ...sheet,
    ...logged,
    visible: false,
    terrain: null,
    replacement: false,
    spent: 0,
    extra: 0,
    done: false,
  };
}

export function roster({ team }: Campaign): Commando[] {
  return team.map(({ commando }) => commando);
}

export function trooperOf({ team }: Campaign, commando: Commando | null): Trooper | undefined {
  return team.find((one) => one.commando === commando);
}

export function withTrooper(state: Campaign, commando: Commando, change: (one: Trooper) => Partial<Trooper>): Campaign {
  return { ...state, team: state.team.map((one) => (one.commando === commando ? { ...one, ...change(one) } : one)) };
}

/** Without a live log nobody's place is known, so anyone may be there. */
export function troopersOn({ team, live }: Campaign, terrain: number): readonly Trooper[] {
  return live ? team.filter((one) => one.terrain === terrain) : team;
}

/** vs.wounds */
export function isCritical({ components }: Campaign, { wounds }: Trooper): boolean {
  return wounds >= components.counts['critical-wounds'].value;
}

/** vs.action-points: 3 each, less one for each wound. */
export function pointsLeft({ done, wounds, spent }: Trooper): number {
  return done ? 0 : Math.max(0, ACTION_POINTS - wounds - spent);
}

/** Once the enemy phase begins, only extra actions are left. */
export function ownPointsCount({ live }: Campaign): boolean {
  return live?.phase === 'event' || live?.phase === 'commandos';
}

export function spentToLeave({ wounds }: Trooper, points: number): number {
  return ACTION_POINTS - wounds - points;
}

/** vs.gander: he always has a uniform's benefits. */
export function isDisguised({ uniform, commando }: Trooper): boolean {
  return uniform || commando === 'gander';
}

export function* inTeam(state: Campaign, commando: Commando): Rule<Trooper> {
  const trooper = trooperOf(state, commando);
  if (trooper) return trooper;
  const params = { name: commandoName(commando) };
  const fallen = state.fallen.includes(commando);
  return yield* refuse(
    fallen ? violation('vs.wounds', say('vs.refusal.fallen', params)) : invalid(say('vs.refusal.not-in-team', params)),
  );
}

/** Whom something happens to. Players name the terrain only if two are in play and the log cannot tell. */
export interface Who {
  readonly commando: Commando;
  readonly terrain?: number | null;
}

export function* onTerrain(state: Campaign, { commando, terrain }: Who): Rule<[Trooper, Terrain]> {
  const trooper = yield* inTeam(state, commando);
  if (state.live && trooper.terrain === null) {
    return yield* refuse(violation('vs.turn', say('vs.refusal.off-board', { name: commandoName(commando) })));
  }
  return [trooper, yield* terrainInPlay(state, trooper.terrain ?? terrain)];
}

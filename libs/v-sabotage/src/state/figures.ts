import type { Commando } from '../model/commandos';
import type { Item } from '../model/items';
import type { Campaign, Figure } from '../model/state';

const ACTION_POINTS = 3;

/** How a commando stands before it enters a terrain. */
export const beforeEntering = { visible: false, terrain: null, replacement: false, spent: 0, extra: 0, done: false };

export function newFigure(commando: Commando, items: readonly Item[]): Figure {
  const sheet = { items, cards: [], wounds: 0, bonus: 0, uniform: false, unknown: [], itemsTold: false };
  return { commando, ...sheet, woundsLogged: [], lastSighting: null, ...beforeEntering };
}

export function roster({ team }: Campaign): Commando[] {
  return team.map(({ commando }) => commando);
}

export function figureOf({ team }: Campaign, commando: Commando | null): Figure | undefined {
  return team.find((one) => one.commando === commando);
}

export function withFigure(state: Campaign, commando: Commando, change: (one: Figure) => Partial<Figure>): Campaign {
  return { ...state, team: state.team.map((one) => (one.commando === commando ? { ...one, ...change(one) } : one)) };
}

/** Without a live log nobody's place is known, so anyone may be there. */
export function figuresOn({ team, live }: Campaign, terrain: number): readonly Figure[] {
  return live ? team.filter((one) => one.terrain === terrain) : team;
}

/** vs.wounds */
export function isCritical({ components }: Campaign, { wounds }: Figure): boolean {
  return wounds >= components.counts['critical-wounds'].value;
}

/** vs.action-points: 3 each, less one for each wound. */
export function pointsLeft({ done, wounds, spent }: Figure): number {
  return done ? 0 : Math.max(0, ACTION_POINTS - wounds - spent);
}

/** Once the enemy phase begins, only extra actions are left. */
export function isBeforeEnemyPhase({ live }: Campaign): boolean {
  return live?.phase === 'event' || live?.phase === 'commandos';
}

export function actionPointsOf(state: Campaign, figure: Figure): number {
  return (isBeforeEnemyPhase(state) ? pointsLeft(figure) : 0) + figure.extra;
}

export function pointsSpentIfLeft({ wounds }: Figure, points: number): number {
  return ACTION_POINTS - wounds - points;
}

/** vs.gander: he always has a uniform's benefits. */
export function isDisguised({ uniform, commando }: Figure): boolean {
  return uniform || commando === 'gander';
}

/** The commando in the middle of its turn. */
export function activeFigure(state: Campaign): Figure | undefined {
  const active = figureOf(state, state.live?.active ?? null);
  return active?.done ? undefined : active;
}

/** One commando after another. One that has no points left need not say that it is done. */
export function isOwnTurn(state: Campaign, figure: Figure): boolean {
  const active = activeFigure(state);
  const free = !active || active === figure || pointsLeft(active) === 0;
  return state.live?.phase === 'commandos' && !figure.done && free;
}

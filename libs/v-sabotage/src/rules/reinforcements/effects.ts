import { invalid, objection, refuse, violation, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import { commandoName, type Commando } from '../../model/commandos';
import type { Event } from '../../model/events';
import { enemyWeapons, type Item } from '../../model/items';
import type { Campaign, Figure, Terrain } from '../../model/state';
import { tokenName, type EffectToken } from '../../model/tokens';
import { isDigital } from '../../state/draws';
import { inReserve } from '../../state/equipment';
import { figureOf, figuresOn, isCritical } from '../../state/figures';
import { openEntrances } from '../../state/terrains';
import { heal } from '../commandos/wounds';
import { checkFaces, requireTableDraw, roll } from '../draws/draw';
import { requireInTeam, requirePlaying, requireTerrainInPlay } from '../requirements';
import type { Play, Rule } from '../rule';
import { pendingTask } from '../tasks';
import { callReinforcements } from './step';

export const benefits = ['heal', 'bonus', 'action'] as const;
type Benefit = (typeof benefits)[number];

/** `commando` and `benefit` answer Second Wind and All Clear; `enemies` is how many went back to the reserve. */
export interface PlayToken extends Optional<{
  terrain: number;
  commando: Commando;
  benefit: Benefit;
  enemies: number;
}> {
  readonly token: EffectToken;
}

/** The weapon may be left out when there is one kind. At the table, give the die or only whether it jammed. */
export type JamResult = Optional<{ weapon: Item; die: number; jammed: boolean }>;

export const ENEMIES_WITHDRAWN = 4;
const FLEE_TOKENS = 4;
const ENTRANCES_TO_CLOSE_ONE = 4;

export function anyoneVisible(state: Campaign, terrain: number): boolean {
  return figuresOn(state, terrain).some(({ visible }) => visible);
}

export function closesEntrance(state: Campaign, terrain: Terrain): boolean {
  return openEntrances(state, terrain) >= ENTRANCES_TO_CLOSE_ONE;
}

export function jammableWeapons(figure: Figure | undefined): Item[] {
  return enemyWeapons.filter((weapon) => figure?.items.includes(weapon));
}

/** vs.tokens.timing: after all reinforcements are placed, in the order that the players choose. */
export function* playToken(game: Play, input: PlayToken): Rule {
  const { state } = game;
  const { token } = input;
  yield* requirePlaying(state);
  const waiting = state.step?.waiting.find(
    (each) => each.token === token && each.terrain === (input.terrain ?? each.terrain),
  );
  if (!waiting)
    return yield* refuse(violation('vs.tokens.timing', say('vs.refusal.token-not-drawn', { name: tokenName(token) })));
  if (state.step?.due.length) yield objection('vs.tokens.timing', say('vs.refusal.place-first'));
  const terrain = yield* requireTerrainInPlay(state, waiting.terrain);
  const effect = yield* effectOf(state, terrain, input);
  yield { type: 'TokenPlayed', terrain: terrain.number, token };
  yield* effect;
}

/** Checks the players' choices, and gives what then happens. */
function* effectOf(state: Campaign, terrain: Terrain, input: PlayToken): Rule<Rule | Event[]> {
  const { number } = terrain;
  switch (input.token) {
    case 'extra-reinforcements':
      return callReinforcements(state, terrain, true);
    // These act through `inForce`, on the board or later in the turn.
    case 'early-move':
    case 'new-direction':
    case 'vigilance':
      return [];
    case 'jam':
      return callJamChecks(state, number);
    case 'second-wind':
      return yield* chooseBenefit(state, number, input, 'heal');
    case 'withdrawal':
      if ((input.enemies ?? 0) > ENEMIES_WITHDRAWN)
        yield objection('vs.luck.withdrawal', say('vs.refusal.withdraw-four'));
      return withdrawEnemies(number, input.enemies ?? ENEMIES_WITHDRAWN);
    case 'all-clear':
      // Without a live log, choosing a benefit is how players say that someone is visible.
      if (state.live ? anyoneVisible(state, number) : input.benefit)
        return yield* chooseBenefit(state, number, input, 'bonus');
      if (input.benefit) yield* refuse(violation('vs.luck.all-clear', say('vs.refusal.nobody-visible')));
      return terrain.alarm ? [{ type: 'AlarmTurnedOff', terrain: number, cause: 'luck' }] : [];
    case 'closed-entrance':
      if (closesEntrance(state, terrain)) return [{ type: 'EntranceClosed', terrain: number }];
      return withdrawEnemies(number, input.enemies ?? 0);
    case 'panic':
      return panic(state, number);
  }
}

/** vs.luck.second-wind and vs.luck.all-clear: one more action this turn, or the token's own benefit. */
function* chooseBenefit(
  state: Campaign,
  terrain: number,
  { token, commando, benefit }: PlayToken,
  own: Benefit,
): Rule<Rule> {
  const rule = `vs.luck.${token}`;
  if (!commando || (benefit !== own && benefit !== 'action')) {
    return yield* refuse(violation(rule, say('vs.refusal.choose-benefit', { own })));
  }
  const figure = yield* requireInTeam(state, commando);
  const params = { name: commandoName(commando) };
  if (benefit === 'heal' && !figure.wounds) yield* refuse(violation(rule, say('vs.refusal.not-wounded', params)));
  if (benefit === 'heal' && isCritical(state, figure))
    yield objection('vs.wounds', say('vs.refusal.needs-first-aid', params));
  return grantBenefit(state, figure.terrain ?? terrain, figure, benefit);
}

function* grantBenefit(state: Campaign, terrain: number, figure: Figure, benefit: Benefit): Rule {
  if (benefit === 'heal') yield* heal(state, terrain, figure, 1);
  else if (benefit === 'bonus') yield { type: 'BonusGained', terrain, commando: figure.commando, banked: false };
  else yield { type: 'ExtraActionGained', terrain, commando: figure.commando };
}

/** They are not eliminated, and leave no equipment. */
function* withdrawEnemies(terrain: number, count: number): Rule {
  if (count) yield { type: 'EnemiesWithdrawn', terrain, count };
}

/** vs.luck.panic: where the Spotted token is that a Flee token would replace. */
export function panicPlace(state: Campaign): 'reserve' | 'discard' | null {
  if (state.equipment.fleeTokens >= FLEE_TOKENS) return null;
  if (inReserve(state, 'spotted')) return 'reserve';
  return state.equipment.discard.includes('spotted') ? 'discard' : null;
}

function* panic(state: Campaign, terrain: number): Rule {
  const place = panicPlace(state);
  if (place) yield { type: 'FleeTokenAdded', terrain, place };
}

function* callJamChecks(state: Campaign, terrain: number): Rule {
  for (const figure of figuresOn(state, terrain)) {
    if (jammableWeapons(figure).length) yield { type: 'JamCheckDue', terrain, commando: figure.commando };
  }
}

/** vs.danger.jam: one die for one weapon, which a 1 discards. */
export function* checkJam(game: Play, input: JamResult): Rule {
  const { terrain, commando } = yield* pendingTask(game.state, 'jam');
  const weapons = jammableWeapons(figureOf(game.state, commando));
  const weapon = input.weapon ?? (weapons.length === 1 ? weapons[0] : undefined);
  const digital = isDigital(game.state, 'blue-dice');
  if (!weapon || !weapons.includes(weapon)) {
    return yield* refuse(violation('vs.danger.jam', say('vs.refusal.choose-weapon', { name: commandoName(commando) })));
  }
  const reported = input.die == null ? [] : [input.die];
  if (reported.length || input.jammed != null) yield* requireTableDraw(game.state, 'blue-dice');
  if (!digital && !reported.length && input.jammed == null) yield* refuse(invalid(say('vs.refusal.tell-roll')));
  yield* checkFaces('blue', reported);

  const dice = digital ? yield* roll(game, 'blue', 1) : reported;
  const jammed = dice.length ? dice[0] === 1 : !!input.jammed;
  yield { type: 'JamChecked', terrain, commando, dice, jammed };
  if (jammed) yield { type: 'ItemLost', terrain, commando, item: weapon, to: 'discard', used: false };
}

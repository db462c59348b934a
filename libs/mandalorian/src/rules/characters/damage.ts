import { invalid, refuse, violation, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import { characterName, type Character } from '../../model/characters';
import { hasMotivations } from '../../model/missions';
import type { Campaign, Figure, TaskOf } from '../../model/state';
import { figureOf, isCarrier } from '../../state/figures';
import { warlordSeat } from '../../state/mission';
import { seatOf } from '../../state/seats';
import type { Play, Rule } from '../rule';
import { knownSeat, requireDecider } from '../seats/seats';
import { addTasks, pendingTask, requireFreeToLog, taskDone } from '../tasks';
import { requirePlanningCard } from '../turn/planning';
import { activeFigure } from './active-figure';

/** The character, or the seat that a card names. One damage by default. */
type Harm = Optional<{ character: Character; seat: number; amount: number }>;

function* targetOf(state: Campaign, { character, seat }: Harm): Rule<Figure> {
  if (seat != null && seat === warlordSeat(state))
    yield* refuse(violation('ma.warlord.not-a-character', say('ma.refusal.warlord-target')));
  const named = character ?? (seat == null ? null : (yield* knownSeat(state, seat)).character);
  return yield* named ? activeFigure(state, named) : refuse(invalid(say('ma.refusal.which-character')));
}

/** Damage from a card or a mission's rule. */
export function* harm({ state }: Play, input: Harm): Rule {
  yield* requireFreeToLog(state);
  const { character } = yield* targetOf(state, input);
  yield addTasks({ kind: 'hit', character, amount: input.amount ?? 1, attacker: null });
}

export function* heal({ state }: Play, input: Harm): Rule {
  yield* requireFreeToLog(state);
  const { character, damage } = yield* targetOf(state, input);
  if (!damage) yield* refuse(invalid(say('ma.refusal.unharmed', { name: characterName(character) })));
  yield { type: 'CharacterHealed', character, count: Math.min(damage, input.amount ?? 1) };
}

/** The planning cards with which the character could answer a hit. */
export function reactions(state: Campaign, { character, attacker }: TaskOf<'hit'>): Record<keyof Reaction, boolean> {
  const planning = figureOf(state, character)?.planning ?? [];
  return { defend: planning.includes('defend'), retaliate: attacker !== null && planning.includes('retaliate') };
}

/** `retaliate` is the damage that the card deals to the attacker. */
type Reaction = Optional<{ defend: boolean; retaliate: number }>;

export function* react(game: Play, reaction: Reaction): Rule {
  const { state } = game;
  const hit = yield* pendingTask(state, 'hit');
  yield* requireDecider(game, seatOf(state, hit.character), 'ma.planning');
  if (reaction.defend) yield* requirePlanningCard(state, hit.character, 'defend');
  if (reaction.retaliate) yield* requirePlanningCard(state, hit.character, 'retaliate');
  if (reaction.retaliate && hit.attacker === null)
    yield* refuse(violation('ma.planning', say('ma.refusal.no-attacker')));
  yield* takeHit(state, hit, reaction);
}

/** ma.planning: Defend blocks 1. ma.child: damage that is not blocked makes the Child flee from its carrier. */
export function* takeHit(
  state: Campaign,
  { character, amount, attacker }: TaskOf<'hit'>,
  { defend, retaliate }: Reaction,
): Rule {
  const count = amount - Number(!!defend);
  yield taskDone;
  if (defend) {
    yield { type: 'PlanningCardUsed', character, card: 'defend' };
    yield { type: 'DamageBlocked', character };
  }
  if (count) yield { type: 'CharacterDamaged', character, count };
  if (count && isCarrier(state, character)) yield { type: 'ChildDropped', fled: true };
  if (!retaliate || attacker === null) return;
  yield { type: 'PlanningCardUsed', character, card: 'retaliate' };
  yield addTasks({ kind: 'strike', enemy: attacker, amount: retaliate, blockable: true });
}

/** ma.defeat: the group loses, unless a Motivation card has yet to say whose side the character was on. */
export function* defeat(state: Campaign, { character }: Figure): Rule {
  const choices = state.missions.at(-1)?.choices;
  yield { type: 'CharacterDefeated', character };
  if (isCarrier(state, character)) yield { type: 'ChildDropped', fled: false };
  if (choices && hasMotivations(choices)) yield addTasks({ kind: 'show', seat: seatOf(state, character) });
  else yield { type: 'MissionEnded', mission: state.missions.length, result: 'lost' };
}

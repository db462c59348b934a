import { invalid, refuse, violation, without, type Optional } from '@debrief/game';
import { say } from '../../locales/say';
import type { PlanningCard } from '../../model/box';
import type { Character } from '../../model/characters';
import type { Event } from '../../model/events';
import { planningName } from '../../model/names';
import type { Campaign, SlotId } from '../../model/state';
import { enemyRef } from '../../state/enemies';
import { isDigital, isNovice, warlordSeat } from '../../state/mission';
import { activeFigure } from '../characters/active-figure';
import { knownEnemy, takeOffBoard } from '../enemies/enemies';
import type { Play, Rule } from '../rule';
import { knownSeat } from '../seats/seats';
import { requireFreeToLog, requireNoTask } from '../tasks';
import { requireInRealDeck } from '../turn/planning';
import { knownSlot } from '../turn/slots';

/** The values as they should be. `damage` and `disrupt` are those of the character, enemy or slot that is named. */
type Correction = Optional<{
  note: string;
  character: Character;
  enemy: number;
  slot: SlotId;
  damage: number;
  disrupt: number;
  abilityUsed: boolean;
  planning: readonly PlanningCard[];
  beacon: number;
  /** Whose turn it is. */
  seat: number;
}>;

export function* correct({ state }: Play, input: Correction): Rule {
  const { character, enemy, slot, disrupt, beacon, seat } = input;
  const turn = yield* requireFreeToLog(state);
  if ([character, enemy, slot].filter((subject) => subject != null).length > 1)
    yield* refuse(invalid(say('ma.refusal.one-subject')));
  const changes: Event[] = [];
  if (character) changes.push(...(yield* figureChanges(state, character, input)));
  if (enemy != null) changes.push(...(yield* enemyChanges(state, enemy, input)));
  if (slot && disrupt != null)
    changes.push({ type: 'SlotDisrupted', slot: (yield* knownSlot(state, slot)).id, count: disrupt });
  if (beacon != null && state.beacon !== null) changes.push({ type: 'BeaconSet', count: beacon });
  if (seat != null) {
    yield* requireNoTask(state);
    const { number, character: own } = yield* knownSeat(state, seat);
    if (own) yield* activeFigure(state, own);
    const step = number === warlordSeat(state) ? 'warlord' : 'action';
    changes.push({ type: 'TurnBegan', turn: turn.number, seat: number, step });
  }
  if (!changes.length) yield* refuse(invalid(say('ma.refusal.no-change')));
  yield* changes;
  yield { type: 'Overridden', mission: state.missions.length, rules: [], note: input.note ?? null };
}

function* figureChanges(
  state: Campaign,
  character: Character,
  { damage, abilityUsed, planning }: Correction,
): Rule<Event[]> {
  const figure = yield* activeFigure(state, character);
  const more = (damage ?? figure.damage) - figure.damage;
  const changes: Event[] = [];
  if (more) changes.push({ type: more > 0 ? 'CharacterDamaged' : 'CharacterHealed', character, count: Math.abs(more) });
  if (abilityUsed && isNovice(state)) yield* refuse(violation('ma.difficulty', say('ma.refusal.novice-ability')));
  if (abilityUsed === !figure.abilityUsed) changes.push({ type: 'AbilityTurned', character, used: abilityUsed });
  if (!planning) return changes;

  // Whether a digital deck still holds a card is a secret, so a gain would have to tell.
  const gains = without(planning, ...figure.planning);
  const [gained] = gains;
  if (gained && isDigital(state, 'planning'))
    yield* refuse(violation('ma.planning', say('ma.refusal.digital-planning', { card: planningName(gained) })));
  for (const card of new Set(gains))
    yield* requireInRealDeck(state, card, gains.filter((each) => each === card).length);
  const lost = without(figure.planning, ...planning).map((card): Event => ({
    type: 'PlanningCardUsed',
    character,
    card,
  }));
  return [...changes, ...lost, ...(gained ? [{ type: 'PlanningCardsSet', character, cards: planning } as const] : [])];
}

function* enemyChanges(state: Campaign, number: number, { damage, disrupt }: Correction): Rule<Event[]> {
  const enemy = yield* knownEnemy(state, number);
  const changes: Event[] = [];
  if (disrupt != null && disrupt !== enemy.disrupt)
    changes.push({ type: 'EnemyDisrupted', ...enemyRef(enemy), count: disrupt });
  if (damage == null || damage === enemy.damage) return changes;
  changes.push({ type: 'EnemyDamaged', ...enemyRef(enemy), count: damage - enemy.damage });
  const defeat = damage >= enemy.threat.health ? [...takeOffBoard(state, enemy, true)] : [];
  return [...changes, ...defeat.filter((step) => 'type' in step)];
}

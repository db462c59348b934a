import { changedParts, deepEqual, invalid, refuse } from '@debrief/game';
import { say } from '../../locales/say';
import { actionSlots } from '../../model/box';
import { slotIds, type Campaign } from '../../model/state';
import { enemyRef } from '../../state/enemies';
import { latestMissionSheet } from '../../state/mission';
import { takeOffBoard } from '../enemies/enemies';
import type { Play, Rule } from '../rule';
import { adoptableBox } from './decks-in-play';
import { correctedEnemies } from './update';

/**
 * Brings what the squad has entered since into the campaign. Moments already played keep their values. When players
 * `asked` for it, they are also told that there was nothing to bring.
 */
export function* adoptBox(game: Play, asked = false): Rule {
  const { state } = game;
  const { box, held } = adoptableBox(state, game.box);
  const before = state.missions.length ? state.box : undefined;
  const parts = changedParts(before, box, [
    'characters',
    'missions',
    'threats',
    'counts',
    'childCards',
    'expansions',
    'envelope',
  ]);
  const enemies = state.turn ? correctedEnemies(state, box) : [];

  if (Object.keys(parts).length) yield { type: 'BoxAdopted', box: parts, ...(held.length > 0 && { partly: true }) };
  else if (asked && !enemies.length)
    yield* held.length
      ? refuse(invalid(say('ma.refusal.deck-in-play', { decks: held })))
      : [{ type: 'BoxAdopted', box: {} } as const];

  if (state.turn) yield* removeComponents(state, game.state);
  for (const enemy of enemies) {
    const { threat, formerRole, left } = enemy;
    const which = { mission: state.missions.length, ...enemyRef(enemy) };
    if (left) yield { type: 'EnemyReturned', ...which, role: formerRole, defeated: left === 'defeated' };
    yield { type: 'EnemyCorrected', ...which, threat, formerRole };
    if (left === 'removed' || enemy.damage >= threat.health) yield* takeOffBoard(game.state, enemy, left !== 'removed');
  }
}

/** The slots, and the Child, that the mission turns out not to have. Those that it gains come with the box. */
function* removeComponents(before: Campaign, after: Campaign): Rule {
  const [was, sheet] = [latestMissionSheet(before), latestMissionSheet(after)];
  if (!was || !sheet) return;
  const absent = deepEqual(was.extraSlots, sheet.extraSlots)
    ? []
    : slotIds.slice(actionSlots.length + sheet.extraSlots.value);
  for (const { id: slot } of after.slots) if (absent.includes(slot)) yield { type: 'SlotRemoved', slot };
  if (was.child.value && !sheet.child.value) yield { type: 'ChildRemoved' };
}

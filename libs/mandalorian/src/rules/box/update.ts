import { deepEqual, type BoxUpdate, type Message } from '@debrief/game';
import { say } from '../../locales/say';
import { characterSheet, missionSheet, planningCards, type Box, type Threat } from '../../model/box';
import { characterName } from '../../model/characters';
import { countOf } from '../../model/contents';
import { missionName, type MissionId } from '../../model/missions';
import { enemyName } from '../../model/names';
import type { Campaign, Enemy } from '../../model/state';
import { healthOf } from '../../state/figures';
import { currentMission, isDigital } from '../../state/mission';
import { adoptableBox } from './decks-in-play';

type CorrectedEnemy = Enemy & { readonly formerRole: Threat['role'] };

/** Between missions there is nothing to offer, since the next set-up takes the whole box. */
export function boxUpdate(state: Campaign, latest: Box): BoxUpdate {
  const mission = currentMission(state)?.choices.mission;
  if (!mission) return { changes: [], obstacles: [] };
  const { box, held } = adoptableBox(state, latest);
  return {
    changes: [...changesTo(state, mission, box)],
    obstacles: held.length ? [say('ma.refusal.deck-in-play', { decks: held })] : [],
  };
}

/** The enemies whose token the squad has corrected, as they should be. */
export function correctedEnemies({ enemies, formerEnemies }: Campaign, { threats }: Box): CorrectedEnemy[] {
  return [...enemies, ...formerEnemies].flatMap((enemy) => {
    const threat = threats.find(({ id }) => id === enemy.threat.id);
    if (!threat || deepEqual(threat, enemy.threat) || (enemy.left && !leftWrongly(enemy, threat))) return [];
    return { ...enemy, threat, formerRole: enemy.threat.role };
  });
}

/** Ruling: of the enemies that have left the board, only those with a role are judged again. */
function leftWrongly({ threat: { role }, damage, left }: Enemy, threat: Threat): boolean {
  return threat.role !== role || (role !== null && left === 'defeated' && damage < threat.health);
}

/** Only what this mission plays with. Without a live log, that is whether its checklist has the Child. */
function* changesTo(state: Campaign, mission: MissionId, box: Box): Generator<Message> {
  const differs = (read: (from: Box) => unknown): boolean => !deepEqual(read(state.box), read(box));
  const sheet = say('ma.part.mission', { mission: missionName({ mission }) });
  if (!state.turn) return yield* differs((from) => missionSheet(from, mission).child.value) ? [sheet] : [];

  for (const { character } of state.figures) {
    const name = characterName(character);
    if (differs((from) => healthOf({ ...state, box: from }, character))) yield say('ma.part.health', { name });
    if (isDigital(state, 'skills') && differs((from) => characterSheet(from, character).cards.value))
      yield say('ma.part.cards', { name });
  }
  if (state.child.at !== 'absent' && differs(({ childCards }) => childCards))
    yield say('ma.part.cards', { name: say('ma.name.child') });
  if (differs((from) => [missionSheet(from, mission).extraSlots, missionSheet(from, mission).child])) yield sheet;
  if (differs((from) => planningCards.map((card) => countOf(from, card)))) yield say('ma.part.planning');
  for (const enemy of correctedEnemies(state, box)) yield say('ma.part.enemy', { name: enemyName(enemy) });
}

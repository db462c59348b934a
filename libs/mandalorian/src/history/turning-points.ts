import type { TurningPointKind, TurningPointRules } from '@debrief/game';
import type { Event } from '../model/events';
import type { Mandalorian } from '../rules/game-types';

const kinds = new Map<Event['type'], TurningPointKind>([
  ['CharacterDamaged', 'wound'],
  ['CharacterDefeated', 'elimination'],
  ['WentOutOfAction', 'elimination'],
  ['EnemyRemoved', 'enemy-down'],
  ['AtStDefeated', 'enemy-down'],
  ['MudhornMoved', 'objective'],
  ['ChildPickedUp', 'objective'],
  ['ChildTaken', 'setback'],
  ['CrisisResolved', 'setback'],
  ['MissionEnded', 'win'],
]);

function kindOf(event: Event): TurningPointKind | undefined {
  if (event.type === 'EnemyRemoved' && !event.defeated) return undefined;
  if (event.type === 'MudhornMoved' && event.onBoard) return 'setback';
  if (event.type === 'MissionEnded' && event.result !== 'won') return 'loss';
  return kinds.get(event.type);
}

export const turningPoints: TurningPointRules<Mandalorian> = {
  on: [...kinds.keys(), 'EnemyReturned'],
  pick(events) {
    const picked = new Map<Event, TurningPointKind>();
    for (const event of events) {
      const kind = kindOf(event);
      if (kind) picked.set(event, kind);
      if (event.type !== 'EnemyReturned') continue;
      const removal = [...picked.keys()].findLast((each) => each.type === 'EnemyRemoved' && each.enemy === event.enemy);
      if (removal) picked.delete(removal);
    }
    return picked;
  },
};

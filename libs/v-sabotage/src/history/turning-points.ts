import type { TurningPointKind, TurningPointRules } from '@debrief/game';
import type { Event, Slip } from '../model/events';
import type { VSabotage } from '../rules/game-types';

/** Fewer enemies than this, felled at once, are routine. */
const MANY_ENEMIES = 3;

const kinds = new Map<Event['type'], TurningPointKind>([
  ['BecameVisible', 'sighting'],
  ['AlarmRaised', 'alarm'],
  ['AlarmTurnedOff', 'alarm-off'],
  ['Wounded', 'wound'],
  ['Healed', 'rescue'],
  ['CommandoEliminated', 'elimination'],
  ['EnemiesEliminated', 'enemy-down'],
  ['ObjectiveCompleted', 'objective'],
  ['TerrainWon', 'win'],
  ['TerrainLost', 'loss'],
  ['TerrainAbandoned', 'loss'],
]);

/** A slip of `dog` only changes who saw the commando. */
const struckBy: Partial<Record<Slip, Event['type']>> = {
  wound: 'Wounded',
  sighting: 'BecameVisible',
  alarm: 'AlarmRaised',
};

function commandoOf(event: Event): string | null {
  return 'commando' in event ? event.commando : null;
}

function withoutSlips(events: readonly Event[]): Event[] {
  const kept: Event[] = [];
  for (const event of events) {
    if (event.type !== 'SlipStruck') kept.push(event);
    else {
      const isStruck = (each: Event): boolean =>
        each.type === struckBy[event.slip] && (event.slip === 'alarm' || commandoOf(each) === event.commando);
      const latest = kept.findLastIndex(isStruck);
      if (latest >= 0) kept.splice(latest, 1);
    }
  }
  return kept;
}

function isRoutine(event: Event, events: readonly Event[]): boolean {
  switch (event.type) {
    case 'BecameVisible':
      return events.find((each) => each.type === event.type && each.commando === event.commando) !== event;
    case 'AlarmTurnedOff':
      return event.cause === 'override';
    case 'Healed':
      return !event.rescued;
    case 'EnemiesEliminated':
      return event.count < MANY_ENEMIES;
    default:
      return false;
  }
}

export const turningPoints: TurningPointRules<VSabotage> = {
  on: [...kinds.keys(), 'SlipStruck'],
  pick(events) {
    const picked = new Map<Event, TurningPointKind>();
    const happened = withoutSlips(events);
    for (const event of happened) {
      const kind = kinds.get(event.type);
      if (kind && !isRoutine(event, happened)) picked.set(event, kind);
    }
    return picked;
  },
};

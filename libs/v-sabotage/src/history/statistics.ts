import type { Count, CountedMeasure, LoggedPlay, SpanEntry, SpanFacts, StatisticsRules } from '@debrief/game';
import { say } from '../locales/say';
import type { Event } from '../model/events';
import type { Campaign, Terrain } from '../model/state';
import type { VSabotage } from '../rules/game-types';
import { currentTurn, isLogComplete } from '../state/recording';
import { terrainOf } from '../state/terrains';
import { eliminationCauseName } from './describe';
import { difficultyOf, placeOf } from './history';

export const statisticsRules: StatisticsRules<VSabotage> = {
  counted: {
    wounds: ['character'],
    alarms: ['character', 'cause'],
    eliminations: ['character'],
    'enemies-down': ['cause'],
  },
  entriesOf,
  factsOf,
  teamSize,
};

/** vs.gander: the dog counts toward no headcount. */
function teamSize({ characters }: Pick<LoggedPlay, 'characters'>): number | null {
  return characters.filter((id) => id !== 'gander').length || null;
}

function entriesOf(events: readonly Event[], before: Campaign): SpanEntry[] {
  const entries: SpanEntry[] = [];
  let turn = currentTurn(before);
  let sighting: Event<'BecameVisible'> | undefined;
  const count = (span: number, measure: CountedMeasure, more: Partial<Count>): number =>
    entries.push({ type: 'count', span, measure, amount: 1, turn, ...more });

  for (const event of events) {
    if (event.type === 'LiveLogBegan' || event.type === 'KeyMomentsBegan' || event.type === 'TurnBegan') {
      turn = 'turn' in event ? event.turn : 1;
      entries.push({ type: 'turn', span: event.terrain, turn });
    }
    if (event.type === 'BecameVisible') sighting = event;
    if (event.type === 'Wounded') count(event.terrain, 'wounds', { character: event.commando });
    if (event.type === 'AlarmRaised') count(event.terrain, 'alarms', causeOfAlarm(event, sighting));
    if (event.type === 'CommandoEliminated')
      count(event.terrain, 'eliminations', { character: event.commando, turn: isReport(events, before) ? null : turn });
    if (event.type === 'EnemiesEliminated') {
      const cause = { id: event.cause, name: eliminationCauseName(event.cause) };
      count(event.terrain, 'enemies-down', { amount: event.count, cause });
    }
    if (event.type === 'SlipStruck' && (event.slip === 'wound' || event.slip === 'alarm'))
      entries.push({
        type: 'struck',
        span: event.terrain,
        measure: `${event.slip}s`,
        character: event.commando ?? undefined,
      });
  }
  return entries;
}

/** A terrain's report tells who fell, but not when. */
function isReport(events: readonly Event[], { live }: Campaign): boolean {
  const ends = live ? ['LiveLogDropped', 'LiveLogThinned'] : ['TerrainWon', 'TerrainLost'];
  return events.some(({ type }) => ends.includes(type));
}

/** The sighting of the same moment tells who was seen, and how. */
function causeOfAlarm(alarm: Event<'AlarmRaised'>, sighting: Event<'BecameVisible'> | undefined): Partial<Count> {
  const told = alarm.cause === 'override' ? 'other' : alarm.cause;
  const seen = alarm.cause === 'crowding' || sighting?.terrain !== alarm.terrain ? undefined : sighting;
  const id = seen ? (seen.cause === 'other' ? 'seen' : seen.cause) : told;
  return { character: seen?.commando, cause: { id, name: say(`vs.alarm-cause.${id}`) } };
}

function factsOf(state: Campaign, span: number): SpanFacts | undefined {
  const terrain = terrainOf(state, span);
  if (!terrain || terrain.status === 'ahead') return undefined;
  const { status, name, operation, commandos, replacements, log, turnsTapped, check } = terrain;
  return {
    result: status,
    mission: name === '' ? null : (placeOf(state, span) ?? null),
    operation: operation ?? undefined,
    difficulty: difficultyOf(state),
    characters: [...new Set([...commandos, ...replacements])],
    teamSize: teamSize({ characters: commandos }),
    tracked: trackedOn(terrain),
    turnsUnknown: log === 'key-moments' && (!turnsTapped || !!check?.skipped.includes('turns')),
  };
}

/** Key moments ask only for the enemies that a challenge turns on. */
function trackedOn(terrain: Terrain): CountedMeasure[] {
  if (!isLogComplete(terrain)) return terrain.eliminated ? ['eliminations'] : [];
  return ['wounds', 'alarms', 'eliminations', ...(terrain.log === 'live' ? (['enemies-down'] as const) : [])];
}

import type { Count, CountedMeasure, SpanEntry, SpanFacts, StatisticsRules } from '@debrief/game';
import type { Event } from '../model/events';
import type { Campaign } from '../model/state';
import type { Mandalorian } from '../rules/game-types';
import { difficultyOf, placeOf } from './history';

export const statisticsRules: StatisticsRules<Mandalorian> = {
  counted: { wounds: ['character'], eliminations: ['character'], 'enemies-down': [] },
  entriesOf,
  factsOf,
  teamSize: ({ players }) => players,
};

function entriesOf(events: readonly Event[], before: Campaign): SpanEntry[] {
  const entries: SpanEntry[] = [];
  let span = before.missions.length;
  let turn = before.turn?.number ?? null;
  const count = (measure: CountedMeasure, more?: Partial<Count>): number =>
    entries.push({ type: 'count', span, measure, amount: 1, turn, ...more });

  for (const event of events) {
    if (event.type === 'MissionSetUp') span = event.mission;
    if (event.type === 'TurnBegan') {
      turn = event.turn;
      entries.push({ type: 'turn', span, turn });
    }
    if (event.type === 'CharacterDamaged') count('wounds', { character: event.character, amount: event.count });
    if (event.type === 'CharacterDefeated') count('eliminations', { character: event.character });
    if (event.type === 'EnemyRemoved' && event.defeated) count('enemies-down');
    if (event.type === 'EnemyReturned' && event.defeated)
      entries.push({ type: 'struck', span, measure: 'enemies-down' });
  }
  return entries;
}

/** The result is the mission's, whoever was a traitor. */
function factsOf(state: Campaign, span: number): SpanFacts | undefined {
  const mission = state.missions[span - 1];
  if (!mission) return undefined;
  const { choices, result, log } = mission;
  return {
    result: result === 'all-down' ? 'lost' : (result ?? 'in-play'),
    mission: placeOf(state, span) ?? null,
    difficulty: difficultyOf(choices),
    characters: choices.characters,
    teamSize: choices.untold?.includes('players') ? null : choices.players,
    tracked: log === 'live' ? ['wounds', 'eliminations', 'enemies-down'] : [],
  };
}

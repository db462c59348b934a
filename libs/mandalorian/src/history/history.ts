import type { HistoryRules, Named, GameResult } from '@debrief/game';
import { say } from '../locales/say';
import { characterName, characters, type Character } from '../model/characters';
import { events, type Event } from '../model/events';
import { missionName, type Choices } from '../model/missions';
import type { Campaign } from '../model/state';
import type { Mandalorian } from '../rules/game-types';
import { seriesRules } from './amending';
import { piecesOf } from './pieces';

const named = (id: Character): Named => ({ id, name: characterName(id) });

const revealing = new Set<Event['type']>([
  'Drew',
  'PlanningCardDealt',
  'MotivationShown',
  'EnemyRevealed',
  'EventBegan',
  'ToughTried',
]);

export const historyRules: HistoryRules<Mandalorian> = {
  subjects: characters.map(named),
  kinds: events,
  subjectsOf(event, { missions, seats }) {
    if ('character' in event) return [event.character];
    if ('targets' in event) return event.targets;
    if (event.type === 'MissionSetUp' || event.type === 'MissionEnded')
      return missions[event.mission - 1]?.choices.characters ?? [];
    const own = 'seat' in event ? seats.find(({ number }) => number === event.seat)?.character : null;
    return own ? [own] : [];
  },
  turn: ({ turn }) => turn?.number ?? null,
  turnBegun: (event) => (event.type === 'TurnBegan' ? event.turn : undefined),
  place: placeOf,
  turnCounts(event) {
    if (event.type === 'CharacterDamaged') return { wounds: event.count };
    if (event.type === 'CharacterDefeated') return { eliminations: 1 };
    return event.type === 'EnemyRemoved' && event.defeated ? { enemiesDown: 1 } : undefined;
  },
  results: resultsOf,
  reveals: ({ type }) => revealing.has(type),
  pieces: piecesOf,
  endings: () => [{ waiveAction: true }, { endMission: { result: 'abandoned' } }],
  series: seriesRules,
};

export function placeOf({ missions }: Campaign, span: number): Named | undefined {
  const mission = missions[span - 1]?.choices.mission;
  return mission && { id: mission, name: missionName({ mission }) };
}

/** Null where a play log did not tell it. */
export function difficultyOf({ difficulty, untold }: Choices): Named | null {
  return untold?.includes('difficulty') ? null : { id: difficulty, name: say(`ma.difficulty.${difficulty}`) };
}

/** The mission's result, whoever was a traitor. Ruling: an abandoned mission is not played. */
function resultsOf(event: Event, state: Campaign): GameResult[] {
  if (event.type !== 'MissionEnded' || event.result === 'abandoned') return [];
  const choices = state.missions[event.mission - 1]?.choices;
  const place = placeOf(state, event.mission);
  if (!choices || !place) return [];
  const level = difficultyOf(choices);
  const outcome = { attempt: event.mission, won: event.result === 'won' };
  return [
    { dimension: 'mission', ...place, ...outcome },
    ...(level ? [{ dimension: 'difficulty', ...level, ...outcome } as const] : []),
    ...choices.characters.map((id): GameResult => ({ dimension: 'character', ...named(id), ...outcome })),
  ];
}

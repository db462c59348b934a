import type { GameResult, HistoryRules, Named } from '@debrief/game';
import { say } from '../locales/say';
import { commandoName, commandos, type Commando } from '../model/commandos';
import { events, type Event } from '../model/events';
import { layoutKey } from '../model/layouts';
import type { Campaign } from '../model/state';
import type { VSabotage } from '../rules/game-types';
import { activeFigure } from '../state/figures';
import { countedTurn } from '../state/recording';
import { operationOf, terrainName, terrainOf } from '../state/terrains';
import { piecesOf } from './pieces';

const named = (id: Commando): Named => ({ id, name: commandoName(id) });

/** What was drawn or rolled at the table counts too, once it has been told. */
const revealing = new Set<Event['type']>([
  'Drew',
  'DiceRolled',
  'StealthChecked',
  'JamChecked',
  'TokenDrawn',
  'XpCardsDrawn',
]);

export const historyRules: HistoryRules<VSabotage> = {
  subjects: commandos.map(named),
  kinds: events,
  subjectsOf(event) {
    if ('commandos' in event) return [...event.commandos, ...event.replacements];
    if (event.type === 'CampaignSetUp') return event.setUp.commandos;
    return 'commando' in event && event.commando ? [event.commando] : [];
  },
  turn: countedTurn,
  turnBegun: (event) => (event.type === 'TurnBegan' ? event.turn : event.type === 'LiveLogBegan' ? 1 : undefined),
  place: placeOf,
  turnCounts(event) {
    if (event.type === 'Wounded') return { wounds: 1 };
    if (event.type === 'SlipStruck' && event.slip === 'wound') return { wounds: -1, turn: event.turn };
    if (event.type === 'CommandoEliminated') return { eliminations: 1 };
    return event.type === 'EnemiesEliminated' ? { enemiesDown: event.count } : undefined;
  },
  results: resultsOf,
  reveals: ({ type }) => revealing.has(type),
  pieces: piecesOf,
  endings(state) {
    const active = activeFigure(state);
    return active ? [{ endTurn: active.commando }] : [];
  },
};

export function placeOf(state: Campaign, span: number): Named | undefined {
  const terrain = terrainOf(state, span);
  return terrain && { id: layoutKey(terrain), name: terrainName(state, span) };
}

/** Null where a play log did not tell it. */
export function difficultyOf({ setUp: { veteran, fromLog } }: Campaign): Named | null {
  const id = veteran ? 'veteran' : 'standard';
  return fromLog && !veteran ? null : { id, name: say(`vs.level.${id}`) };
}

/** An operation is won by its last terrain and lost by any. The other results are those of terrains. */
function resultsOf(event: Event, state: Campaign): GameResult[] {
  const operation = (won: boolean | null, span: number): GameResult[] => {
    const terrain = terrainOf(state, span);
    const { id, name } = (terrain && operationOf(state.setUp, terrain)) ?? {};
    return id && name ? [{ dimension: 'operation', id, name, attempt: 0, won }] : [];
  };
  if (event.type === 'OperationWon') return operation(true, event.terrain);
  if (event.type === 'RouteChanged') return operation(null, event.terrain);
  if (event.type !== 'TerrainWon' && event.type !== 'TerrainLost') return [];

  const outcome = { attempt: event.terrain, won: event.type === 'TerrainWon' };
  const place = placeOf(state, event.terrain);
  const level = difficultyOf(state);
  return [
    ...(outcome.won ? [] : operation(false, event.terrain)),
    ...(place ? [{ dimension: 'mission', ...place, ...outcome } as const] : []),
    ...(level ? [{ dimension: 'difficulty', ...level, ...outcome } as const] : []),
    ...[...event.commandos, ...event.replacements].map((id): GameResult => ({
      dimension: 'character',
      ...named(id),
      ...outcome,
    })),
  ];
}

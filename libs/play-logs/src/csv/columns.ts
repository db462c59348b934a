import { playResults, type PlayLogTerm } from '@debrief/game';
import { say } from '../locales/say';

/** The columns of the CSV of plays, in order. */
export const playColumns = [
  'date',
  'game',
  'mission',
  'result',
  'options',
  'characters',
  'players',
  'names',
  'minutes',
  'comment',
  'campaign',
  'id',
] as const;
export type PlayColumn = (typeof playColumns)[number];

const otherTitles: Readonly<Partial<Record<PlayColumn, readonly string[]>>> = {
  mission: ['Operation', 'Terrain', 'Scenario', 'Board'],
  result: ['Outcome'],
  options: ['Difficulty', 'Difficulté', 'Dificultad'],
  characters: ['Commandos', 'Roles'],
  minutes: ['Duration', 'Durée', 'Duración', 'Length'],
  comment: ['Comments', 'Notes'],
};

export const columnTerms = playColumns.map((id): PlayLogTerm => ({
  id,
  name: say(`log.column.${id}`),
  also: otherTitles[id] ?? [],
}));

const otherResults = {
  won: ['Win', 'W', 'Victory', 'Success', 'Gagné', 'Gagnée', 'Ganada', 'Ganado'],
  lost: ['Loss', 'L', 'Lose', 'Defeat', 'Fail', 'Failed', 'Échec', 'Perdu', 'Perdue', 'Perdida', 'Perdido'],
  abandoned: ['Incomplete', 'Unfinished', 'Abandonné', 'Abandonnée', 'Abandonada', 'Abandonado'],
};

export const resultTerms = playResults.map((id): PlayLogTerm => ({
  id,
  name: say(`log.result.${id}`),
  also: otherResults[id],
}));

import type { ImportedPlay, Message, Optional } from '@debrief/game';
import { say } from '../locales/say';
import type { Character } from './characters';

export const missionIds = [
  'story-1',
  'story-2',
  'story-3',
  'story-4',
  'advanced-1',
  'advanced-2',
  'advanced-3',
  'advanced-4',
  'mercenary-a',
  'mercenary-b',
  'mercenary-c',
  'mercenary-d',
] as const;
/** `cast` is neither of the other two: the mission's own characters, one each. */
export const modes = ['cast', 'sandbox', 'shared'] as const;
export const difficulties = ['novice', 'standard', 'veteran', 'expert'] as const;
/** The Child's deck goes with the skill cards. */
export const drawSources = ['skills', 'planning', 'events', 'motivations'] as const;
export const MOST_PLAYERS = 4;
export const boards = [1, 2, 3, 4] as const;
export const results = ['won', 'lost', 'abandoned', 'all-down'] as const;

export type MissionId = (typeof missionIds)[number];
export type Mode = (typeof modes)[number];
export type Difficulty = (typeof difficulties)[number];
export type DrawSource = (typeof drawSources)[number];
/** Won is the mission's objective being met, whoever that pleases. With `all-down` every player loses. */
export type Result = (typeof results)[number];
export type MissionKind = 'story' | 'advanced' | 'mercenary';

export type UntoldChoice = 'difficulty' | 'players' | 'mode' | 'bis';

export interface Choices {
  readonly mission: MissionId;
  /** For a mercenary mission. */
  readonly board: number | null;
  readonly bis: boolean;
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  readonly players: number;
  /** In seat order, passing over the Warlord's seat. */
  readonly characters: readonly Character[];
  /** The Warlord's seat, from 1, in advanced mission 4. */
  readonly warlord: number | null;
  readonly digital: readonly DrawSource[];
  /** Set for an imported play: what its log did not tell. Those choices hold stand-ins, which are never shown or counted. */
  readonly untold?: readonly UntoldChoice[];
}

export interface Outcome extends Optional<{ claims: readonly string[] }> {
  readonly result: Result;
}

/** With an `outcome`, the mission is recorded as played in the same moment. */
export type Draft = Optional<
  Choices & { outcome: Outcome; imported: ImportedPlay; override: Optional<{ note: string }> }
>;

export function missionKind(mission: MissionId): MissionKind {
  return mission.startsWith('story') ? 'story' : mission.startsWith('advanced') ? 'advanced' : 'mercenary';
}

/** 1 to 4, or A to D. */
export function missionMark(mission: MissionId): string {
  return mission.slice(-1).toUpperCase();
}

/** ma.advanced.motivation */
export function hasMotivations({ mission }: Choices): boolean {
  return missionKind(mission) === 'advanced' && mission !== 'advanced-4';
}

/** ma.difficulty */
export function handSize({ difficulty }: Choices): number {
  return difficulty === 'novice' || difficulty === 'standard' ? 4 : 3;
}

export function missionName({
  mission,
  board = null,
  bis = false,
}: Pick<Choices, 'mission'> & Partial<Choices>): Message {
  return say(`ma.mission.${missionKind(mission)}`, { mark: missionMark(mission), board: board ?? 0, bis: String(bis) });
}

export function setUpLabels({ mode, difficulty, players, untold }: Choices): Message[] {
  return [
    untold?.includes('difficulty') ? say('ma.logbook.no-difficulty') : say(`ma.difficulty.${difficulty}`),
    ...(mode === 'cast' ? [] : [say(`ma.mode.${mode}`)]),
    ...(untold?.includes('players') ? [] : [say('ma.name.players', { players })]),
  ];
}

export type Place = Pick<Choices, 'mission' | 'board'>;

/** A mercenary mission is one thing to play on each board. */
export const places: readonly Place[] = missionIds.flatMap((mission): Place[] =>
  missionKind(mission) === 'mercenary' ? boards.map((board) => ({ mission, board })) : [{ mission, board: null }],
);

export function placeId({ mission, board }: Place): string {
  return board === null ? mission : `${mission}/${board}`;
}

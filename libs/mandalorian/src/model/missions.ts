import {
  isOneOf,
  isOwn,
  MOST_OWN,
  ownId,
  ownIds,
  ownName,
  type ImportedPlay,
  type Message,
  type Optional,
  type OwnId,
} from '@debrief/game';
import { say } from '../locales/say';
import type { Character } from './characters';

export const missionKinds = ['story', 'advanced', 'mercenary'] as const;
export const baseMissions = [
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
/** We know only how many there are, so the numbers are ours. */
export const clanMissions = (['story', 'mercenary'] as const).flatMap((kind) =>
  ([1, 2, 3, 4] as const).map((number) => `clan-${kind}-${number}` as const),
);
export const missionIds = [...baseMissions, ...clanMissions, ...missionKinds.flatMap(ownIds)];
/** `cast` is neither of the other two: the mission's own characters, one each. */
export const modes = ['cast', 'sandbox', 'shared'] as const;
export const difficulties = ['novice', 'standard', 'veteran', 'expert'] as const;
/** The Child's deck goes with the skill cards. */
export const drawSources = ['skills', 'planning', 'events', 'motivations'] as const;
export const MOST_PLAYERS = 4;
export const baseBoards: readonly number[] = [1, 2, 3, 4];
export const clanBoards: readonly number[] = [5, 6, 7, 8];
/** A squad's own boards are numbered on from here, which leaves room for other expansions. */
export const OWN_BOARDS_AFTER = 100;
const boards = [
  ...baseBoards,
  ...clanBoards,
  ...Array.from({ length: MOST_OWN }, (_, index) => OWN_BOARDS_AFTER + index + 1),
];
export const results = ['won', 'lost', 'abandoned', 'all-down'] as const;

export type MissionId = (typeof missionIds)[number];
export type Mode = (typeof modes)[number];
export type Difficulty = (typeof difficulties)[number];
export type DrawSource = (typeof drawSources)[number];
/** Won is the mission's objective being met, whoever that pleases. With `all-down` every player loses. */
export type Result = (typeof results)[number];
export type MissionKind = (typeof missionKinds)[number];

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
  return mission.includes('story') ? 'story' : mission.includes('advanced') ? 'advanced' : 'mercenary';
}

/** ma.clan-of-two: only these have a variant, tick a box or affect a run. */
export function isBaseMission(mission: MissionId, kind: MissionKind): boolean {
  return isOneOf(baseMissions, mission) && missionKind(mission) === kind;
}

/** Its number or letter among those of its kind. */
export function missionMark(mission: MissionId): string {
  return mission.slice(mission.lastIndexOf('-') + 1).toUpperCase();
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
  const [kind, mark] = [missionKind(mission), missionMark(mission)];
  const isBase = isOneOf(baseMissions, mission);
  if (board !== null && !(isBase && baseBoards.includes(board)))
    return say('ma.mission.on-board', { mission: missionName({ mission }), board: boardName(board) });
  if (isBase) return say(`ma.mission.${kind}`, { mark, board: board ?? 0, bis: String(bis) });
  return isOwn(mission) ? ownName(mission) : say('ma.mission.clan', { kind, mark });
}

export function ownBoardId(board: number): OwnId {
  return ownId({ kind: 'board', number: board - OWN_BOARDS_AFTER });
}

export function boardName(board: number): Message {
  if (board > OWN_BOARDS_AFTER) return ownName(ownBoardId(board));
  return clanBoards.includes(board)
    ? say('ma.board.clan', { number: clanBoards.indexOf(board) + 1 })
    : say('ma.board.base', { number: board });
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
export function placesOf(missions: readonly MissionId[], onBoards: readonly number[]): Place[] {
  return missions.flatMap((mission): Place[] =>
    missionKind(mission) === 'mercenary' ? onBoards.map((board) => ({ mission, board })) : [{ mission, board: null }],
  );
}

/** Among all that any box could hold. */
export function placeWithId(id: string): Place | undefined {
  return placesOf(
    missionIds.filter((mission) => id.startsWith(mission)),
    boards,
  ).find((place) => placeId(place) === id);
}

export function placeId({ mission, board }: Place): string {
  return board === null ? mission : `${mission}/${board}`;
}

import { isOwn, nameInBox, type PlayLogTerm } from '@debrief/game';
import { say } from '../locales/say';
import type { Box } from '../model/box';
import { characterName, characters, type Character } from '../model/characters';
import { boardsIn, missionsIn } from '../model/contents';
import {
  baseBoards,
  clanBoards,
  difficulties,
  isBaseMission,
  missionKind,
  missionMark,
  missionName,
  ownBoardId,
  placeId,
  placesOf,
  type MissionId,
  type Place,
} from '../model/missions';

const missionWords = ['mission', 'misión', 'm'];
const kindWords = {
  story: ['story', 'histoire', 'historia', 'scenario', 'escenario'],
  advanced: ['advanced', 'adv', 'avancée', 'avanzada'],
  mercenary: ['mercenary', 'merc', 'mercenaire', 'mercenaria'],
};

const boardWords = ['', 'board', 'on board', 'map', 'plateau', 'tablero'];

/** The ways to name a mission, without its board. */
function missionSpellings(mission: MissionId, { own = [] }: Box): string[] {
  if (isOwn(mission)) return [nameInBox(own, mission) ?? ''];
  const [kind, mark] = [missionKind(mission), missionMark(mission)];
  const marked = kindWords[kind].flatMap((word) => [
    `${word} ${mark}`,
    ...missionWords.flatMap((it) => [
      `${word} ${it} ${mark}`,
      `${it} ${word} ${mark}`,
      `${it} de ${word} ${mark}`,
      `${it} ${mark} ${word}`,
    ]),
  ]);
  const plain = missionWords.map((word) => `${word} ${mark}`);
  if (isBaseMission(mission, kind)) return kind === 'advanced' ? marked : [...marked, ...plain];
  return [...marked, ...(kind === 'story' ? [...plain, mark] : [])].map((words) => `Clan of Two ${words}`);
}

function boardSpellings(board: number, { own = [] }: Box): string[] {
  if (baseBoards.includes(board)) return boardWords.map((word) => `${word} ${board}`);
  const number = clanBoards.indexOf(board) + 1;
  if (number)
    return boardWords.flatMap((word) => [`Clan of Two ${word} ${number}`, `${word} ${number} de Clan of Two`]);
  const name = nameInBox(own, ownBoardId(board)) ?? '';
  return [name, `on ${name}`];
}

/** Words that fit several missions, such as a bare "advanced", leave players to choose among those. */
function spellingsOf({ mission, board }: Place, box: Box): string[] {
  const [kind, mark] = [missionKind(mission), missionMark(mission)];
  const named = missionSpellings(mission, box);
  const bare = !isBaseMission(mission, kind) ? [] : kind === 'story' ? [mark] : kindWords[kind];
  if (board === null) return [...named, ...bare];
  const onBoard = boardSpellings(board, box);
  const short = bare.length && baseBoards.includes(board) ? [...bare, ...missionWords, ''] : [];
  return [
    ...named.flatMap((words) => [words, ...onBoard.map((where) => `${words} ${where}`)]),
    ...short.map((word) => `${word} ${board}${mark}`),
    ...bare,
  ];
}

export function missionTerms(box: Box): PlayLogTerm[] {
  return placesOf(missionsIn(box), boardsIn(box)).map((place) => ({
    id: placeId(place),
    name: missionName(place),
    also: spellingsOf(place, box),
  }));
}

export const optionTerms: readonly PlayLogTerm[] = [
  ...difficulties.map((id) => ({ id, name: say(`ma.difficulty.${id}`), also: [] })),
  { id: 'bis', name: say('ma.logbook.bis'), also: [] },
  { id: 'shared', name: say('ma.mode.shared'), also: ['shared'] },
  { id: 'sandbox', name: say('ma.mode.sandbox'), also: [] },
];

const nicknames: Readonly<Partial<Record<Character, readonly string[]>>> = {
  mandalorian: ['Mandalorian', 'Mando', 'Din Djarin', 'Din'],
  'ig-11': ['IG'],
  'paz-vizsla': ['Paz', 'Vizsla'],
  'migs-mayfeld': ['Migs', 'Mayfeld'],
  xian: ['Xian'],
  'ahsoka-tano': ['Ahsoka'],
  'cara-dune': ['Cara'],
  'greef-karga': ['Greef', 'Karga'],
};

export const characterTerms = characters.map((id): PlayLogTerm => ({
  id,
  name: characterName(id),
  also: nicknames[id] ?? [],
}));

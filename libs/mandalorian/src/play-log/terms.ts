import type { PlayLogTerm } from '@debrief/game';
import { say } from '../locales/say';
import { characterName, characters, type Character } from '../model/characters';
import { difficulties, missionKind, missionMark, missionName, placeId, places, type Place } from '../model/missions';

const missionWords = ['mission', 'misión', 'm'];
const kindWords = {
  story: ['story', 'histoire', 'historia', 'scenario', 'escenario'],
  advanced: ['advanced', 'adv', 'avancée', 'avanzada'],
  mercenary: ['mercenary', 'merc', 'mercenaire', 'mercenaria'],
};

/** Words that fit several missions, such as a bare "advanced", leave players to choose among those. */
function spellingsOf({ mission, board }: Place): string[] {
  const kind = missionKind(mission);
  const mark = missionMark(mission);
  const marked = kindWords[kind].flatMap((word) => [
    `${word} ${mark}`,
    ...missionWords.flatMap((it) => [`${word} ${it} ${mark}`, `${it} ${word} ${mark}`, `${it} ${mark} ${word}`]),
  ]);
  const plain = missionWords.map((word) => `${word} ${mark}`);
  if (kind === 'story') return [...marked, ...plain, mark];
  if (board === null) return [...marked, ...kindWords[kind]];
  const onBoard = ['', 'board', 'on board', 'map', 'plateau', 'tablero'].map((word) => `${word} ${board}`);
  return [
    ...[...marked, ...plain].flatMap((words) => [words, ...onBoard.map((where) => `${words} ${where}`)]),
    ...[...kindWords[kind], ...missionWords, ''].map((word) => `${word} ${board}${mark}`),
    ...kindWords[kind],
  ];
}

export const missionTerms = places.map((place): PlayLogTerm => ({
  id: placeId(place),
  name: missionName(place),
  also: spellingsOf(place),
}));

export const optionTerms: readonly PlayLogTerm[] = [
  ...difficulties.map((id) => ({ id, name: say(`ma.difficulty.${id}`), also: [] })),
  { id: 'bis', name: say('ma.logbook.bis'), also: [] },
  { id: 'shared', name: say('ma.mode.shared'), also: ['shared'] },
  { id: 'sandbox', name: say('ma.mode.sandbox'), also: [] },
];

const nicknames: Readonly<Record<Character, readonly string[]>> = {
  mandalorian: ['Mandalorian', 'Mando', 'Din Djarin', 'Din'],
  'ig-11': ['IG'],
  'paz-vizsla': ['Paz', 'Vizsla'],
  'migs-mayfeld': ['Migs', 'Mayfeld'],
  xian: ['Xian'],
  burg: [],
  'cara-dune': ['Cara'],
  'greef-karga': ['Greef', 'Karga'],
};

export const characterTerms = characters.map((id): PlayLogTerm => ({
  id,
  name: characterName(id),
  also: nicknames[id],
}));

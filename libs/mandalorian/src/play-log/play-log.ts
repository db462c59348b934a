import type { PlayLogRules } from '@debrief/game';
import { withEveryExpansion } from '../model/contents';
import { difficulties, missionName, placeId, placeWithId, type Choices } from '../model/missions';
import type { Mandalorian } from '../rules/game-types';
import { characterTerms, missionTerms, optionTerms } from './terms';

const titlesOf = (title: string): string[] =>
  ['', 'The', 'Star Wars', 'Star Wars The'].map((before) => `${before} ${title}`);

export const playLogRules: PlayLogRules<Mandalorian> = {
  bggId: 420077,
  titles: [
    ...['Adventures', 'Aventures', 'Aventuras', 'Clan of Two'].flatMap((words) => titlesOf(`Mandalorian ${words}`)),
    'Clan of Two',
  ],
  shortTitles: titlesOf('Mandalorian'),
  difficulties,
  alternatives: [['shared', 'sandbox']],
  options: optionTerms,
  characters: characterTerms,
  missions: missionTerms,
  withEveryExpansion,
  missionName(id) {
    const place = placeWithId(id);
    return place && missionName(place);
  },
  charactersOf: ({ missions }, span) => missions[span - 1]?.choices.characters ?? [],
  plays: ({ missions }) =>
    missions.flatMap(({ choices, result }, index) => {
      if (result === null) return [];
      return {
        span: index + 1,
        spans: [index + 1],
        mission: placeId(choices),
        options: optionsOf(choices),
        characters: choices.characters,
        players: choices.untold?.includes('players') ? null : choices.players,
        result: result === 'all-down' ? 'lost' : result,
      };
    }),
};

function optionsOf({ difficulty, bis, mode, untold = [] }: Choices): string[] {
  return [
    ...(untold.includes('difficulty') ? [] : [difficulty]),
    ...(bis ? ['bis'] : []),
    ...(mode === 'cast' ? [] : [mode]),
  ];
}

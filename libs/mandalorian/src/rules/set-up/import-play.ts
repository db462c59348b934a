import { invalid, newClaims, refuse, type ImportedPlay } from '@debrief/game';
import { say } from '../../locales/say';
import { characters } from '../../model/characters';
import { difficulties, isBaseMission, MOST_PLAYERS, placeWithId, type Choices, type Place } from '../../model/missions';
import type { Play, Rule } from '../rule';

/** A mission from a play log. It is over, so its set-up is taken as told, and no rule is asked to approve it. */
export function* importPlay(game: Play, play: ImportedPlay): Rule {
  const place = placeWithId(play.mission);
  if (!place) return yield* refuse(invalid(say('ma.refusal.choose-mission')));
  const choices = choicesOf(place, play);
  const mission = game.state.missions.length + 1;
  const claims = play.claims.map(({ challenge }) => challenge);
  const claimed = yield* newClaims(game, mission, claims);

  yield { type: 'MissionSetUp', mission, choices, members: [] };
  yield { type: 'MissionEnded', mission, result: play.result };
  yield* claimed;
}

function choicesOf(place: Place, { options, players: count, characters: named }: ImportedPlay): Choices {
  const [difficulty, another] = difficulties.filter((each) => options.includes(each));
  const players = count !== null && count >= 1 && count <= MOST_PLAYERS ? count : null;
  const cast = characters.filter((character) => named.includes(character));
  // ma.shared: solo play is always with shared characters. A log may list just its keeper, so it takes both to tell.
  const solo = players === 1 && cast.length === 2;
  const mode = solo || options.includes('shared') ? 'shared' : options.includes('sandbox') ? 'sandbox' : null;
  const told = { difficulty: difficulty && !another, players, mode, bis: options.includes('bis') };
  return {
    ...place,
    bis: told.bis && isBaseMission(place.mission, 'story'),
    mode: mode ?? 'cast',
    difficulty: difficulty ?? 'novice',
    players: players ?? 2,
    characters: cast,
    warlord: null,
    digital: [],
    untold: (['difficulty', 'players', 'mode', 'bis'] as const).filter((choice) => !told[choice]),
  };
}

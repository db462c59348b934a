import { graphql, type ResultOf } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { type QueryResult, useLiveQuery } from '../../api/use-live-query';
import { useAddressedGame } from '../../navigation/game-name';
import { type FilterChoices, useFilterChoices } from '../search/choices';

const StatisticsTerms = graphql(`
  query StatisticsTerms($squadId: ID!, $game: GameId!) {
    games {
      id
      measures {
        id
        name
        unit
        groupings {
          id
          name
        }
      }
    }
    squad(id: $squadId) {
      people: breakdown(game: $game, measure: PLAYS, by: PERSON) {
        key
        label
      }
      characters: breakdown(game: $game, measure: PLAYS, by: CHARACTER) {
        key
        label
      }
      missions: breakdown(game: $game, measure: PLAYS, by: MISSION) {
        key
        label
      }
    }
  }
`);

type Answer = ResultOf<typeof StatisticsTerms>;
export type Measure = Answer['games'][number]['measures'][number];

/** What can be asked of one game: its measures and filters, and the people, characters and missions that have played. */
export type Terms = FilterChoices & Answer['squad'] & { measures: Measure[] };

export function useTerms(): QueryResult<Terms> {
  const game = useAddressedGame().id;
  const choices = useFilterChoices(game);
  const { data, error } = useLiveQuery(StatisticsTerms, { squadId: useMembership().squadId, game });
  const measures = data?.games.find(({ id }) => id === game)?.measures ?? [];
  return { data: data && choices.data && { ...choices.data, ...data.squad, measures }, error: error ?? choices.error };
}

/** A row calls a character `ig-11`, and a filter's choices call it `IG_11`. */
export const subjectOf = (key: string): string => key.toUpperCase().replaceAll('-', '_');

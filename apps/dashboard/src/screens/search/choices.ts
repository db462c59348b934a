import { useTranslations } from 'use-intl';
import { graphql, type ResultOf, type Schema } from '../../api/graphql';
import { useMembership } from '../../api/membership';
import { type QueryResult, useLiveQuery } from '../../api/use-live-query';

const Choices = graphql(`
  query FilterChoices($squadId: ID!, $game: GameId!) {
    games {
      id
      momentKinds {
        id
        name
      }
    }
    squad(id: $squadId) {
      subjects(game: $game) {
        id
        name
      }
      members {
        id
        name
      }
    }
  }
`);

export interface FilterChoices extends Record<'subjects' | 'players', { id: string; name: string }[]> {
  kinds: ResultOf<typeof Choices>['games'][number]['momentKinds'];
}

/** What a filter can ask for in one game. */
export function useFilterChoices(game: Schema<'GameId'>): QueryResult<FilterChoices> {
  const t = useTranslations('members');
  const { data, error } = useLiveQuery(Choices, { squadId: useMembership().squadId, game });
  const { momentKinds: kinds = [] } = data?.games.find(({ id }) => id === game) ?? {};
  const players = data?.squad.members.map(({ id, name }) => ({ id, name: name ?? t('unnamed') })) ?? [];
  return { data: data && { kinds, subjects: data.squad.subjects, players }, error };
}

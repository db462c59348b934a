import { useQuery } from 'urql';
import { graphql } from '../../../graphql/graphql';

const TurnAt = graphql(`
  query VSabotageTurnAt($campaignId: ID!, $at: Int!) {
    campaign(id: $campaignId) {
      id
      board: state(at: $at) {
        __typename
        ... on VSabotageState {
          turn
          phase
        }
      }
    }
  }
`);

const SET_UP = 1;

/** The last of these moments to precede all play: the set-up, or the start of the live log. */
export function useOutset(campaignId: string, moments: readonly number[]): number {
  const [at = SET_UP] = moments.filter((moment) => moment > SET_UP).sort((one, other) => one - other);
  // The past never changes, so this need not be asked again after each action.
  const [{ data, fetching }] = useQuery({ query: TurnAt, variables: { campaignId, at } });
  const board = data?.campaign.board;
  return fetching || (board?.__typename === 'VSabotageState' && board.turn === 1 && board.phase === 'EVENT')
    ? at
    : SET_UP;
}

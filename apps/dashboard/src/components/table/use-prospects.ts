import { graphql, type ResultOf } from '../../api/graphql';
import { type QueryResult, useLiveQuery } from '../../api/use-live-query';

export const PromiseFields = graphql(`
  fragment PromiseFields on Prospect {
    standing
    earned
    conditions {
      finding
    }
    score {
      count
      goal
    }
  }
`);

const InPlay = graphql(
  `
    query ProspectsInPlay($campaignId: ID!, $span: Int!) {
      campaign(id: $campaignId) {
        prospects(span: $span) {
          ...PromiseFields
          reason
          lostAt
          lostInPlay
          challenge {
            id
          }
        }
      }
    }
  `,
  [PromiseFields],
);

/** Asked apart, so that no action brings the same words back. */
const Wordings = graphql(`
  query ChallengeWordings {
    games {
      challenges {
        id
        points
        title
        text
      }
    }
  }
`);

export type Prospect = ResultOf<typeof InPlay>['campaign']['prospects'][number] & {
  challenge: ResultOf<typeof Wordings>['games'][number]['challenges'][number];
};

type Promising = ResultOf<typeof PromiseFields> & { challenge: { points: number } };

/** Most challenges without a count ask that something never happen, so they hold until they are lost. */
const UNCOUNTED = 0.5;

function closeness({ standing, score }: Promising): number {
  if (standing === 'PROVEN') return 1;
  return score ? score.count / score.goal : UNCOUNTED;
}

const unsettled = ({ conditions }: Promising): number => conditions.filter(({ finding }) => finding !== 'HOLDS').length;

export function byPromise(one: Promising, other: Promising): number {
  return (
    closeness(other) - closeness(one) ||
    unsettled(one) - unsettled(other) ||
    other.challenge.points - one.challenge.points
  );
}

interface Prospects {
  /** The most promising first. */
  alive: Prospect[];
  /** The latest loss first. */
  lost: (Prospect & { lostAt: number })[];
}

export function useProspects(campaignId: string, span: number): QueryResult<Prospects> {
  const { data, error } = useLiveQuery(InPlay, { campaignId, span });
  const wordings = useLiveQuery(Wordings, {}, { lasting: true });
  const challenges = wordings.data?.games.flatMap((game) => game.challenges);
  const open =
    challenges &&
    data?.campaign.prospects
      .filter(({ earned }) => !earned)
      .flatMap((prospect) =>
        challenges.filter(({ id }) => id === prospect.challenge.id).map((challenge) => ({ ...prospect, challenge })),
      );
  return {
    error: error ?? wordings.error,
    data: open && {
      alive: open.filter(({ standing }) => standing !== 'RULED_OUT').sort(byPromise),
      lost: open
        .flatMap(({ lostAt, ...rest }) => (lostAt === null || !rest.lostInPlay ? [] : { lostAt, ...rest }))
        .sort((one, other) => other.lostAt - one.lostAt),
    },
  };
}

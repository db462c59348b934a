import { graphql, type ResultOf } from '../../api/graphql';
import { type QueryResult, useLiveQuery } from '../../api/use-live-query';

export const PromiseFields = graphql(`
  fragment PromiseFields on Prospect {
    standing
    conditions {
      finding
    }
    score {
      count
      goal
    }
  }
`);

export const SpanFields = graphql(
  `
    fragment SpanFields on SpanInPlay {
      number
      name
      prospects {
        ...PromiseFields
        box
        reason
        lostAt
        challenge {
          id
        }
      }
    }
  `,
  [PromiseFields],
);

/** A terrain or a mission in play. */
export type Span = ResultOf<typeof SpanFields>;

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

export type Prospect = Span['prospects'][number] & {
  challenge: ResultOf<typeof Wordings>['games'][number]['challenges'][number];
  /** What this span can earn: one point where the challenge is earned box by box. */
  points: number;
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

export const isAlive = ({ standing }: ResultOf<typeof PromiseFields>): boolean => standing !== 'RULED_OUT';

/** A span's prospects, with the words of their challenges. */
export function useProspects({ prospects }: Span): QueryResult<Prospects> {
  const { data, error } = useLiveQuery(Wordings, {}, { lasting: true });
  if (!data) return { data, error };
  const challenges = new Map(data.games.flatMap((game) => game.challenges).map((each) => [each.id, each]));
  const worded = prospects.flatMap((prospect) => {
    const challenge = challenges.get(prospect.challenge.id);
    return challenge ? { ...prospect, challenge, points: prospect.box === null ? challenge.points : 1 } : [];
  });
  const lost = worded.flatMap(({ lostAt, ...rest }) => (lostAt === null ? [] : { lostAt, ...rest }));
  return {
    error,
    data: { alive: worded.filter(isAlive).sort(byPromise), lost: lost.sort((one, other) => other.lostAt - one.lostAt) },
  };
}

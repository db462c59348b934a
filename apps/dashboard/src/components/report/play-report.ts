import { graphql, type ResultOf } from '../../api/graphql';
import { type QueryResult, useLiveQuery } from '../../api/use-live-query';
import { AttemptFields } from '../challenges/attempts';

const PlayReport = graphql(
  `
    query PlayReport($campaignId: ID!, $span: Int!) {
      campaign(id: $campaignId) {
        report(span: $span) {
          turns
          turningPoints {
            kind
            text
            turn
            moment
          }
          nearMisses {
            ...AttemptFields
          }
        }
      }
    }
  `,
  [AttemptFields],
);

export type Report = NonNullable<ResultOf<typeof PlayReport>['campaign']['report']>;
export type TurningPoint = Report['turningPoints'][number];

export interface ReportProps {
  campaignId: string;
  /** The terrain or mission. */
  span: number;
}

export function usePlayReport({ campaignId, span }: ReportProps): QueryResult<ResultOf<typeof PlayReport>> {
  return useLiveQuery(PlayReport, { campaignId, span });
}

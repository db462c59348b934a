import { useLocation } from 'react-router';
import { graphql, type ResultOf } from '../../api/graphql';
import { type QueryResult, useLiveQuery } from '../../api/use-live-query';
import { VerdictFields } from '../../components/challenges/verdicts';
import { DifferenceFields } from '../../components/moments/differences';
import { isRecord } from '../../data/type-guards';

/** On a phone, the list of moments lies below them. `AtMoment` asks for one more, to know whether there are others. */
export const VERDICTS_SHOWN = 3;

const AtMoment = graphql(
  `
    query AtMoment($campaignId: ID!, $number: Int!) {
      campaign(id: $campaignId) {
        head {
          number
          depth
        }
        moment(number: $number) {
          number
          parent
          depth
          counts
          isAction
          playable
          summary
          details
          spanName
          turn
          edit
          amends
          at
          by {
            name
          }
          branch {
            tip {
              number
              depth
            }
          }
          changes {
            ...DifferenceFields
          }
        }
        state(at: $number) {
          __typename
          headline
        }
        audits(at: $number, newest: 4) {
          ...VerdictFields
        }
      }
    }
  `,
  [VerdictFields, DifferenceFields],
);

export type CampaignAtMoment = ResultOf<typeof AtMoment>['campaign'];

/** The end of the line that is being read. */
export interface LineEnd {
  number: number;
  depth: number;
}

export function useCampaignAtMoment(campaignId: string, number: number): QueryResult<{ campaign: CampaignAtMoment }> {
  return useLiveQuery(AtMoment, { campaignId, number });
}

/** A line to stay on, as the state of an address. Scrubbing back from a branch passes its fork, and must find it again. */
export function stayOnLine(end: LineEnd, head: number): object | null {
  return end.number === head ? null : { number: end.number, depth: end.depth, head };
}

export function useLineEnd({ head, moment }: CampaignAtMoment): LineEnd {
  const state: unknown = useLocation().state;
  const { number, depth, head: then } = isRecord(state) ? state : {};
  if (then === head.number && typeof number === 'number' && typeof depth === 'number') return { number, depth };
  return moment.counts ? head : moment.branch.tip;
}

import { useLocation } from 'react-router';
import { VerdictFields } from '../challenges/verdicts';
import { graphql, type ResultOf } from '../graphql/graphql';
import { type Answer, useLiveQuery } from '../graphql/use-live-query';
import { isRecord } from '../shapes';
import { DifferenceFields } from './differences';

const AtMoment = graphql(
  `
    query AtMoment($campaignId: ID!, $number: Int!) {
      campaign(id: $campaignId) {
        id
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
            id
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
          headline
        }
        audits(at: $number) {
          ...VerdictFields
        }
      }
    }
  `,
  [VerdictFields, DifferenceFields],
);

export type Shown = ResultOf<typeof AtMoment>['campaign'];

/** The end of the line that is being read. */
export interface LineEnd {
  number: number;
  depth: number;
}

export function useShown(campaignId: string, number: number): Answer<{ campaign: Shown }> {
  return useLiveQuery(AtMoment, { campaignId, number });
}

/** A line to stay on, as the state of an address. Scrubbing back from a branch passes its fork, and must find it again. */
export function staying(end: LineEnd, head: number): object | null {
  return end.number === head ? null : { number: end.number, depth: end.depth, head };
}

export function useLineEnd({ head, moment }: Shown): LineEnd {
  const state: unknown = useLocation().state;
  const { number, depth, head: then } = isRecord(state) ? state : {};
  if (then === head.number && typeof number === 'number' && typeof depth === 'number') return { number, depth };
  return moment.counts ? head : moment.branch.tip;
}

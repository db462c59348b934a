import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { graphql } from '../../../api/graphql';
import { useMembership } from '../../../api/membership';
import { useLiveQuery } from '../../../api/use-live-query';
import { Loaded, Note } from '../../../ui';

const HeldSeats = graphql(`
  query MandalorianHeldSeats($squadId: ID!) {
    squad(id: $squadId) {
      campaigns(first: 100, archived: false, imported: false, fork: false) {
        edges {
          node {
            id
            state {
              __typename
              ... on MandalorianState {
                inPlay {
                  name
                }
                seats {
                  name
                  member
                }
              }
            }
          }
        }
      }
    }
  }
`);

export function RemovalWarning({ memberId }: { memberId: string }): ReactNode {
  const t = useTranslations('mandalorian.seats');
  const format = useFormatter();
  return (
    <Loaded answer={useLiveQuery(HeldSeats, { squadId: useMembership().squadId })}>
      {({ squad }) =>
        squad.campaigns.edges.map(({ node: { id, state } }) => {
          if (state.__typename !== 'MandalorianState' || !state.inPlay) return null;
          const held = state.seats.flatMap(({ name, member }) => (member === memberId ? name : []));
          return (
            held.length > 0 && (
              <Note key={id} tone="bad">
                {t('removalWarning', { mission: state.inPlay.name, seats: format.list(held) })}
              </Note>
            )
          );
        })
      }
    </Loaded>
  );
}

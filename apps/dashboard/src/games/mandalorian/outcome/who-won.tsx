import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ofGame } from '../../../campaign/of-game';
import { graphql } from '../../../graphql/graphql';
import { useLiveQuery } from '../../../graphql/use-live-query';
import { Loaded, Problem } from '../../../look/loaded';
import { Section } from '../../../look/screen';
import { useControls } from '../../../table/controls';
import { OptionFields } from '../../../table/menus';
import { OptionList } from '../../../table/option-list';
import { SeatFields } from '../campaign/state';
import { Seats } from '../seats/seats';
import type { TableProps } from '../table/table';

const Report = graphql(
  `
    query MandalorianReport($campaignId: ID!, $mission: Int!) {
      campaign(id: $campaignId) {
        id
        board: state {
          __typename
          ... on MandalorianState {
            report(mission: $mission) {
              seats {
                ...SeatFields
              }
              options {
                ...OptionFields
              }
            }
          }
        }
      }
    }
  `,
  [SeatFields, OptionFields],
);

export function WhoWon({
  campaign,
  mission,
  writable,
}: TableProps & { mission: number; writable: boolean }): ReactNode {
  const t = useTranslations('mandalorian.outcome');
  const { error } = useControls();
  return (
    <Loaded answer={ofGame('MandalorianState', useLiveQuery(Report, { campaignId: campaign.id, mission }))}>
      {({ campaign: { board } }) =>
        board.report?.seats[0] && (
          <Section title={t('whoWon')}>
            <Seats seats={board.report.seats} members={campaign.squad.members} />
            <Problem error={error} />
            {writable && <OptionList options={board.report.options.filter(({ refusal }) => !refusal)} tone="plain" />}
          </Section>
        )
      }
    </Loaded>
  );
}

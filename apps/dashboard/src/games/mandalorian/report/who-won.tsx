import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../../api/graphql';
import { useLiveQuery } from '../../../api/use-live-query';
import { narrowToGame } from '../../../components/campaign/narrow-to-game';
import { useControls } from '../../../components/table/controls';
import { OptionFields } from '../../../components/table/menus';
import { OptionList } from '../../../components/table/option-list';
import { ErrorNote, Loaded, Section } from '../../../ui';
import { SeatFields } from '../model/state';
import type { TableProps } from '../model/table-query';
import { Seats } from '../seats/seats';

const Report = graphql(
  `
    query MandalorianReport($campaignId: ID!, $mission: Int!) {
      campaign(id: $campaignId) {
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
    <Loaded answer={narrowToGame('MandalorianState', useLiveQuery(Report, { campaignId: campaign.id, mission }))}>
      {({ campaign: { board } }) =>
        board.report?.seats[0] && (
          <Section title={t('whoWon')}>
            {board.report.seats.some(({ won, hasMotivation }) => won === null && hasMotivation) && (
              <p className="hint">{t('stillSecret')}</p>
            )}
            <Seats seats={board.report.seats} members={campaign.squad.members} />
            <ErrorNote error={error} />
            {writable && <OptionList options={board.report.options.filter(({ refusal }) => !refusal)} tone="plain" />}
          </Section>
        )
      }
    </Loaded>
  );
}

import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { graphql } from '../../api/graphql';
import { useLiveQuery } from '../../api/use-live-query';
import { timelinePath, useCampaignId } from '../../navigation/paths';
import { Loaded, Screen } from '../../ui';
import { FoundFields, Search } from './search';

const Spans = graphql(`
  query Spans($id: ID!) {
    campaign(id: $id) {
      game
      spans {
        number
        name
      }
    }
  }
`);

const InCampaign = graphql(
  `
    query InCampaign($id: ID!, $filter: MomentFilter!, $first: Int!, $after: String) {
      searched: campaign(id: $id) {
        moments(filter: $filter, newestFirst: true, first: $first, after: $after) {
          ...FoundFields
        }
      }
    }
  `,
  [FoundFields],
);

export default function CampaignSearchScreen(): ReactNode {
  const t = useTranslations();
  const id = useCampaignId();
  const answer = useLiveQuery(Spans, { id });
  return (
    <Screen narrow title={t('timeline.search.title')} back={{ to: timelinePath(id), label: t('campaign.timeline') }}>
      <Loaded answer={answer}>
        {({ campaign: { game, spans } }) => (
          <Search
            game={game}
            id={id}
            query={InCampaign}
            places={{
              field: 'span',
              options: spans.map(({ number, name }) => ({ id: String(number), name: `${number}. ${name}` })),
            }}
          />
        )}
      </Loaded>
    </Screen>
  );
}
